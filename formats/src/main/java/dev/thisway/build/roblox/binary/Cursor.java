package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import java.util.function.Function;

/** Reads little-endian values in turn, and checks every claimed length against what is left. */
final class Cursor {
    private final byte[] bytes;
    private final Function<String, BadInputException> fault;
    private int at;

    /** Takes a way to word a problem, which adds the file and the place. */
    Cursor(byte[] bytes, Function<String, BadInputException> fault) {
        this.bytes = bytes;
        this.fault = fault;
    }

    byte[] bytes() {
        return bytes;
    }

    int position() {
        return at;
    }

    int remaining() {
        return bytes.length - at;
    }

    BadInputException fault(String problem) {
        return fault.apply(problem);
    }

    void require(long length) throws BadInputException {
        if (length > remaining()) {
            throw fault("is cut short: expected " + length + " more bytes, found " + remaining());
        }
    }

    /** Steps over some bytes, and returns where they start. */
    int take(long length) throws BadInputException {
        require(length);
        at += (int) length;
        return at - (int) length;
    }

    int unsignedByte() throws BadInputException {
        return bytes[take(1)] & 0xFF;
    }

    int[] unsignedBytes(int count) throws BadInputException {
        int start = take(count);
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = bytes[start + i] & 0xFF;
        }
        return values;
    }

    int word() throws BadInputException {
        return wordAt(take(Integer.BYTES));
    }

    void words(int[] into, int from, int count) throws BadInputException {
        for (int i = 0, start = take((long) count * Integer.BYTES); i < count; i++) {
            into[from + i] = wordAt(start + i * Integer.BYTES);
        }
    }

    /** A ByteBuffer would do, but is several times slower until the JIT has finished with it. */
    private int wordAt(int offset) {
        return (bytes[offset] & 0xFF)
                | (bytes[offset + 1] & 0xFF) << 8
                | (bytes[offset + 2] & 0xFF) << 16
                | bytes[offset + 3] << 24;
    }

    long unsigned() throws BadInputException {
        return Integer.toUnsignedLong(word());
    }

    /** Reads a count of things that each take at least some of the bytes that are left. */
    int count(int bytesEach) throws BadInputException {
        long count = unsigned();
        require(count * bytesEach);
        return (int) count;
    }

    String string() throws BadInputException {
        int length = count(1);
        return new String(bytes, take(length), length, UTF_8);
    }

    /** Reads big-endian words that are split into four planes of bytes. */
    int[] interleaved(int count) throws BadInputException {
        int start = take((long) count * Integer.BYTES);
        int[] words = new int[count];
        for (int i = 0, from = start; i < count; i++, from++) {
            words[i] = bytes[from] << 24
                    | (bytes[from + count] & 0xFF) << 16
                    | (bytes[from + 2 * count] & 0xFF) << 8
                    | (bytes[from + 3 * count] & 0xFF);
        }
        return words;
    }

    /** Reads interleaved, zigzag-coded steps from each referent to the next. */
    int[] referents(int count) throws BadInputException {
        int[] referents = interleaved(count);
        int last = 0;
        for (int i = 0; i < count; i++) {
            last += (referents[i] >>> 1) ^ -(referents[i] & 1);
            referents[i] = last;
        }
        return referents;
    }
}
