package dev.thisway.bulk;

import java.nio.Buffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.Objects;

/**
 * An array or buffer of the caller's, in which the numbers of each element lie together. A batch that wraps it reads
 * and writes it in place. Floats are widened, computed as doubles, and rounded once.
 */
public final class Memory {
    /** In place of a stride: each element follows the last. */
    private static final int PACKED = 0;

    private final NumberKind kind;
    private final Object data;
    private final int start;
    private final int length;
    private final int offset;
    private final int stride;

    private Memory(NumberKind kind, Object data, int start, int length, int offset, int stride) {
        this.kind = kind;
        this.data = data;
        this.start = start;
        this.length = length;
        this.offset = offset;
        this.stride = stride;
    }

    /** Returns the whole array. */
    public static Memory of(double[] numbers) {
        return new Memory(NumberKind.DOUBLES, numbers, 0, numbers.length, 0, PACKED);
    }

    /** Returns the whole array. */
    public static Memory of(float[] numbers) {
        return new Memory(NumberKind.FLOATS, numbers, 0, numbers.length, 0, PACKED);
    }

    /** Returns the numbers from the buffer's position to its limit. Nothing moves either, and the limit must not fall. */
    public static Memory of(DoubleBuffer numbers) {
        return numbers.hasArray()
                ? of(numbers.array()).slice(numbers.arrayOffset() + numbers.position(), numbers.remaining())
                : of(NumberKind.DOUBLE_BUFFER, numbers);
    }

    /** As {@link #of(DoubleBuffer)}. For a {@code ByteBuffer}, set its byte order and call {@code asFloatBuffer}. */
    public static Memory of(FloatBuffer numbers) {
        return numbers.hasArray()
                ? of(numbers.array()).slice(numbers.arrayOffset() + numbers.position(), numbers.remaining())
                : of(NumberKind.FLOAT_BUFFER, numbers);
    }

    private static Memory of(NumberKind kind, Buffer numbers) {
        if (numbers.limit() > LoopMath.LONGEST_BUFFER) {
            throw new IllegalArgumentException(
                    "a read-only buffer may hold at most 2^30 numbers, so slice it, got " + numbers.limit());
        }
        return new Memory(kind, numbers, numbers.position(), numbers.remaining(), 0, PACKED);
    }

    /** Returns {@code count} numbers, of which the first has the index {@code from} in this memory. */
    public Memory slice(int from, int count) {
        return new Memory(kind, data, start + Objects.checkFromIndexSize(from, count, length), count, offset, stride);
    }

    /**
     * Returns one field of records that have {@code stride} numbers each. In vertices of position, normal and texture
     * coordinates, the normal is {@code field(3, 8)}. The other numbers are left alone.
     */
    public Memory field(int offset, int stride) {
        if (offset < 0 || offset >= stride) {
            throw new IllegalArgumentException(
                    "offset must be at least 0 and below the stride, got " + offset + " and " + stride);
        }
        return new Memory(kind, data, start, length, offset, stride);
    }

    /** Reads this as elements of {@code span} numbers, with their components at the given places. */
    Interleaved holding(String what, int span, int... places) {
        int step = stride == PACKED ? span : stride;
        if (span > step - offset) {
            throw new IllegalArgumentException(what + " take " + span + " numbers each, which do not fit at offset "
                    + offset + " of a record of " + step);
        }
        if (length % step != 0) {
            throw new IllegalArgumentException(
                    "the memory for " + what + " must hold a multiple of " + step + " numbers, got " + length);
        }
        return new Interleaved(kind, data, start, length / step, step, offset, places);
    }
}
