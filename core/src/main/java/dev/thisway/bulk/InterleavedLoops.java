package dev.thisway.bulk;

/** A kernel's generated loops straight over the caller's memory, for batches that all have the same kind of it. */
interface InterleavedLoops {
    /** Computes at least one element. A result of 4 by 4 gets its bottom row too. */
    void run(Interleaved[] batches, double[] shared, int from, int to);
}
