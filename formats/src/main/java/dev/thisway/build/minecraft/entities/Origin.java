package dev.thisway.build.minecraft.entities;

import dev.thisway.build.grid.BoxTurn;
import dev.thisway.cube.Cell;

/** Another coordinate frame, such as the world's: what it adds to a local position, before a turn and after it. */
public record Origin(Cell before, Cell after) {
    public static final Origin LOCAL = fixed(Cell.ORIGIN);

    public static Origin fixed(Cell offset) {
        return new Origin(offset, offset);
    }

    /** Returns the same turn of a build for positions in this frame. */
    BoxTurn view(BoxTurn local) {
        return new BoxTurn(local.turn(), after.plus(local.apply(Cell.ORIGIN.minus(before))));
    }
}
