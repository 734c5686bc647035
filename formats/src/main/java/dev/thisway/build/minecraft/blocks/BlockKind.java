package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Assumption;
import dev.thisway.build.Cause;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What is known about the blocks of one id.
 *
 * @param legal each property's values, the default first; empty for a block that is not in the table
 */
record BlockKind(boolean isVanilla, Map<String, List<String>> legal, Set<Trait> traits) {
    /** Ids of earlier versions that differ from today's in name only. */
    private static final Map<String, String> RENAMED = Map.of(
            "chain",
            "iron_chain",
            "grass",
            "short_grass",
            "grass_path",
            "dirt_path",
            "sign",
            "oak_sign",
            "wall_sign",
            "oak_wall_sign");

    private static final List<List<String>> TRAIT_ROWS = Tables.rows("traits.txt");

    /** A row is a trait or a dash, ids joined by commas, and then words such as {@code axis=y,x,z}. */
    private static final Map<String, List<String>> BLOCK_ROWS = Tables.rowsById("blocks.txt");

    static boolean exists(String id) {
        return BLOCK_ROWS.containsKey(currentId(id));
    }

    private static String currentId(String id) {
        return RENAMED.getOrDefault(BlockState.shortId(id), BlockState.shortId(id));
    }

    static BlockKind of(String id) {
        Set<Trait> traits = traitsByName(BlockState.pathOf(currentId(id)));
        List<String> row = BLOCK_ROWS.get(currentId(id));
        if (row == null) {
            return new BlockKind(false, Map.of(), traits);
        } else if (!row.get(0).equals("-")) {
            traits.add(Trait.parse(row.get(0)));
        }
        Map<String, List<String>> legal = new LinkedHashMap<>();
        for (String property : row.subList(2, row.size())) {
            String[] sides = property.split("=", -1);
            legal.put(sides[0], List.of(sides[1].split(",", -1)));
        }
        return new BlockKind(true, legal, traits);
    }

    private static Set<Trait> traitsByName(String path) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (List<String> row : TRAIT_ROWS) {
            for (String glob : row.subList(1, row.size())) {
                if (new Assumption(glob, row.get(0)).matches(path)) {
                    traits.add(Trait.parse(row.get(0)));
                }
            }
        }
        return traits;
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Returns why it is not exact when it cannot follow a turn, if its traits tell. */
    Optional<Cause> loss() {
        for (Trait trait : traits) {
            Cause loss = trait.loss();
            if (loss != null) {
                return Optional.of(loss);
            }
        }
        return Optional.empty();
    }
}
