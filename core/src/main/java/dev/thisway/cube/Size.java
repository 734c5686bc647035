package dev.thisway.cube;

/** A number of cells along each axis. None is negative. */
public record Size(int x, int y, int z) {
    public Size {
        if (x < 0 || y < 0 || z < 0) {
            throw new IllegalArgumentException("a size cannot be negative, got " + x + " x " + y + " x " + z);
        }
    }

    public int along(Axis axis) {
        return switch (axis) {
            case X -> x;
            case Y -> y;
            case Z -> z;
        };
    }

    /**
     * Returns the number of cells.
     *
     * @throws ArithmeticException if it does not fit a {@code long}
     */
    public long volume() {
        return Math.multiplyExact((long) x * y, z);
    }

    @Override
    public String toString() {
        return x + " x " + y + " x " + z;
    }
}
