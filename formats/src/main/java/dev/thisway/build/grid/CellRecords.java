package dev.thisway.build.grid;

import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/** Data that only some cells have, such as paint, as a record of bytes each. It moves with its cells. */
public final class CellRecords {
    private final int cellCount;
    private final BitSet cells;
    private final int width;
    private final byte[] records;

    /** Changes one cell's record in place. */
    public interface Change {
        void apply(int cell, byte[] records, int offset);
    }

    /** Takes over the set of cells and their records, which are {@code width} bytes each. */
    public CellRecords(int cellCount, BitSet cells, int width, byte[] records) {
        this.cellCount = cellCount;
        this.cells = cells;
        this.width = width;
        this.records = records;
    }

    public static CellRecords none(int cellCount) {
        return new CellRecords(cellCount, new BitSet(), 0, new byte[0]);
    }

    public int cellCount() {
        return cellCount;
    }

    /** Returns a bit for each cell, set if it has a record. */
    public long[] mask() {
        return cells.toLongArray();
    }

    /** Writes the records in the order of their cells. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(records);
    }

    public int count() {
        return width == 0 ? 0 : records.length / width;
    }

    /** Returns the first cell that has a record, or -1. */
    public int first() {
        return cells.nextSetBit(0);
    }

    /** Returns whether any record has something from one of its bytes on. */
    public boolean usesBytesFrom(int first) {
        int used = 0;
        for (int column = first; column < width; column++) {
            for (int at = column; at < records.length; at += width) {
                used |= records[at];
            }
        }
        return used != 0;
    }

    public CellRecords changed(Change change) {
        byte[] copy = records.clone();
        long[] words = cells.toLongArray();
        for (int word = 0, offset = 0; word < words.length; word++) {
            offset = changeEach(word * Long.SIZE, words[word], change, copy, offset);
        }
        return new CellRecords(cellCount, cells, width, copy);
    }

    /** Changes the records of one word of the mask, and returns where they end. */
    private int changeEach(int firstCell, long word, Change change, byte[] copy, int start) {
        int offset = start;
        for (long bits = word; bits != 0; bits &= bits - 1, offset += width) {
            change.apply(firstCell + Long.numberOfTrailingZeros(bits), copy, offset);
        }
        return offset;
    }

    /** Gives each record to another cell. No two may go to the same one. */
    public CellRecords moved(IntUnaryOperator destination) {
        if (records.length == 0) {
            return this;
        }
        Move move = new Move(destination);
        for (int word = 0; word < move.from.length; word++) {
            move.mark(word);
        }
        // A record's new place is the number of set bits before its cell, which spares a sort.
        for (int word = 1; word < move.to.length; word++) {
            move.setBefore[word] = move.setBefore[word - 1] + Long.bitCount(move.to[word - 1]);
        }
        for (int record = 0; record < move.count; record++) {
            move.copy(record);
        }
        return new CellRecords(cellCount, BitSet.valueOf(move.to), width, move.moved);
    }

    private final class Move {
        private final IntUnaryOperator destination;
        private final long[] from = cells.toLongArray();
        private final long[] to = new long[cellCount / Long.SIZE + 1];
        private final int[] setBefore = new int[to.length];
        private final int[] targets = new int[count()];
        private final byte[] moved = new byte[records.length];
        private int count;

        Move(IntUnaryOperator destination) {
            this.destination = destination;
        }

        void mark(int word) {
            for (long bits = from[word]; bits != 0; bits &= bits - 1) {
                int target = destination.applyAsInt(word * Long.SIZE + Long.numberOfTrailingZeros(bits));
                targets[count++] = target;
                to[target / Long.SIZE] |= 1L << target;
            }
        }

        void copy(int record) {
            int word = targets[record] / Long.SIZE;
            int place = setBefore[word] + Long.bitCount(to[word] & ((1L << targets[record]) - 1));
            System.arraycopy(records, record * width, moved, place * width, width);
        }
    }
}
