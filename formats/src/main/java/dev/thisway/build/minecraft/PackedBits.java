package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.MalformedException;
import java.util.Arrays;

/** Litematica's cells: one stream of numbers of equal width, the lowest bit first. A number may straddle two longs. */
final class PackedBits {
    private static final long[] ZEROS = new long[Integer.SIZE];

    private PackedBits() {}

    private static int widthFor(int paletteSize) {
        return Math.max(2, Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(paletteSize, 1) - 1));
    }

    private static int longsFor(int cells, int width) {
        return (int) (((long) cells * width + Long.SIZE - 1) / Long.SIZE);
    }

    static short[] unpack(long[] words, Layout layout, int paletteSize) {
        int width = widthFor(paletteSize);
        int needed = longsFor(layout.cellCount(), width);
        if (words.length != needed) {
            throw new MalformedException(
                    "its size and palette need " + needed + " longs, but BlockStates holds " + words.length);
        }
        short[] cells = new short[layout.cellCount()];
        for (int start = 0; start < cells.length; start += Long.SIZE) {
            // Sixty-four cells fill whole longs. Most are the first state, which is air, and so are right already.
            int first = start / Long.SIZE * width;
            int count = Math.min(width, words.length - first);
            if (paletteSize == 0 || !Arrays.equals(words, first, first + count, ZEROS, 0, count)) {
                unpack(words, layout, paletteSize, cells, start, Math.min(cells.length, start + Long.SIZE));
            }
        }
        return cells;
    }

    private static void unpack(long[] words, Layout layout, int paletteSize, short[] cells, int start, int end) {
        int width = widthFor(paletteSize);
        long bit = (long) start * width;
        for (int index = start; index < end; index++, bit += width) {
            int word = (int) (bit >>> 6);
            int shift = (int) bit & 63;
            long bits = words[word] >>> shift;
            if (shift + width > Long.SIZE) {
                bits |= words[word + 1] << -shift;
            }
            int number = (int) bits & ((1 << width) - 1);
            cells[index] = (short) number;
            if (number >= paletteSize) {
                throw new MalformedException(
                        "BlockStates has index " + number + " at " + layout.cellAt(index) + ", outside the palette");
            }
        }
    }

    static long[] pack(Blocks<?> blocks) {
        int width = widthFor(blocks.palette().size());
        int count = blocks.layout().cellCount();
        long[] words = new long[longsFor(count, width)];
        for (int start = 0, end; start < count; start = end) {
            end = blocks.endOfRun(start);
            // The first state is air, and the words are zero already.
            if (blocks.numberAt(start) != 0) {
                put(words, width, blocks.numberAt(start), start, end);
            }
        }
        return words;
    }

    private static void put(long[] words, int width, long number, int start, int end) {
        for (long bit = (long) start * width; bit < (long) end * width; bit += width) {
            int word = (int) (bit >>> 6);
            int shift = (int) bit & 63;
            words[word] |= number << shift;
            if (shift + width > Long.SIZE) {
                words[word + 1] = number >>> -shift;
            }
        }
    }
}
