package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.MalformedException;

/** Litematica's cells: one stream of numbers of equal width, the lowest bit first. A number may straddle two longs. */
final class PackedBits {
    private static final int SPAN = VarintCodec.SPAN;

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
        for (int from = 0; from < cells.length; from += SPAN) {
            int outside = unpackSpan(words, paletteSize, cells, from);
            if (outside >= 0) {
                throw new MalformedException("BlockStates has index " + Short.toUnsignedInt(cells[outside]) + " at "
                        + layout.cellAt(outside) + ", outside the palette");
            }
        }
        return cells;
    }

    /** Returns the first cell that is outside the palette, or -1. */
    private static int unpackSpan(long[] words, int paletteSize, short[] cells, int from) {
        int width = widthFor(paletteSize);
        int to = Math.min(cells.length, from + SPAN);
        long bit = (long) from * width;
        for (int index = from; index < to; index++, bit += width) {
            int word = (int) (bit >>> 6);
            int shift = (int) bit & 63;
            long bits = words[word] >>> shift;
            if (shift + width > Long.SIZE) {
                bits |= words[word + 1] << -shift;
            }
            int number = (int) bits & ((1 << width) - 1);
            cells[index] = (short) number;
            if (number >= paletteSize) {
                return index;
            }
        }
        return -1;
    }

    static long[] pack(Blocks<?> blocks) {
        int width = widthFor(blocks.palette().size());
        int count = blocks.layout().cellCount();
        long[] words = new long[longsFor(count, width)];
        for (int from = 0; from < count; from += SPAN) {
            packSpan(blocks, width, words, from, Math.min(count, from + SPAN));
        }
        return words;
    }

    private static void packSpan(Blocks<?> blocks, int width, long[] words, int from, int to) {
        long bit = (long) from * width;
        for (int index = from; index < to; index++, bit += width) {
            int word = (int) (bit >>> 6);
            int shift = (int) bit & 63;
            long number = blocks.numberAt(index);
            words[word] |= number << shift;
            if (shift + width > Long.SIZE) {
                words[word + 1] = number >>> -shift;
            }
        }
    }
}
