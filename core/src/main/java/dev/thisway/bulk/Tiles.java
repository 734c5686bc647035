package dev.thisway.bulk;

import java.util.Arrays;

/**
 * A batch's own storage. It is cut into tiles, and a tile has one array for each component. HotSpot vectorises a loop
 * only if all its arrays have the same index, and tiles let the batches share that index with small scratch arrays.
 */
final class Tiles implements Storage {
    /** Shorter columns end before the processor's prefetching pays, and longer ones swell the scratch arrays. */
    static final int LENGTH = 4096;

    /** The most doubles in a vector of any processor. The Vector API's loops run on to the end of their last vector. */
    private static final int WIDEST_VECTOR = 32;

    /** With its header, an array then fills whole cache lines, so arrays that lie in a row are aligned alike. */
    private static final int PADDING = 6;

    /** Whole cache lines that keep long columns from competing for the same sets of the cache. */
    private static final int STAGGER = 160;

    private final int size;
    private final int width;
    private final double[][][] tiles;

    /** Every element starts with the given components. */
    Tiles(int size, double... initial) {
        if (size < 0) {
            throw new IllegalArgumentException("size must not be negative, got " + size);
        }
        this.size = size;
        width = initial.length;
        tiles = new double[count(size)][width][];
        for (int tile = 0; tile < tiles.length; tile++) {
            for (int component = 0; component < width; component++) {
                tiles[tile][component] = column(Math.min(LENGTH, size - tile * LENGTH));
                Arrays.fill(tiles[tile][component], initial[component]);
            }
        }
    }

    static int count(int elements) {
        return -Math.floorDiv(-elements, LENGTH);
    }

    static double[] column(int elements) {
        int wholeVectors = (elements + WIDEST_VECTOR - 1) / WIDEST_VECTOR * WIDEST_VECTOR;
        return new double[wholeVectors + PADDING + (elements > 3 * STAGGER ? STAGGER : 0)];
    }

    double[][] tile(int index) {
        return tiles[index];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public double get(int element, int component) {
        return tiles[element / LENGTH][component][element % LENGTH];
    }

    @Override
    public void set(int element, int component, double value) {
        tiles[element / LENGTH][component][element % LENGTH] = value;
    }
}
