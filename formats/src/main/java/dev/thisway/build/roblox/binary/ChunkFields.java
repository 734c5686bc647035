package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;

/** Reads the kinds of field that chunks are made of, from a little-endian array. */
final class ChunkFields {
    private ChunkFields() {}

    /** Reads a count of things that each take at least some of the bytes that are left. */
    static int count(ByteCursor in, int bytesEach) throws BadInputException {
        long count = in.unsignedInt();
        in.require(count * bytesEach);
        return (int) count;
    }

    static String string(ByteCursor in) throws BadInputException {
        return in.text(in.unsignedInt(), UTF_8);
    }

    static int[] unsignedBytes(ByteCursor in, int count) throws BadInputException {
        int[] values = new int[count];
        for (int i = 0; i < count; i++) {
            values[i] = in.unsignedByte();
        }
        return values;
    }

    /** Reads big-endian words that are split into four planes of bytes. */
    static int[] interleaved(ByteCursor in, int count) throws BadInputException {
        int start = in.take((long) count * Integer.BYTES);
        byte[] bytes = in.array();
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
    static int[] referents(ByteCursor in, int count) throws BadInputException {
        int[] referents = interleaved(in, count);
        int last = 0;
        for (int i = 0; i < count; i++) {
            last += (referents[i] >>> 1) ^ -(referents[i] & 1);
            referents[i] = last;
        }
        return referents;
    }
}
