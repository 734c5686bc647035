package dev.thisway.build.minecraft.bedrock;

import dev.thisway.build.Cause;
import dev.thisway.build.Place;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.dialect.DialectBlocks;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The two lists of palette indexes. The first has the blocks, and the second the water or snow that shares their cells. */
final class Layers {
    private Layers() {}

    /** A void, which the file has as -1, gets the number 0. As in the game, an index past the palette is air. */
    static Blocks<Compound> read(TagList list, Layout layout, List<Compound> palette) {
        int[] indexes = list.toInts("block_indices");
        if (indexes.length != layout.cellCount()) {
            throw new MalformedException("expected " + layout.cellCount()
                    + " block indices in a layer, one a cell, found " + indexes.length);
        }
        short[] cells = new short[indexes.length];
        int highest = -1;
        for (int index = 0; index < cells.length; index++) {
            if (indexes[index] < -1 || indexes[index] >= Palette.MOST_STATES - 1) {
                throw new MalformedException("the block at " + layout.cellAt(index) + " has index " + indexes[index]
                        + ", outside the palette");
            }
            cells[index] = (short) (indexes[index] + 1);
            highest = Math.max(highest, indexes[index]);
        }
        return new Blocks<>(layout, withAir(palette, highest + 2), cells);
    }

    static TagList write(TagList old, List<Blocks<Compound>> layers) {
        List<Object> lists = new ArrayList<>(old.items());
        for (int i = 0; i < layers.size(); i++) {
            Blocks<Compound> layer = layers.get(i);
            int[] table = new int[layer.palette().size()];
            Arrays.setAll(table, number -> number - 1);
            int[] indexes = new int[layer.layout().cellCount()];
            layer.lookUp(table, 0, indexes.length, indexes);
            lists.set(i, TagList.ofInts(indexes));
        }
        return old.withItems(lists);
    }

    /** The cells were counted with the first layer. Water that shares a cell is held by its block, as in Java Edition. */
    static Blocks<Compound> turnSecond(
            DialectBlocks<Compound> layer, List<Compound> turnedPalette, StateTurner states, Tally tally) {
        Blocks<Compound> blocks = layer.blocks();
        for (Blocks.StateCount<Compound> use : blocks.census()) {
            List<Cause> causes =
                    new ArrayList<>(layer.dialect().turn(use.state(), states).causes());
            causes.removeIf(cause -> cause.id().equals(Causes.LIQUIDS.id()));
            if (!causes.isEmpty()) {
                Place first = blocks.layout().placeOf(use.first()).inside("the second layer", Cell.ORIGIN);
                tally.add(causes, layer.dialect().nameOf(use.state()), use.count(), first);
            }
        }
        Blocks<Compound> moved =
                blocks.turned(states.turn().orientation(), Outcome::exact, layer.dialect()::nameOf, new Tally());
        return moved.withPalette(withAir(turnedPalette, moved.palette().size()));
    }

    private static List<Compound> withAir(List<Compound> palette, int size) {
        List<Compound> whole = new ArrayList<>(palette);
        whole.addAll(Collections.nCopies(Math.max(size - palette.size(), 0), BedrockStates.AIR));
        return whole;
    }
}
