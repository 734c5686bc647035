package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.BitSet;

/** An upright turn of square layers of cells, each listed row by row from west to east, and the layers upwards. */
final class LayerTurn {
    private static final int NIBBLE = 4;
    private static final int ROWS = 16;
    private static final long LOW_NIBBLES = 0x0F0F0F0F0F0F0F0FL;

    /** The low halves of blocks of 16, 8, 4 and 2 nibbles. */
    private static final long[] LOW_HALVES = {0xFFFFFFFFL, 0x0000FFFF0000FFFFL, 0x00FF00FF00FF00FFL, LOW_NIBBLES};

    private final int[] images;
    private final boolean swapsAxes;
    private final boolean reversesX;
    private final boolean reversesZ;

    /** Takes a side that is a power of two. */
    LayerTurn(Orientation turn, int side) {
        Size size = new Size(side, 1, side);
        images = new int[side * side];
        for (int index = 0; index < images.length; index++) {
            Cell image = turn.applyWithin(size, new Cell(index % side, 0, index / side));
            images[index] = image.x() + side * image.z();
        }
        Cell diagonal = turn.apply(new Cell(1, 0, 1));
        swapsAxes = turn.apply(Direction.POS_X).axis() == Axis.Z;
        reversesX = diagonal.x() < 0;
        reversesZ = diagonal.z() < 0;
    }

    /** Returns where a cell goes, in whichever layer. */
    int imageOf(int index) {
        return (index & -images.length) + images[index & (images.length - 1)];
    }

    int[] apply(int[] cells) {
        checkWhole(cells.length);
        int[] turned = new int[cells.length];
        for (int index = 0; index < cells.length; index++) {
            turned[imageOf(index)] = cells[index];
        }
        return turned;
    }

    byte[] apply(byte[] cells) {
        checkWhole(cells.length);
        byte[] turned = new byte[cells.length];
        for (int index = 0; index < cells.length; index++) {
            turned[imageOf(index)] = cells[index];
        }
        return turned;
    }

    BitSet apply(BitSet cells) {
        BitSet turned = new BitSet();
        cells.stream().forEach(index -> turned.set(imageOf(index)));
        return turned;
    }

    private void checkWhole(int count) {
        if (count % images.length != 0) {
            throw new MalformedException("expected layers of " + images.length + " cells, found " + count + " cells");
        }
    }

    /** Turns layers of 16 by 16 cells of four bits, as all light and most blocks are. A row is one long. */
    long[] applyToNibbles(long[] rows) {
        long[] source = swapsAxes ? transposed(rows) : rows;
        int flip = reversesZ ? ROWS - 1 : 0;
        long[] turned = new long[rows.length];
        for (int row = 0; row < rows.length; row++) {
            turned[row ^ flip] = reversesX ? reversed(source[row]) : source[row];
        }
        return turned;
    }

    private static long reversed(long row) {
        return Long.reverseBytes((row & LOW_NIBBLES) << NIBBLE | ((row >>> NIBBLE) & LOW_NIBBLES));
    }

    /** Exchanges the two quarters off each layer's diagonal, then those of each quarter, and so on. */
    private static long[] transposed(long[] given) {
        long[] rows = given.clone();
        for (int step = 0; step < LOW_HALVES.length; step++) {
            int half = (ROWS / 2) >> step;
            long mask = LOW_HALVES[step];
            for (int row = 0; row < rows.length; row++) {
                if ((row & half) == 0) {
                    long difference = ((rows[row] >>> (NIBBLE * half)) ^ rows[row + half]) & mask;
                    rows[row + half] ^= difference;
                    rows[row] ^= difference << (NIBBLE * half);
                }
            }
        }
        return rows;
    }
}
