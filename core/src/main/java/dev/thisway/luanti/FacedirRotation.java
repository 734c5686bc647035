package dev.thisway.luanti;

/**
 * How far a node is spun about its own top, clockwise as seen from there: the lower two bits of a facedir, and the
 * whole of a 4dir.
 */
public enum FacedirRotation {
    ROT_0(0),
    ROT_90(1),
    ROT_180(2),
    ROT_270(3);

    private static final FacedirRotation[] ALL = values();

    private final int value;

    FacedirRotation(int value) {
        this.value = value;
    }

    /** Reads the lower two bits, as the engine reads a 4dir. */
    public static FacedirRotation fromParam2(int param2) {
        return ALL[param2 & 3];
    }

    /** The engine's {@code dir_to_fourdir}: the spin that points the node's back nearest to a horizontal vector. */
    public static FacedirRotation fromDirection(double x, double z) {
        if (Math.abs(x) > Math.abs(z)) {
            return x < 0 ? ROT_270 : ROT_90;
        }
        return z < 0 ? ROT_180 : ROT_0;
    }

    /** Returns 0 to 3. */
    public int value() {
        return value;
    }

    /** Adds 90 degrees, wrapping round. */
    public FacedirRotation increment() {
        return fromParam2(value + 1);
    }

    /** Takes away 90 degrees, wrapping round. */
    public FacedirRotation decrement() {
        return fromParam2(value - 1);
    }

    /** Adds 180 degrees, so that the node faces the other way. To undo a rotation, see {@link Facedir#inverse()}. */
    public FacedirRotation invert() {
        return fromParam2(value + 2);
    }
}
