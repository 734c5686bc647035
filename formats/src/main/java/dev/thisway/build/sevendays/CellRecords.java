package dev.thisway.build.sevendays;

import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/** Data that only some cells have, such as paint: a bit for every cell, then a record for each set bit. */
final class CellRecords {
    private final int cellCount;
    private final BitSet cells;
    private final int width;
    private final byte[] records;

    /** Changes one cell's record in place. */
    interface Change {
        void apply(int cell, byte[] records, int offset);
    }

    private CellRecords(int cellCount, BitSet cells, int width, byte[] records) {
        this.cellCount = cellCount;
        this.cells = cells;
        this.width = width;
        this.records = records;
    }

    static CellRecords none(int cellCount) {
        return new CellRecords(cellCount, new BitSet(), 0, new byte[0]);
    }

    static CellRecords read(ByteCursor in, int cellCount, int width, String part) throws IOException {
        long length = in.within(part).unsignedInt();
        if (length != maskBytes(cellCount)) {
            throw in.damage(
                    "expected a mask of " + maskBytes(cellCount) + " bytes for its " + part + ", found " + length);
        }
        byte[] mask = in.bytes(length);
        // In whole words, since BitSet's own conversion of bytes is slow until the JVM has warmed up.
        long[] words = new long[cellCount / Long.SIZE + 1];
        asWords(Arrays.copyOf(mask, Long.BYTES * words.length)).get(words);
        BitSet cells = BitSet.valueOf(words);
        // Spare bits in the last byte belong to no cell, and so have no record.
        cells.clear(cellCount, cellCount + Byte.SIZE);
        return new CellRecords(cellCount, cells, width, in.bytes((long) cells.cardinality() * width));
    }

    private static LongBuffer asWords(byte[] mask) {
        return LittleEndian.view(mask).asLongBuffer();
    }

    private static int maskBytes(int cellCount) {
        return (cellCount + Byte.SIZE - 1) / Byte.SIZE;
    }

    void write(OutputStream out) throws IOException {
        out.write(LittleEndian.bytesOf(maskBytes(cellCount)));
        byte[] mask = new byte[maskBytes(cellCount) + Long.BYTES];
        asWords(mask).put(cells.toLongArray());
        out.write(mask, 0, maskBytes(cellCount));
        out.write(records);
    }

    int count() {
        return width == 0 ? 0 : records.length / width;
    }

    /** Returns the first cell that has a record, or -1. */
    int first() {
        return cells.nextSetBit(0);
    }

    /** Returns whether any record has something from one of its bytes on. */
    boolean usesBytesFrom(int first) {
        int used = 0;
        for (int column = first; column < width; column++) {
            for (int at = column; at < records.length; at += width) {
                used |= records[at];
            }
        }
        return used != 0;
    }

    CellRecords changed(Change change) {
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
    CellRecords moved(IntUnaryOperator destination) {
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
