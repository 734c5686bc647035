package dev.thisway.bulk;

/** A kernel's generated loops straight over the caller's memory, for batches that all have the same kind of it. */
interface InterleavedLoops {
    void run(Interleaved[] batches, double[] shared, int from, int to);
}
