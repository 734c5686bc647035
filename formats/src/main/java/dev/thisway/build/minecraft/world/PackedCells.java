package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.MalformedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How numbers of one width fill longs, from the low end.
 *
 * @param straddles whether a number goes on in the next long, as before 1.16, or the rest of a long stays empty
 */
record PackedCells(int count, int width, boolean straddles) {
    private static final int FIRST_PADDED_VERSION = 2527;
    private static final int WIDEST = 16;
    private static final int SECTION_CELLS = 4096;
    private static final int BIOME_CELLS = 64;
    private static final int COLUMNS = 256;
    private static final int NIBBLE = 4;

    /** The width comes from the palette. Old games also took any other that the length implies. */
    static PackedCells ofBlocks(int paletteSize, long[] words, int version) {
        boolean straddles = version < FIRST_PADDED_VERSION;
        int width = straddles ? words.length / (SECTION_CELLS / Long.SIZE) : Math.max(NIBBLE, widthFor(paletteSize));
        return new PackedCells(SECTION_CELLS, width, straddles).checked(words);
    }

    static PackedCells ofBiomes(int paletteSize, long[] words) {
        return new PackedCells(BIOME_CELLS, widthFor(paletteSize), false).checked(words);
    }

    /** A heightmap does not state its width. Returns it if the length leaves only one. */
    static Optional<PackedCells> ofHeights(long[] words, int version) {
        List<PackedCells> fitting = new ArrayList<>();
        for (int width = 1; width <= WIDEST; width++) {
            PackedCells packing = new PackedCells(COLUMNS, width, version < FIRST_PADDED_VERSION);
            if (packing.wordCount() == words.length) {
                fitting.add(packing);
            }
        }
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private static int widthFor(int paletteSize) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(paletteSize - 1);
    }

    private PackedCells checked(long[] words) {
        if (width < 1 || width > WIDEST || words.length != wordCount()) {
            throw new MalformedException("a section's " + words.length + " longs do not fit its palette");
        }
        return this;
    }

    private int wordCount() {
        int inAWord = Long.SIZE / width;
        return straddles ? count * width / Long.SIZE : (count + inAWord - 1) / inAWord;
    }

    int get(long[] words, int index) {
        int inAWord = Long.SIZE / width;
        int bit = straddles ? index * width : index / inAWord * Long.SIZE + index % inAWord * width;
        long bits = words[bit >>> 6] >>> bit;
        if ((bit & 63) + width > Long.SIZE) {
            bits |= words[(bit >>> 6) + 1] << -bit;
        }
        return (int) bits & ((1 << width) - 1);
    }

    long[] turn(long[] words, LayerTurn turn) {
        if (width == NIBBLE && count != BIOME_CELLS) {
            return turn.applyToNibbles(words);
        }
        return straddles ? turnStraddling(words, turn) : turnPadded(words, turn);
    }

    private long[] turnStraddling(long[] words, LayerTurn turn) {
        long[] turned = new long[words.length];
        for (int index = 0; index < count; index++) {
            long number = get(words, index);
            int bit = turn.imageOf(index) * width;
            turned[bit >>> 6] |= number << bit;
            if ((bit & 63) + width > Long.SIZE) {
                turned[(bit >>> 6) + 1] |= number >>> -bit;
            }
        }
        return turned;
    }

    private long[] turnPadded(long[] words, LayerTurn turn) {
        int inAWord = Long.SIZE / width;
        int mask = (1 << width) - 1;
        char[] cells = new char[count];
        for (int word = 0; word < words.length; word++) {
            long bits = words[word];
            int end = Math.min(count, (word + 1) * inAWord);
            for (int index = word * inAWord; index < end; index++) {
                cells[turn.imageOf(index)] = (char) (bits & mask);
                bits >>>= width;
            }
        }
        long[] turned = new long[words.length];
        for (int word = 0; word < words.length; word++) {
            long bits = 0;
            int first = word * inAWord;
            for (int index = Math.min(count, first + inAWord) - 1; index >= first; index--) {
                bits = bits << width | cells[index];
            }
            turned[word] = bits;
        }
        return turned;
    }
}
