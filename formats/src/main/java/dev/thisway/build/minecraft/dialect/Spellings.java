package dev.thisway.build.minecraft.dialect;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds which of an edition's values stands for a turned state. */
public final class Spellings {
    /** Among a value's properties, this names the block. */
    public static final String ID = "id";

    private static final String FACING = "facing";

    private Spellings() {}

    /**
     * Returns the first value whose meaning the state has, or else the given one with a cause.
     *
     * @param meanings the properties that each value stands for, in the order of preference
     */
    public static <V> Outcome<V> find(Map<V, Map<String, String>> meanings, V given, BlockState image) {
        Map<String, String> wanted = new HashMap<>(image.properties());
        wanted.put(ID, BlockState.shortId(image.name()));
        Optional<V> exact = first(meanings, wanted);
        if (exact.isPresent()) {
            return Outcome.exact(exact.get());
        }
        // On a floor or ceiling, a lever has only an axis, and a button not even that.
        if (!wanted.getOrDefault("face", "wall").equals("wall")) {
            boolean liesAlongX = Set.of("east", "west").contains(wanted.getOrDefault(FACING, ""));
            for (String facing : liesAlongX ? List.of("west", "north") : List.of("north")) {
                wanted.put(FACING, facing);
                Optional<V> spun = first(meanings, wanted);
                if (spun.isPresent()) {
                    return Outcome.exact(spun.get()).with(Causes.SPIN);
                }
            }
        }
        // What has all six faces is a cube, such as a mushroom's, and only its textures stay behind.
        return Outcome.exact(given).with(wanted.containsKey("down") ? Causes.ARTWORK : Causes.MOUNTS);
    }

    private static <V> Optional<V> first(Map<V, Map<String, String>> meanings, Map<String, String> wanted) {
        for (Map.Entry<V, Map<String, String>> value : meanings.entrySet()) {
            if (agrees(value.getValue(), wanted)) {
                return Optional.of(value.getKey());
            }
        }
        return Optional.empty();
    }

    private static boolean agrees(Map<String, String> meaning, Map<String, String> wanted) {
        for (Map.Entry<String, String> property : meaning.entrySet()) {
            if (!wanted.getOrDefault(property.getKey(), property.getValue()).equals(property.getValue())) {
                return false;
            }
        }
        return true;
    }
}
