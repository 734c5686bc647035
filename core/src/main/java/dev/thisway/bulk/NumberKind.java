package dev.thisway.bulk;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/** The four kinds of the caller's memory. Each has its own loops, so that none of them tests a type per number. */
enum NumberKind {
    DOUBLES,
    FLOATS,
    DOUBLE_BUFFER,
    FLOAT_BUFFER;

    double get(Object data, int index) {
        return switch (this) {
            case DOUBLES -> ((double[]) data)[index];
            case FLOATS -> ((float[]) data)[index];
            case DOUBLE_BUFFER -> ((DoubleBuffer) data).get(index);
            case FLOAT_BUFFER -> ((FloatBuffer) data).get(index);
        };
    }

    void set(Object data, int index, double value) {
        switch (this) {
            case DOUBLES -> ((double[]) data)[index] = value;
            case FLOATS -> ((float[]) data)[index] = (float) value;
            case DOUBLE_BUFFER -> ((DoubleBuffer) data).put(index, value);
            case FLOAT_BUFFER -> ((FloatBuffer) data).put(index, (float) value);
        }
    }

    /** Copies every {@code stride}th number into a column. */
    static void read(Object data, int start, int stride, double[] column, int count) {
        if (data instanceof double[] doubles) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                column[i] = doubles[at];
            }
        } else if (data instanceof float[] floats) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                column[i] = floats[at];
            }
        } else if (data instanceof DoubleBuffer doubles) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                column[i] = doubles.get(at);
            }
        } else if (data instanceof FloatBuffer floats) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                column[i] = floats.get(at);
            }
        }
    }

    /** Copies a column to every {@code stride}th number. */
    static void write(Object data, int start, int stride, double[] column, int count) {
        if (data instanceof double[] doubles) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                doubles[at] = column[i];
            }
        } else if (data instanceof float[] floats) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                floats[at] = (float) column[i];
            }
        } else if (data instanceof DoubleBuffer doubles) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                doubles.put(at, column[i]);
            }
        } else if (data instanceof FloatBuffer floats) {
            for (int i = 0, at = start; i < count; i++, at += stride) {
                floats.put(at, (float) column[i]);
            }
        }
    }

    void run(InterleavedLoops loops, Interleaved[] batches, double[] shared, int from, int to) {
        switch (this) {
            case DOUBLES -> loops.overDoubles(batches, shared, from, to);
            case FLOATS -> loops.overFloats(batches, shared, from, to);
            case DOUBLE_BUFFER -> loops.overDoubleBuffers(batches, shared, from, to);
            case FLOAT_BUFFER -> loops.overFloatBuffers(batches, shared, from, to);
        }
    }
}
