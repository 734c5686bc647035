package dev.thisway.build.minecraft.dialect;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.cube.Cell;
import java.util.HashMap;
import java.util.Map;

/** Looks up a build's blocks by their cells. */
public final class CellLookup<S> {
    private final Blocks<S> blocks;
    private final Map<Cell, Integer> listed = new HashMap<>();

    public CellLookup(Blocks<S> blocks) {
        this.blocks = blocks;
        if (!(blocks.layout() instanceof Layout.Dense)) {
            for (int index = 0; index < blocks.layout().cellCount(); index++) {
                listed.put(blocks.layout().cellAt(index), index);
            }
        }
    }

    /** Returns the place in the palette of a cell's state, or -1 if the build has no such cell. */
    public int numberAt(Cell cell) {
        if (blocks.layout() instanceof Layout.Dense dense) {
            return dense.bounds().contains(cell) ? blocks.numberAt(dense.grid().indexOf(cell)) : -1;
        }
        Integer index = listed.get(cell);
        return index == null ? -1 : blocks.numberAt(index);
    }

    public S at(Cell cell, S outside) {
        int number = numberAt(cell);
        return number < 0 ? outside : blocks.palette().get(number);
    }
}
