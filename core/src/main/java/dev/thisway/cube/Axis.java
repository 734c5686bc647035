package dev.thisway.cube;

import java.util.Locale;

/** A coordinate axis. */
public enum Axis implements MoveAxis {
    X(0),
    Y(1),
    Z(2);

    private static final Axis[] ALL = values();

    private final int index;

    Axis(int index) {
        this.index = index;
    }

    /** Returns the axis of a matrix row or column: X for 0, Y for 1, Z for 2. */
    public static Axis ofIndex(int index) {
        return ALL[index];
    }

    /** Returns 0 for X, 1 for Y and 2 for Z. */
    public int index() {
        return index;
    }

    /** Returns the following axis in the cycle X, Y, Z, X. */
    public Axis next() {
        return ALL[(index + 1) % 3];
    }

    public Direction positive() {
        return Direction.ofIndex(2 * index);
    }

    public Direction negative() {
        return positive().opposite();
    }

    @Override
    public Axis in(Compass compass) {
        return this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
