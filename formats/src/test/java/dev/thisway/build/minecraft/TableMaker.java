package dev.thisway.build.minecraft;

import dev.thisway.build.minecraft.blocks.BlockState;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Makes the bundled tables from the game's data. */
final class TableMaker {
    /** The game's data does not say what is a plant, but the sound that a block makes does. */
    private static final Pattern PLANT_SOUND = Pattern.compile(
            ".*(grass|sapling|crop|vines|roots|dripleaf|azalea)|cactus_flower|lily_pad|nether_wart|nether_sprouts|bamboo"
                    + "|sweet_berry_bush|fungus|spore_blossom|pink_petals|leaf_litter");

    private TableMaker() {}

    /** Writes the tables into a folder, for {@code tables/renew}. */
    public static void main(String[] args) throws IOException {
        for (Map.Entry<String, String> table : tables().entrySet()) {
            Files.writeString(Path.of(args[0], table.getKey()), table.getValue());
        }
    }

    /** Returns each table's text, by its file's name. */
    static Map<String, String> tables() {
        return Map.of(
                "blocks.txt",
                table(
                        "A trait or a dash, blocks, and their legal values with the default first",
                        GameData.BLOCKS,
                        block -> traitOf(block) + " %s" + valuesOf(block)),
                "block_entities.txt",
                table(
                        "A block entity, and the blocks that have it",
                        GameData.BLOCKS,
                        block -> block.entity().isEmpty() ? "" : block.entity() + " %s"),
                "entities.txt",
                table(
                        "A height in blocks, and the entities that have it",
                        GameData.read("entity_type"),
                        entity ->
                                new BigDecimal(entity.getOrDefault("height", 0).toString()).toPlainString() + " %s"),
                "paintings.txt",
                table(
                        "A width and height in blocks, and the paintings that have it",
                        GameData.read("painting_variant"),
                        painting -> painting.get("width") + "x" + painting.get("height") + " %s"));
    }

    private static <T> String table(String heading, Map<String, T> items, Function<T, String> rowOf) {
        Map<String, Set<String>> rows = new TreeMap<>();
        items.forEach((id, item) ->
                rows.computeIfAbsent(rowOf.apply(item), row -> new TreeSet<>()).add(BlockState.pathOf(id)));
        rows.remove("");
        StringBuilder text =
                new StringBuilder("# " + heading + ".\n# Made by TableMaker from net.minestom:data (Apache-2.0).\n");
        rows.forEach((row, ids) ->
                text.append(row.replace("%s", String.join(",", ids))).append('\n'));
        return text.toString();
    }

    private static String traitOf(GameData.Block block) {
        Collection<GameData.State> states = block.states().values();
        if (PLANT_SOUND.matcher(block.sound()).matches()
                && states.stream().noneMatch(state -> state.collision().isFull())) {
            return "plant";
        }
        return states.stream()
                        .allMatch(state -> state.outline().isSymmetric()
                                && state.collision().isSymmetric())
                ? "cube"
                : "-";
    }

    private static String valuesOf(GameData.Block block) {
        StringBuilder text = new StringBuilder();
        block.legal().forEach((property, values) -> {
            Set<String> standardFirst =
                    new LinkedHashSet<>(List.of(block.standard().properties().get(property)));
            standardFirst.addAll(values);
            text.append(' ').append(property).append('=').append(String.join(",", standardFirst));
        });
        return text.toString();
    }
}
