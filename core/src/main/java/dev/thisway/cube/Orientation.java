package dev.thisway.cube;

import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the 48 ways to map a cube onto itself: 24 rotations and 24 mirror images. It is a signed permutation matrix
 * that acts on column vectors, and it serves both as a block's orientation and as a turn of a whole build: a turn
 * {@code t} takes a block's orientation {@code f} to {@code f.then(t)}.
 */
public final class Orientation {
    private static final int ROTATIONS = 24;
    private static final List<Orientation> ALL = enumerate();

    public static final Orientation IDENTITY = ALL.get(0);

    private final int index;
    private final Direction x;
    private final Direction y;
    private final Direction z;

    private Orientation(Direction x, Direction y, Direction z) {
        this.index = indexOf(x, y, z);
        this.x = x;
        this.y = y;
        this.z = z;
    }

    private static List<Orientation> enumerate() {
        Orientation[] all = new Orientation[2 * ROTATIONS];
        for (Direction x : Direction.values()) {
            for (Direction y : Direction.values()) {
                if (x.axis() != y.axis()) {
                    for (Direction z : List.of(x.cross(y), y.cross(x))) {
                        all[indexOf(x, y, z)] = new Orientation(x, y, z);
                    }
                }
            }
        }
        return List.of(all);
    }

    private static int indexOf(Direction x, Direction y, Direction z) {
        int yAmongPerpendiculars = (y.index() - 2 * x.axis().next().index() + 6) % 6;
        return (x.cross(y) == z ? 0 : ROTATIONS) + 4 * x.index() + yAmongPerpendiculars;
    }

    /** Returns all 48 in the order of their {@link #index()}: the identity first, and rotations before mirrors. */
    public static List<Orientation> all() {
        return ALL;
    }

    /** Returns the 24 that do not mirror. */
    public static List<Orientation> rotations() {
        return ALL.subList(0, ROTATIONS);
    }

    /**
     * Returns the orientation that takes +x, +y and +z to the given directions, which are its matrix's columns.
     *
     * @throws IllegalArgumentException unless they are perpendicular
     */
    public static Orientation ofColumns(Direction x, Direction y, Direction z) {
        if (x.cross(y).axis() != z.axis()) {
            throw new IllegalArgumentException("columns must be perpendicular, got " + x + ", " + y + " and " + z);
        }
        return ALL.get(indexOf(x, y, z));
    }

    /**
     * Returns the rotation that points a block's top (its own +y) and front (its own -z, as in Luanti, Roblox and
     * Godot) in the given directions.
     *
     * @throws IllegalArgumentException unless they are perpendicular
     */
    public static Orientation fromTopAndFront(Direction top, Direction front) {
        return ofColumns(front.cross(top), top, front.opposite());
    }

    /**
     * Returns a rotation by a number of textbook quarter turns, which may be negative: one about x takes +y to +z, one
     * about y takes +z to +x, and one about z takes +x to +y. For clockwise as a player sees it, use {@link Moves}.
     */
    public static Orientation quarterTurns(Axis axis, int count) {
        Direction[] columns = {POS_X, POS_Y, POS_Z};
        for (int turn = 0; turn < Math.floorMod(count, 4); turn++) {
            for (int i = 0; i < 3; i++) {
                columns[i] =
                        columns[i].axis() == axis ? columns[i] : axis.positive().cross(columns[i]);
            }
        }
        return ofColumns(columns[0], columns[1], columns[2]);
    }

    /** Returns the mirror that negates one coordinate. */
    public static Orientation mirror(Axis axis) {
        Direction[] columns = {POS_X, POS_Y, POS_Z};
        columns[axis.index()] = axis.negative();
        return ofColumns(columns[0], columns[1], columns[2]);
    }

    /**
     * Returns the mirror in a diagonal plane, which exchanges two directions and keeps the third axis.
     *
     * @throws IllegalArgumentException unless they are perpendicular
     */
    public static Orientation mirrorExchanging(Direction a, Direction b) {
        Direction kept = a.cross(b);
        return ofColumns(a, b, kept).inverse().then(ofColumns(b, a, kept));
    }

    /** Returns a number below 48 for use in tables, and below 24 for a rotation. It is no game's code. */
    public int index() {
        return index;
    }

