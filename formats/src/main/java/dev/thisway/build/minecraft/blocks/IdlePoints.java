package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.Comparator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The railway points whose ways a turn would exchange, but which no source among the blocks notifies, gathered by any
 * threads. A command may put one beside them, from wherever it runs, and that is known only when all commands have been
 * read.
 */
public final class IdlePoints {
    private record Points(String name, Cell cell) {}

    private final Queue<Points> found = new ConcurrentLinkedQueue<>();
    private volatile boolean mayGetSource;

    void add(String name, Cell cell) {
        found.add(new Points(name, cell));
    }

    /** Notes a block that a command sets. */
    public void notePlaced(BlockState state, StateTurner states) {
        if (!mayGetSource && Sources.mayBeOne(state, states)) {
            mayGetSource = true;
        }
    }

    /** Notes that blocks are copied, loaded, dropped or pushed, which may be any. */
    public void noteAnyPlaced() {
        mayGetSource = true;
    }

    public void report(Tally tally) {
        if (mayGetSource && !found.isEmpty()) {
            // The first place that is named must not depend on the threads.
            Comparator<Cell> order =
                    Comparator.comparingInt(Cell::y).thenComparingInt(Cell::z).thenComparingInt(Cell::x);
            found.stream()
                    .sorted(Comparator.comparing(Points::cell, order).thenComparing(Points::name))
                    .forEach(points -> RailPoints.report(points.name, points.cell, tally));
        }
    }
}
