package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.cube.Cell;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Looks up blocks by their cells, for the checks that depend on neighbours. */
final class Neighbourhood {
    private final Blocks<BlockState> blocks;
    private final Map<Cell, Integer> sparseIndexes = new HashMap<>();

    Neighbourhood(Blocks<BlockState> blocks) {
        this.blocks = blocks;
        if (!(blocks.layout() instanceof Layout.Dense)) {
            for (int index = 0; index < blocks.layout().cellCount(); index++) {
                sparseIndexes.put(blocks.layout().cellAt(index), index);
            }
        }
    }

    /** A cell that the build leaves alone passes no test: the world may hold anything there. */
    boolean has(Cell cell, Predicate<BlockState> test) {
        if (blocks.layout() instanceof Layout.Dense dense) {
            return dense.bounds().contains(cell)
                    && test.test(blocks.stateAt(dense.grid().indexOf(cell)));
        }
        Integer index = sparseIndexes.get(cell);
        return index != null && test.test(blocks.stateAt(index));
    }
}
