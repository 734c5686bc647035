package dev.thisway.bulk;

/** A kernel's generated loops over one tile, in which each component has an array of its own. */
interface ColumnLoops {
    /** How many columns it needs for numbers that pass from one loop to the next. */
    int spareColumns();

    /**
     * Computes the first {@code count} elements, and perhaps the rest of the last vector.
     *
     * @param batches the columns of the inputs, then those of the results
     * @param order the ordinal of the Euler order, or 0
     * @param ballast see {@link LoopMath#ballast}
     */
    void run(double[][][] batches, double[] shared, int order, double[][] spare, int[] ballast, int count);
}
