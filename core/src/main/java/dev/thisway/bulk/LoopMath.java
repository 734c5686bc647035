package dev.thisway.bulk;

/** What the generated loops call. */
final class LoopMath {
    /** Not final, so that the JIT takes it for a variable. The generator's {@code PlainBlock} says why that helps. */
    static double one = 1;

    /** A direct buffer cannot hold more numbers than this. Only a read-only view of a huge array can. */
    static final int LONGEST_BUFFER = 1 << 30;

    private static final boolean IS_JDK_17 = Runtime.version().feature() == 17;

    private LoopMath() {}

    /**
     * Returns the index. JDK 17 checks and widens every index into a buffer anew, unless it can see that adding a
     * constant will not overflow. Later JDKs check once before the loop, which the mask would prevent.
     */
    static int inBuffer(int index) {
        return IS_JDK_17 ? index & (LONGEST_BUFFER - 1) : index;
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
