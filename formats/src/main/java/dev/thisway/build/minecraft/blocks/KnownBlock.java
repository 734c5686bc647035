package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Cause;
import dev.thisway.build.minecraft.rules.Rule;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * What is known about the blocks of one id.
 *
 * @param isVanilla whether it has a row of the game's table
 * @param isGuess whether that row is only the one of a block with a like name
 * @param legal each property's values, the default first; empty for a block that is not in the table
 */
record KnownBlock(boolean isVanilla, boolean isGuess, Map<String, List<String>> legal, Set<Trait> traits) {
    private static final List<List<String>> TRAIT_ROWS = BundledTables.rows("traits.txt");

    /** A row is a trait or a dash, ids joined by commas, and then words such as {@code axis=y,x,z}. */
    private static final Map<String, List<String>> BLOCK_ROWS = BundledTables.rowsById("blocks.txt");

    private static final Map<String, KnownBlock> KNOWN = new ConcurrentHashMap<>();

    static boolean exists(String id) {
        return BLOCK_ROWS.containsKey(idInTable(id));
    }

    private static String idInTable(String id) {
        String own = BlockState.shortId(id);
        if (BLOCK_ROWS.containsKey(own) || !BlockState.isVanilla(id)) {
            return own;
        }
        for (List<String> row : Aliases.ROWS) {
            if (Rule.fits(row.get(1), own)) {
                return row.get(0).replace("*", own.substring(row.get(1).length() - 1));
            }
        }
        return own;
    }

    private static final class AllProperties {
        static final Set<String> NAMES = BundledTables.rows("blocks.txt").stream()
                .flatMap(row -> row.stream().skip(2))
                .map(word -> word.substring(0, word.indexOf('=')))
                .collect(Collectors.toSet());
    }

    /** Read only when a build has a block that the table lacks. */
    private static final class Aliases {
        static final List<List<String>> ROWS = BundledTables.rows("aliases.txt");
    }

    /** For each ending that begins with an underscore, the first id in the alphabet that has it. */
    private static final class Endings {
        static final Map<String, String> FIRST_IDS = new HashMap<>();

        static {
            for (String id : BLOCK_ROWS.keySet()) {
                for (int at = id.indexOf('_'); at >= 0; at = id.indexOf('_', at + 1)) {
                    FIRST_IDS.merge(id.substring(at), id, (one, other) -> one.compareTo(other) < 0 ? one : other);
                }
            }
        }
    }

    /** Tells whether any of the game's blocks has a property of this name. */
    static boolean anyHas(String property) {
        return AllProperties.NAMES.contains(property);
    }

    /** Tells whether a mod's block is one of the game's in another material: it ends alike, and has the same properties. */
    static boolean hasPropertiesOfNamesake(BlockState state) {
        String path = BlockState.pathOf(state.name());
        String last = path.substring(path.lastIndexOf('_') + 1);
        String model = BLOCK_ROWS.containsKey(last) ? last : namesake(path);
        return !model.isEmpty()
                && of(model).legal().keySet().equals(state.properties().keySet());
    }

    static KnownBlock of(String id) {
        String inTable = idInTable(id);
        return BLOCK_ROWS.containsKey(inTable)
                ? KNOWN.computeIfAbsent(inTable, own -> read(own, own))
                : read(id, inTable);
    }

    private static KnownBlock read(String id, String inTable) {
        Set<Trait> traits = traitsByName(BlockState.pathOf(inTable));
        boolean isGuess = BlockState.isVanilla(id) && !BLOCK_ROWS.containsKey(inTable);
        List<String> row = BLOCK_ROWS.get(isGuess ? namesake(inTable) : inTable);
        if (row == null) {
            return new KnownBlock(false, isGuess, Map.of(), traits);
        } else if (!row.get(0).equals("-")) {
            traits.add(Trait.parse(row.get(0)));
        }
        Map<String, List<String>> legal = new LinkedHashMap<>();
        for (String property : row.subList(2, row.size())) {
            String[] sides = property.split("=", -1);
            legal.put(sides[0], List.of(sides[1].split(",", -1)));
        }
        return new KnownBlock(true, isGuess, legal, traits);
    }

    /** Returns the first block of the table whose id ends most like this one, or nothing. */
    private static String namesake(String id) {
        int mostWords = 4;
        List<String> words = CompassWords.words(id);
        for (int first = Math.max(1, words.size() - mostWords); first < words.size(); first++) {
            String ending = "_" + String.join("_", words.subList(first, words.size()));
            String found = Endings.FIRST_IDS.get(ending);
            if (found != null) {
                return found;
            }
        }
        return "";
    }

    private static Set<Trait> traitsByName(String path) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (List<String> row : TRAIT_ROWS) {
            for (String glob : row.subList(1, row.size())) {
                if (Rule.fits(glob, path)) {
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
