package dev.thisway.build.minecraft.bedrock;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.nbt.Coordinates;
import java.util.regex.Pattern;

/** Looks through the tags that no rule is about. The game has no schema of them, so one that looks oriented is reported. */
final class Leftovers {
    private static final Pattern ORIENTED = Pattern.compile(
            "(?i).*(pos|position|facing|direction|rotation|orientation|yaw)s?|(attach)?face|dir|rot|states|.*(?-i:[a-z]X)|x");

    private Leftovers() {}

    static boolean lookOriented(Compound tags) {
        // An item gets its orientation when it is placed.
        if (tags.has("Name") && tags.has("Count")) {
            return false;
        }
        for (int i = 0; i < tags.size(); i++) {
            if (looksOriented(tags.keyAt(i), tags.valueAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean looksOriented(String key, Object tag) {
        if (tag instanceof TagList list && list.type() == TagType.COMPOUND) {
            return !key.endsWith("Items")
                    && list.as(Compound.class, key).stream().anyMatch(Leftovers::lookOriented);
        } else if (tag instanceof Compound child && !key.equals(BedrockStates.STATES)) {
            return lookOriented(child);
        }
        return Coordinates.vector(tag) != null || ORIENTED.matcher(key).matches();
    }
}
