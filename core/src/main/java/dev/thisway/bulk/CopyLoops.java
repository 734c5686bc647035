package dev.thisway.bulk;

/**
 * The generated loops between one kind of the caller's memory and columns. They copy a {@code run} of one, three or
 * four numbers that lie in a row, of which each entry names a column. The first run is at {@code start}.
 */
interface CopyLoops {
    void read(Object memory, int start, int stride, double[][] columns, int[] run, int count);

    void write(Object memory, int start, int stride, double[][] columns, int[] run, int count);
}
