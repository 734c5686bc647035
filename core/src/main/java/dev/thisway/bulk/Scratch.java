package dev.thisway.bulk;

import java.util.Arrays;

/** A thread's working arrays. They grow to what its calls have needed, which is at most two megabytes, and are reused. */
final class Scratch {
    private static final ThreadLocal<Scratch> OF_THREAD = ThreadLocal.withInitial(Scratch::new);

    /** A product of frames has the most batches: a matrix and a position for each of three frames. */
    private static final int MOST_BATCHES = 6;

    private final int[] ballast = new int[Tiles.LENGTH];
    private final double[][][] columns = new double[MOST_BATCHES + 1][0][];

    private Scratch() {}

    static Scratch ofThisThread() {
        return OF_THREAD.get();
    }

    /** Returns at least {@code width} columns that stand in for one tile of a call's wrapped batch. */
    double[][] standIn(int batch, int width) {
        int present = columns[batch].length;
        if (present < width) {
            columns[batch] = Arrays.copyOf(columns[batch], width);
            for (int component = present; component < width; component++) {
                columns[batch][component] = Tiles.column(Tiles.LENGTH);
            }
        }
        return columns[batch];
    }

    void run(Kernel kernel, double[][][] tiles, double[] shared, int order, int count) {
        ColumnLoops loops = Generated.columnLoops(kernel);
        loops.run(tiles, shared, order, standIn(MOST_BATCHES, loops.spareColumns()), ballast, count);
    }
}
