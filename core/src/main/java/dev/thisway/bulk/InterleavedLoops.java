package dev.thisway.bulk;

/** A kernel's generated loops straight over the caller's memory, for batches that all have the same kind of it. */
interface InterleavedLoops {
    void overDoubles(Interleaved[] batches, double[] shared, int from, int to);

    void overFloats(Interleaved[] batches, double[] shared, int from, int to);

    void overDoubleBuffers(Interleaved[] batches, double[] shared, int from, int to);

    void overFloatBuffers(Interleaved[] batches, double[] shared, int from, int to);
}
