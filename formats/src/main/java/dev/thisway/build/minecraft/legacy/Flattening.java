package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.Place;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.BundledTables;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives block entities their form of 1.13, where that needs no upgrade of items. Some then became part of their block's state. */
final class Flattening {
    private static final List<String> COLOURS = List.of(
            "white",
            "orange",
            "magenta",
            "light_blue",
            "yellow",
            "lime",
            "pink",
            "gray",
            "light_gray",
            "cyan",
            "purple",
            "blue",
            "brown",
            "green",
            "red",
            "black");

    private static final List<String> HEADS = List.of(
            "skeleton_%sskull",
            "wither_skeleton_%sskull", "zombie_%shead", "player_%shead", "creeper_%shead", "dragon_%shead");

    /** These mean the same in 1.13. Any other tag must be zero or empty. */
    private static final Set<String> UNCHANGED = Set.of(
            "id",
            "Lock",
            "OutputSignal",
            "BurnTime",
            "CookTime",
            "CookTimeTotal",
            "BrewTime",
            "Fuel",
            "TransferCooldown",
            "Levels",
            "Primary",
            "Secondary",
            "Age",
            "ExitPortal",
            "ExactTeleport",
            "Owner",
            "Text1",
            "Text2",
            "Text3",
            "Text4",
            "Patterns");

    /** A row is a block entity's id, and the blocks that have it. */
    private static final Map<String, List<String>> IDS = BundledTables.rowsById("block_entities.txt");

    private final Blocks<BlockState> before;
    private final Blocks.Editor<BlockState> editor;
    private final Map<Cell, Compound> blockEntities = new LinkedHashMap<>();
    private final Tally tally;

    Flattening(Blocks<BlockState> blocks, Tally tally) {
        this.before = blocks;
        this.editor = blocks.edit();
        this.tally = tally;
    }

    void add(Cell cell, Compound data) {
        int index = ((Layout.Dense) before.layout()).grid().indexOf(cell);
        BlockState state = before.stateAt(index);
        String name = BlockState.shortId(state.name());
        Map<String, String> properties = new LinkedHashMap<>(state.properties());
        Compound rest = data;
        if (name.endsWith("_bed")) {
            name = (data.has("color") ? pick(COLOURS, data.integer("color")) : "red") + "_bed";
            rest = data.without("color");
        } else if (name.endsWith("_banner")) {
            // Banners numbered their colours the other way round.
            name = pick(COLOURS, 15 - data.number("Base").intValue()) + name.substring("white".length());
            rest = data.without("Base")
                    .updateChildren(
                            "Patterns",
                            layer -> layer.withNumber(
                                    "Color", 15 - layer.number("Color").intValue()));
        } else if (name.endsWith("_skull")) {
            boolean isOnWall = properties.containsKey("facing");
            name = pick(HEADS, data.number("SkullType").intValue()).formatted(isOnWall ? "wall_" : "");
            properties.putAll(
                    isOnWall
                            ? Map.of()
                            : Map.of(
                                    "rotation",
                                    String.valueOf(data.number("Rot").intValue() & 15)));
            rest = data.without("SkullType", "Rot");
        } else if (name.equals("note_block")) {
            properties.put(
                    "note", String.valueOf(Math.min(Math.max(data.number("note").intValue(), 0), 24)));
            properties.put("powered", String.valueOf(data.number("powered").intValue() != 0));
            rest = data.without("note", "powered");
        } else if (name.matches("flower_pot|potted_.*")) {
            name = pottedIn(data);
            rest = data.without("Item", "Data");
        } else if (name.endsWith("sign")) {
            rest = data.updateAll(
                    (key, tag) -> key.startsWith("Text") && tag instanceof String line ? asJson(line) : tag);
        }
        editor.set(index, BlockState.isVanilla(state.name()) ? new BlockState("minecraft:" + name, properties) : state);
        keep(cell, name, rest);
    }

    private static String pick(List<String> words, int number) {
        return words.get(number < 0 || number >= words.size() ? 0 : number);
    }

    private static String pottedIn(Compound pot) {
        List<OldBlock> family = pot.get("Item") instanceof Number id
                ? OldBlocks.withId(id.intValue())
                : OldBlocks.withName(pot.text("Item"));
        return family.stream()
                .filter(plant -> plant.data() == pot.number("Data").intValue())
                .map(plant -> "potted_" + BlockState.shortId(plant.modern().name()))
                .filter(potted -> potted.matches(
                        ".*(sapling|mushroom|cactus|bush|fern|tulip|dandelion|poppy|orchid|allium|bluet|daisy)"))
                .findFirst()
                .orElse("flower_pot");
    }

    /** Before 1.8 a line was plain text. */
    private static String asJson(String line) {
        if (line.matches("\\{.*}|\".*\"")) {
            return line;
        }
        String escaped = line.equals("null")
                ? ""
                : line.replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("[\\x00-\\x1f]", " ");
        return "{\"text\":\"" + escaped + "\"}";
    }

    private void keep(Cell cell, String block, Compound data) {
        Map<String, Object> kept = data.toMap();
        kept.entrySet().removeIf(tag -> !UNCHANGED.contains(tag.getKey()) && isNothing(tag.getValue()));
        boolean hasClicks =
                kept.values().stream().anyMatch(tag -> tag instanceof String text && text.contains("run_command"));
        if (block.equals("structure_block")) {
            kept.putAll(data.toMap());
        } else if (hasClicks || !UNCHANGED.containsAll(kept.keySet())) {
            tally.add(Causes.FORMAT, "the old data of " + block, 1, Place.of(cell));
            kept.keySet().retainAll(UNCHANGED);
        }
        List<String> row = IDS.get(block.endsWith("sign") ? "oak_sign" : block);
        String id = block.endsWith("_bed") ? "minecraft:bed" : row == null ? null : row.get(0);
        if (id != null) {
            blockEntities.put(cell, Compound.of(kept).with("id", id));
        }
    }

    private static boolean isNothing(Object tag) {
        return tag.equals("")
                || tag.equals(Compound.EMPTY)
                || (tag instanceof Number number && number.doubleValue() == 0)
                || (tag instanceof TagList list && list.items().isEmpty());
    }

    Blocks<BlockState> blocks() {
        return editor.done();
    }

    Map<Cell, Compound> blockEntities() {
        return blockEntities;
    }
}
