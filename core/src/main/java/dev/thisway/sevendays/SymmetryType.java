package dev.thisway.sevendays;

import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;

/** The game's four ways in which an unturned block is the mirror image of itself, or of its mirror sibling. */
public enum SymmetryType {
    /** Type 1, the game's default: x is negated, as for a ramp. */
    LEFT_RIGHT(1, Orientation.mirror(Axis.X)),
    /** Type 2: x and z are exchanged, as for the corner of a wedge. */
    DIAGONAL(2, Orientation.mirrorExchanging(POS_X, POS_Z)),
    /** Type 3: x and z are exchanged and negated, as for the corner of a ramp. */
    ANTIDIAGONAL(3, Orientation.mirrorExchanging(POS_X, NEG_Z)),
    /** Type 4: y is negated, as for window trim. */
    TOP_BOTTOM(4, Orientation.mirror(Axis.Y));

    private final int number;

    @SuppressWarnings("ImmutableEnumChecker") // An orientation is immutable.
    private final Orientation mirror;

    SymmetryType(int number, Orientation mirror) {
        this.number = number;
        this.mirror = mirror;
    }

    /**
     * Returns the type that the game numbers 1 to 4.
     *
     * @throws IllegalArgumentException for any other number
     */
    public static SymmetryType of(int number) {
        if (number < 1 || number > 4) {
            throw new IllegalArgumentException("a symmetry type is 1 to 4, got " + number);
        }
        return values()[number - 1];
    }

    /** Returns the game's number for it, 1 to 4. */
    public int number() {
        return number;
    }

    /** Returns the reflection, in the block's own axes. */
    public Orientation mirror() {
        return mirror;
    }
}
