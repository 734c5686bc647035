package dev.thisway.build.grid;

import java.util.Arrays;

/**
 * Finds and writes long runs of equal cells, of which real builds mostly consist. Both are done by copying and comparing
 * arrays, since those are the only loops that Java's quick compiler runs on many cells at a time.
 */
public final class Runs {
    /** Cells are taken so many at a time, or more if they are all equal. */
    public static final int SHORTEST = 64;

    /** Keeps a search cheap when its result is not used in full. */
    private static final int LONGEST = 2048;

    private Runs() {}

    /** Returns how many cells from the start are equal, up to a limit, or 0 if they make no long run. */
    public static int lengthAt(short[] cells, int start, int limit) {
        int most = Math.min(limit, LONGEST);
        return most < SHORTEST
                ? 0
                : length(Arrays.mismatch(cells, start, start + most - 1, cells, start + 1, start + most), most);
    }

    /** Does the same for bytes. */
    public static int lengthAt(byte[] cells, int start, int limit) {
        int most = Math.min(limit, LONGEST);
        return most < SHORTEST
                ? 0
                : length(Arrays.mismatch(cells, start, start + most - 1, cells, start + 1, start + most), most);
    }

    private static int length(int lastEqual, int most) {
        return lastEqual < 0 ? most : lastEqual < SHORTEST ? 0 : lastEqual + 1;
    }

    /** Repeats the first elements of a range of any array until the range is full. */
    public static void repeat(Object array, int start, int given, int length) {
        for (int filled = given; filled < length; filled *= 2) {
            System.arraycopy(array, start, array, start + filled, Math.min(filled, length - filled));
        }
    }
}
