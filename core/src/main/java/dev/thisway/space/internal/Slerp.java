package dev.thisway.space.internal;

/** What single calls and batches accept as the fraction of a slerp. */
public final class Slerp {
    /** Between close rotations the error grows with the square of the fraction. Here it reaches a nanoradian. */
    private static final double LARGEST_FRACTION = 1000;

    private Slerp() {}

    /** Returns the fraction, or throws an {@link IllegalArgumentException}. */
    public static double requireFraction(double fraction) {
        if (!(Math.abs(fraction) <= LARGEST_FRACTION)) {
            throw new IllegalArgumentException("fraction must be finite and at most 1000 in size, got " + fraction);
        }
        return fraction;
    }
}