    /** Returns whether the determinant is -1. */
    public boolean isMirror() {
        return index >= ROTATIONS;
    }

    /** Returns whether a direction is its own image. */
    public boolean keeps(Direction direction) {
        return apply(direction) == direction;
    }

    /** Returns where the block's own +y points. */
    public Direction top() {
        return y;
    }

    /** Returns where the block's own -z points. */
    public Direction front() {
        return z.opposite();
    }

    /** Returns a matrix element: 1, 0 or -1. */
    public int element(Axis row, Axis column) {
        return apply(column.positive()).along(row);
    }

    /** Returns this followed by {@code next}: the matrix product {@code next * this}. */
    public Orientation then(Orientation next) {
        return ALL.get(indexOf(next.apply(x), next.apply(y), next.apply(z)));
    }

    /**
     * Returns a block's rotation once its build is turned or mirrored. No game stores a mirrored block, so under a
     * mirror the block is first reflected onto itself, or onto its twin: {@code turn * this * ownMirror}.
     *
     * @param ownMirror a mirror of the unturned block; not used when {@code turn} is a rotation
     * @throws IllegalArgumentException if {@code ownMirror} is a rotation
     */
    public Orientation afterTurn(Orientation turn, Orientation ownMirror) {
        if (!ownMirror.isMirror()) {
            throw new IllegalArgumentException("ownMirror must mirror, got " + ownMirror);
        }
        return (turn.isMirror() ? ownMirror.then(this) : this).then(turn);
    }

    /** Returns what is left between this and another, in the block's own axes: {@code inverse(this) * other}. */
    public Orientation differenceTo(Orientation other) {
        return other.then(inverse());
    }

    /** Returns the orientation that undoes this one. */
    public Orientation inverse() {
        return ALL.get(indexOf(sourceOf(POS_X), sourceOf(POS_Y), sourceOf(POS_Z)));
    }

    private Direction sourceOf(Direction image) {
        Axis axis = image.axis() == x.axis() ? Axis.X : image.axis() == y.axis() ? Axis.Y : Axis.Z;
        return apply(axis.positive()) == image ? axis.positive() : axis.negative();
    }

    public Direction apply(Direction direction) {
        Direction column = switch (direction.axis()) {
            case X -> x;
            case Y -> y;
            case Z -> z;
        };
        return direction.sign() > 0 ? column : column.opposite();
    }

    /** Turns an offset, or a cell about the centre of the origin's cell. */
    public Cell apply(Cell cell) {
        return new Cell(coordinate(POS_X, cell), coordinate(POS_Y, cell), coordinate(POS_Z, cell));
    }

    private int coordinate(Direction image, Cell cell) {
        Direction source = sourceOf(image);
        return Math.multiplyExact(source.sign(), cell.along(source.axis()));
    }

    /** Returns the size of a build once it is turned. */
    public Size apply(Size size) {
        Cell extent = apply(new Cell(size.x(), size.y(), size.z()));
        return new Size(Math.abs(extent.x()), Math.abs(extent.y()), Math.abs(extent.z()));
    }

    /** Turns a box about the centre of the origin's cell. */
    public Box apply(Box box) {
        return new Box(apply(box.min()).minus(applyWithin(box.size(), Cell.ORIGIN)), apply(box.size()));
    }

    /**
     * Turns a cell of a build whose lowest corner is the origin, before and after. The cell may lie outside the build.
     */
    public Cell applyWithin(Size build, Cell cell) {
        Size turned = apply(build);
        Cell shift = new Cell(
                sourceOf(POS_X).sign() < 0 ? turned.x() - 1 : 0,
                sourceOf(POS_Y).sign() < 0 ? turned.y() - 1 : 0,
                sourceOf(POS_Z).sign() < 0 ? turned.z() - 1 : 0);
        return apply(cell).plus(shift);
    }

    /** Turns a box of a build whose lowest corner is the origin, before and after. The box may stick out. */
    public Box applyWithin(Size build, Box box) {
        Box turned = apply(box);
        return new Box(turned.min().plus(applyWithin(build, Cell.ORIGIN)), turned.size());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Orientation that && index == that.index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    /** Returns the images of +x, +y and +z, such as {@code [-z +y +x]}. */
    @Override
    public String toString() {
        return "[" + x + " " + y + " " + z + "]";
    }
}
