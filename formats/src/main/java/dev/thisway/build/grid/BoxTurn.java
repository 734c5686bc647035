package dev.thisway.build.grid;

import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Vec3;

/** Where a turn takes the positions of a build: it turns them about the middle of cell zero, then shifts them. */
public record BoxTurn(Orientation turn, Cell shift) {
    private static final Vec3 MIDDLE = new Vec3(0.5, 0.5, 0.5);

    /** Returns the turn that leaves a box's lowest corner where it is. */
    public static BoxTurn within(Orientation turn, Box box) {
        return new BoxTurn(turn, box.min().minus(turn.apply(box).min()));
    }

    public Cell apply(Cell cell) {
        return turn.apply(cell).plus(shift);
    }

    /** Moves a point. Cell zero reaches from 0 to 1. */
    public Vec3 apply(Vec3 point) {
        return point.turned(turn).plus(middleOf(shift).minus(MIDDLE.turned(turn)));
    }

    public static Vec3 middleOf(Cell cell) {
        return Vec3.from(cell).plus(MIDDLE);
    }
}
