package dev.thisway.space.internal;

/** What the processor can do. */
public final class Hardware {
    /** Without the hardware, {@code Math.fma} is 10,000 times slower than multiplying and adding. */
    public static final boolean FUSES = hasFusedMultiplyAdd();

    private Hardware() {}

    /** Returns {@code a * b + c}, rounded once if the processor {@link #FUSES}. */
    public static double mulAdd(double a, double b, double c) {
        return FUSES ? Math.fma(a, b, c) : a * b + c;
    }

    /**
     * A processor passes on the bits of a NaN, and the JDK's stand-in for it returns its own. Asking the JVM for its
     * flags instead would load the management classes, and slow the start of every program.
     */
    private static boolean hasFusedMultiplyAdd() {
        long markedNaN = Double.doubleToRawLongBits(Double.NaN) + 1;
        return Double.doubleToRawLongBits(Math.fma(Double.longBitsToDouble(markedNaN), 1, 1)) == markedNaN;
    }
}
