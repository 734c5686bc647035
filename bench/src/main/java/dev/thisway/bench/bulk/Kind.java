package dev.thisway.bench.bulk;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/** Where thisway's numbers lie. JOML works on the same kind of memory, and on doubles beside allocated batches. */
enum Kind {
    ALLOCATED,
    DOUBLES,
    FLOATS,
    DOUBLE_BUFFER,
    FLOAT_BUFFER;

    static Kind parse(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    Numbers hold(double[] values) {
        Numbers numbers = switch (this) {
            case ALLOCATED, DOUBLES -> new Numbers.Doubles(new double[values.length]);
            case FLOATS -> new Numbers.Floats(new float[values.length]);
            case DOUBLE_BUFFER ->
                new Numbers.DirectDoubles(direct(Double.BYTES * values.length).asDoubleBuffer());
            case FLOAT_BUFFER ->
                new Numbers.DirectFloats(direct(Float.BYTES * values.length).asFloatBuffer());
        };
        for (int i = 0; i < values.length; i++) {
            numbers.set(i, values[i]);
        }
        return numbers;
    }

    private static ByteBuffer direct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }
}
