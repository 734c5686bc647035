package dev.thisway.build.gltf.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Elements at equal steps in a view. It reads and writes them as stored, so normalised integers stay integers. */
final class Span {
    private final ByteBuffer bytes;
    private final NumberType type;
    private final int components;
    private final int stride;
    final int count;

    /** Whole runs of four-byte numbers go through this, which is several times as fast as one by one. */
    private int[] words = {};

    Span(ByteBuffer bytes, NumberType type, int components, int stride, int count) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.type = type;
        this.components = components;
        this.stride = stride;
        this.count = count;
    }

    void read(int first, int elements, double[] into) {
        if (!fetchWords(first, elements)) {
            for (int i = 0; i < elements * components; i++) {
                into[i] = type.get(bytes, offsetOf(first, i));
            }
            return;
        }
        int[] from = words;
        int step = stride / Integer.BYTES;
        int width = components;
        int end = elements * width;
        boolean isFloat = type == NumberType.FLOAT;
        for (int component = 0; component < width; component++) {
            for (int i = component, at = component; i < end; i += width, at += step) {
                into[i] = isFloat ? (double) Float.intBitsToFloat(from[at]) : (double) (from[at] & 0xFFFF_FFFFL);
            }
        }
    }

    void write(int first, int elements, double[] from) {
        if (!fetchWords(first, elements)) {
            for (int i = 0; i < elements * components; i++) {
                type.put(bytes, offsetOf(first, i), from[i]);
            }
            return;
        }
        int[] into = words;
        int step = stride / Integer.BYTES;
        int width = components;
        int end = elements * width;
        boolean isFloat = type == NumberType.FLOAT;
        for (int component = 0; component < width; component++) {
            for (int i = component, at = component; i < end; i += width, at += step) {
                into[at] = isFloat ? Float.floatToRawIntBits((float) from[i]) : (int) (long) from[i];
            }
        }
        bytes.asIntBuffer().put(first * step, into, 0, wordsIn(elements));
    }

    private int offsetOf(int first, int number) {
        return (first + number / components) * stride + number % components * type.bytes;
    }

    private int wordsIn(int elements) {
        return (elements - 1) * (stride / Integer.BYTES) + components;
    }

    /** Returns whether the elements are whole words, which are then in {@link #words}. */
    private boolean fetchWords(int first, int elements) {
        boolean isWord = type == NumberType.FLOAT || type == NumberType.UNSIGNED_INT;
        if (!isWord || stride % Integer.BYTES != 0 || elements == 0) {
            return false;
        }
        if (words.length < wordsIn(elements)) {
            words = new int[wordsIn(elements)];
        }
        bytes.asIntBuffer().get(first * (stride / Integer.BYTES), words, 0, wordsIn(elements));
        return true;
    }
}
