package dev.thisway.bulk;

import dev.thisway.space.internal.Hardware;

/** What the generated loops call. */
final class LoopMath {
    /** Not final, so that the JIT takes it for a variable. The generator's {@code PlainBlock} says why that helps. */
    static double one = 1;

    private LoopMath() {}

    static double mulAdd(double a, double b, double c) {
        return Hardware.FUSES ? Math.fma(a, b, c) : a * b + c;
    }

    /**
     * Computes nothing of use. HotSpot vectorises only loops that it unrolls, and it unrolls one of four times the usual
     * size if it has four exclusive ors. So most formulas fit in one loop, and run about twice as fast as in pieces.
     */
    static int ballast(int bits) {
        bits ^= bits << 1;
        bits ^= bits << 2;
        bits ^= bits << 3;
        return bits ^ (bits << 4);
    }
}
