package dev.thisway.build.minecraft.bedrock;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.nbt.Coordinates;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Looks through the tags that no rule is about. The game has no schema of them, so one that looks oriented is reported. */
final class UnruledTags {
    private static final List<String> ENDINGS = List.of(
            "pos", "position", "positions", "facing", "direction", "directions", "rotation", "orientation", "yaw");

    private static final Set<String> KEYS = Set.of("face", "attachface", "dir", "rot", "states", "x");

    private UnruledTags() {}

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
                    && list.as(Compound.class, key).stream().anyMatch(UnruledTags::lookOriented);
        } else if (tag instanceof Compound child && !key.equals(BedrockStates.STATES)) {
            return lookOriented(child);
        }
        String lower = key.toLowerCase(Locale.ROOT);
        for (String ending : ENDINGS) {
            if (lower.endsWith(ending)) {
                return true;
            }
        }
        return Coordinates.vector(tag) != null || KEYS.contains(lower) || key.endsWith("X");
    }
}
