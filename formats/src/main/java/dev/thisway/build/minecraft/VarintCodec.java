package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Runs;
import dev.thisway.build.io.nbt.MalformedException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.OptionalInt;

/** Sponge's ids, in groups of seven bits with the low group first. */
final class VarintCodec {
    /** Three bytes. Writers that use the game's own ids stay far below it. */
    static final int ID_LIMIT = 1 << 21;

    private static final int MORE = 0x80;
    private static final int BITS = 7;
    private static final int MOST_BYTES = 5;

    /** How many cells are encoded at a time. */
    private static final int SPAN = 1 << 12;

    private final byte[] data;
    private final Layout layout;
    private final int[] numbers;
    private final int[] numbersByByte = new int[1 << Byte.SIZE];
    private final String key;
    private int at;
    private boolean padded;

    /**
     * Starts reading the array under a key.
     *
     * @param numbers for each id its place in the palette, or -1
     */
    VarintCodec(byte[] data, Layout layout, int[] numbers, String key) {
        this.data = data;
        this.layout = layout;
        this.numbers = numbers;
        this.key = key;
        Arrays.fill(numbersByByte, -1);
        System.arraycopy(numbers, 0, numbersByByte, 0, Math.min(numbers.length, MORE));
    }

    /** Returns each cell's place in the palette. */
    short[] decode() {
        if (data.length < layout.cellCount()) {
            throw wrongCount("only " + data.length + " bytes");
        }
        short[] cells = new short[layout.cellCount()];
        decodeInto(cells);
        if (at < data.length) {
            throw wrongCount("more");
        }
        return cells;
    }

    /** Returns how long the decoded cells are in any order, unless their writer spent more bytes than it had to. */
    OptionalInt length() {
        return padded ? OptionalInt.empty() : OptionalInt.of(data.length);
    }

    private void decodeInto(short[] cells) {
        for (int index = 0; index < cells.length; ) {
            int left = Math.min(cells.length - index, data.length - at);
            int run = Runs.lengthAt(data, at, left);
            int count = decodeSingleBytes(cells, index, run > 0 ? 1 : Math.min(left, Runs.SHORTEST));
            if (count > 0) {
                Runs.repeat(cells, index, count, run);
                at += Math.max(run, count);
                index += Math.max(run, count);
            } else {
                index = decodeAny(cells, index, Math.min(cells.length, index + Runs.SHORTEST));
            }
        }
    }

    private int decodeAny(short[] cells, int start, int end) {
        for (int index = start; index < end; index++) {
            int id = nextId(index);
            if (id >= numbers.length || numbers[id] < 0) {
                throw outsidePalette(id, index);
            }
            cells[index] = (short) numbers[id];
        }
        return end;
    }

    /** Decodes until an id is longer or wrong, and returns how many it did. The commonest states have short ids. */
    private int decodeSingleBytes(short[] cells, int index, int most) {
        for (int i = 0; i < most; i++) {
            int number = numbersByByte[data[at + i] & 0xFF];
            if (number < 0) {
                return i;
            }
            cells[index + i] = (short) number;
        }
        return most;
    }

    private int nextId(int index) {
        long id = 0;
        for (int group = 0; group < MOST_BYTES && at < data.length; group++) {
            id |= (long) (data[at] & (MORE - 1)) << (BITS * group);
            if (data[at++] >= 0) {
                if (id >= ID_LIMIT) {
                    throw outsidePalette(id, index);
                }
                padded |= group > 0 && data[at - 1] == 0;
                return (int) id;
            }
        }
        throw new MalformedException(key + " has a missing or unfinished number at " + layout.cellAt(index));
    }

    private MalformedException outsidePalette(long id, int index) {
        return new MalformedException(
                key + " has index " + id + " at " + layout.cellAt(index) + ", outside the palette");
    }

    private MalformedException wrongCount(String found) {
        return new MalformedException(
                "its size needs " + layout.cellCount() + " cells, but " + key + " holds " + found);
    }

    /** Returns how many bytes the cells take. */
    static int lengthOf(Blocks<?> blocks, int[] idOf) {
        byte[] span = new byte[SPAN * MOST_BYTES];
        int length = 0;
        for (int from = 0; from < blocks.layout().cellCount(); from += SPAN) {
            length += encodeSpan(blocks, idOf, from, span);
        }
        return length;
    }

    static void encode(Blocks<?> blocks, int[] idOf, OutputStream out) throws IOException {
        byte[] span = new byte[SPAN * MOST_BYTES];
        for (int from = 0; from < blocks.layout().cellCount(); from += SPAN) {
            out.write(span, 0, encodeSpan(blocks, idOf, from, span));
        }
    }

    private static int encodeSpan(Blocks<?> blocks, int[] idOf, int from, byte[] span) {
        int to = Math.min(blocks.layout().cellCount(), from + SPAN);
        int length = 0;
        for (int index = from; index < to; ) {
            int run = blocks.longRunAt(index, to - index);
            int count = run > 0 ? 1 : Math.min(Runs.SHORTEST, to - index);
            int written = encodeCells(blocks, idOf, index, index + count, span, length) - length;
            Runs.repeat(span, length, written, run * written);
            length += Math.max(run, 1) * written;
            index += Math.max(run, count);
        }
        return length;
    }

    /** Returns where in the span they end. */
    private static int encodeCells(Blocks<?> blocks, int[] idOf, int from, int to, byte[] span, int start) {
        int at = start;
        for (int index = from; index < to; index++) {
            int id = idOf[blocks.numberAt(index)];
            for (; id >= MORE; id >>>= BITS) {
                span[at++] = (byte) (id | MORE);
            }
            span[at++] = (byte) id;
        }
        return at;
    }
}
