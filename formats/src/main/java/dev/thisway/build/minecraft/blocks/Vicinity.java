package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Looks up blocks by their cells from the build's lowest corner, in one region and, beyond its box, in the others. */
record Vicinity(Region own, List<Region> all) {
    record Region(Neighbourhood blocks, Cell lowest) {
        boolean covers(Cell cell) {
            return blocks.numberAt(cell.minus(lowest)) >= 0;
        }

        boolean has(Cell cell, Predicate<BlockState> test) {
            return blocks.has(cell.minus(lowest), test);
        }
    }

    static Vicinity of(Neighbourhood blocks) {
        return new Vicinity(new Region(blocks, Cell.ORIGIN), List.of());
    }

    static List<Region> regionsOf(List<Comparators.Part> parts) {
        List<Region> regions = new ArrayList<>();
        parts.forEach(part -> regions.add(new Region(new Neighbourhood(part.blocks()), part.lowest())));
        return regions;
    }

    boolean has(Cell cell, Predicate<BlockState> test) {
        return own.covers(cell) ? own.has(cell, test) : all.stream().anyMatch(region -> region.has(cell, test));
    }
}
