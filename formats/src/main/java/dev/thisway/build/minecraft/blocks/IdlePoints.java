package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * The railway points whose ways a turn would exchange, but which no source among the blocks notifies. A command may put
 * one beside them, from wherever it runs, and that is known only when all commands have been read.
 */
public final class IdlePoints {
    private record Points(String name, Cell cell) {}

    private final StateTurner states;
    private final List<Points> found = new ArrayList<>();
    private boolean mayGetSource;

    IdlePoints(StateTurner states) {
        this.states = states;
    }

    void add(String name, Cell cell) {
        found.add(new Points(name, cell));
    }

    /** Notes a block that a command sets. */
    public void notePlaced(BlockState state) {
        mayGetSource |= Sources.mayBeOne(state, states);
    }

    /** Notes that a command copies blocks, which may be any. */
    public void noteCopy() {
        mayGetSource = true;
    }

    public void report(Tally tally) {
        if (mayGetSource) {
            found.forEach(points -> RailPoints.report(points.name, points.cell, tally));
        }
    }
}
