package dev.thisway.bulk;

import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;

/** The four kinds of the caller's memory. Each has its own loops, so that none of them tests a type per number. */
enum NumberKind {
    DOUBLES,
    FLOATS,
    DOUBLE_BUFFER,
    FLOAT_BUFFER;

    boolean holdsFloats() {
        return this == FLOATS || this == FLOAT_BUFFER;
    }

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
}
