package dev.thisway.cube;

/** One of the six directions along the axes. Which is north depends on the game: see {@link Compass}. */
public enum Direction {
    POS_X(0),
    NEG_X(1),
    POS_Y(2),
    NEG_Y(3),
    POS_Z(4),
    NEG_Z(5);

    private static final Direction[] ALL = values();

    private final int index;

    Direction(int index) {
        this.index = index;
    }

    /** Returns the direction with that {@link #index()}. */
    public static Direction ofIndex(int index) {
        return ALL[index];
    }

    /** Returns 0 to 5 for +x, -x, +y, -y, +z, -z, for use in tables. */
    public int index() {
        return index;
    }

    public Axis axis() {
        return Axis.ofIndex(index >> 1);
    }

    /** Returns 1 or -1. */
    public int sign() {
        return 1 - 2 * (index & 1);
    }

    public Direction opposite() {
        return ALL[index ^ 1];
    }

    /** Returns the unit vector's coordinate along an axis: 1, 0 or -1. */
    public int along(Axis axis) {
        return axis == axis() ? sign() : 0;
    }

    /** Returns the unit vector, which is the step to the neighbouring cell. */
    public Cell toCell() {
        return new Cell(along(Axis.X), along(Axis.Y), along(Axis.Z));
    }

    /**
     * Returns the numeric cross product, so that +x crossed with +y is +z in either handedness.
     *
     * @throws IllegalArgumentException if both lie on one axis
     */
    public Direction cross(Direction other) {
        if (axis() == other.axis()) {
            throw new IllegalArgumentException("directions must be perpendicular, got " + this + " and " + other);
        }
        Axis third = Axis.ofIndex(3 - axis().index() - other.axis().index());
        boolean cyclic = axis().next() == other.axis();
        return cyclic == (sign() == other.sign()) ? third.positive() : third.negative();
    }

    @Override
    public String toString() {
        return (sign() > 0 ? "+" : "-") + axis();
    }
}
