package dev.thisway.bulk;

/** A batch's view of the caller's memory: {@code size} records of {@code stride} numbers, from {@code origin} on. */
final class Interleaved implements Storage {
    private static final int MATRIX = 9;

    private final NumberKind kind;
    private final Object data;
    private final int origin;
    private final int size;
    private final int stride;
    private final int[] starts;

    /** The components in groups that lie in a row, which are copied together. */
    private final int[][] runs;

    Interleaved(NumberKind kind, Object data, int origin, int size, int stride, int offset, int[] places) {
        this.kind = kind;
        this.data = data;
        this.origin = origin;
        this.size = size;
        this.stride = stride;
        starts = new int[places.length];
        for (int component = 0; component < places.length; component++) {
            starts[component] = origin + offset + places[component];
        }
        runs = runsOf(places);
    }

    /** A vector or a quaternion is one run, in any order, and so is each column of a matrix. */
    private static int[][] runsOf(int[] places) {
        if (places.length == MATRIX) {
            return new int[][] {{0, 3, 6}, {1, 4, 7}, {2, 5, 8}};
        }
        int first = places[0];
        for (int place : places) {
            first = Math.min(first, place);
        }
        int[] run = new int[places.length];
        for (int component = 0; component < places.length; component++) {
            run[places[component] - first] = component;
        }
        return new int[][] {run};
    }

    NumberKind kind() {
        return kind;
    }

    Object data() {
        return data;
    }

    int stride() {
        return stride;
    }

    /** The index of a component of the first element. */
    int start(int component) {
        return starts[component];
    }

    void read(int from, double[][] columns, int count) {
        for (int[] run : runs) {
            Generated.copyLoops(kind).read(data, starts[run[0]] + from * stride, stride, columns, run, count);
        }
    }

    void write(int from, double[][] columns, int count) {
        for (int[] run : runs) {
            Generated.copyLoops(kind).write(data, starts[run[0]] + from * stride, stride, columns, run, count);
        }
    }

    /** Returns whether writing one element here could change another element there. */
    @SuppressWarnings("ReferenceEquality") // Buffers are equal by content.
    boolean overlapsOutOfStep(Interleaved other) {
        return data == other.data
                && (origin != other.origin || stride != other.stride)
                && origin < other.origin + other.size * other.stride
                && other.origin < origin + size * stride;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int width() {
        return starts.length;
    }

    @Override
    public double get(int element, int component) {
        return kind.get(data, starts[component] + element * stride);
    }

    @Override
    public void set(int element, int component, double value) {
        kind.set(data, starts[component] + element * stride, value);
    }
}
