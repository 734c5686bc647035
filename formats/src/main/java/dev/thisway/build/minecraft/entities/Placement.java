package dev.thisway.build.minecraft.entities;

import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.minecraft.blocks.Turn;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import dev.thisway.space.Vec3;

/** Where a turn takes the positions of one coordinate frame: it turns them about the middle of cell zero, then shifts. */
public record Placement(Turn turn, Cell shift) {
    private static final Vec3 MIDDLE = new Vec3(0.5, 0.5, 0.5);

    /** Returns the placement for positions that count from a box's lowest corner, before and after. */
    public static Placement within(Turn turn, Size size) {
        return new Placement(turn, turn.orientation().applyWithin(size, Cell.ORIGIN));
    }

    /** Returns the placement for the same build in another frame. */
    public Placement in(Origin frame) {
        return new Placement(turn, frame.after().plus(apply(Cell.ORIGIN.minus(frame.before()))));
    }

    public Cell apply(Cell cell) {
        return new BoxTurn(turn.orientation(), shift).apply(cell);
    }

    public Vec3 apply(Vec3 point) {
        return new BoxTurn(turn.orientation(), shift).apply(point);
    }

    static Vec3 middleOf(Cell cell) {
        return Vec3.from(cell).plus(MIDDLE);
    }

    public static Cell cellOf(Vec3 point) {
        return new Cell(floor(point.x()), floor(point.y()), floor(point.z()));
    }

    /** Returns the whole offset that is nearest to the step between two points. */
    public static Cell offset(Vec3 from, Vec3 to) {
        return cellOf(to.minus(from).plus(MIDDLE));
    }

    private static int floor(double coordinate) {
        return Math.toIntExact((long) Math.floor(coordinate));
    }
}
