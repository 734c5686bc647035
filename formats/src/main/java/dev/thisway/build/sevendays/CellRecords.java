package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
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

    static CellRecords read(Input in, int cellCount, int width, String part) throws BadInputException {
        long length = in.u32(part);
        if (length != maskBytes(cellCount)) {
            throw in.problem(
                    "expected a mask of " + maskBytes(cellCount) + " bytes for its " + part + ", found " + length);
        }
        BitSet cells = BitSet.valueOf(in.take(length, part));
        // Spare bits in the last byte belong to no cell, and so have no record.
        cells.clear(cellCount, cellCount + Byte.SIZE);
        return new CellRecords(cellCount, cells, width, in.bytes((long) cells.cardinality() * width, part));
    }

    private static int maskBytes(int cellCount) {
        return (cellCount + Byte.SIZE - 1) / Byte.SIZE;
    }

    void write(OutputStream out) throws IOException {
        out.write(Input.bytesOf(maskBytes(cellCount)));
        out.write(Arrays.copyOf(cells.toByteArray(), maskBytes(cellCount)));
        out.write(records);
    }

    int count() {
        return cells.cardinality();
    }

    /** Returns the first cell that has a record, or -1. */
    int first() {
        return cells.nextSetBit(0);
    }

    /** Returns whether any record has something from one of its bytes on. */
    boolean usesBytesFrom(int first) {
        for (int offset = 0; offset < records.length; offset += width) {
            for (int i = first; i < width; i++) {
                if (records[offset + i] != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    CellRecords changed(Change change) {
        byte[] copy = records.clone();
        for (int cell = first(), offset = 0; cell >= 0; cell = cells.nextSetBit(cell + 1), offset += width) {
            change.apply(cell, copy, offset);
        }
        return new CellRecords(cellCount, cells, width, copy);
    }

    /** Gives each record to another cell. No two may go to the same one. */
    CellRecords moved(IntUnaryOperator destination) {
        int[] targets = new int[count()];
        long[] mask = new long[cellCount / Long.SIZE + 1];
        for (int cell = first(), i = 0; cell >= 0; cell = cells.nextSetBit(cell + 1), i++) {
            targets[i] = destination.applyAsInt(cell);
            mask[targets[i] / Long.SIZE] |= 1L << targets[i];
        }
        // A record's new place is the number of set bits before its cell, which spares a sort.
        int[] setBefore = new int[mask.length];
        for (int word = 1; word < mask.length; word++) {
            setBefore[word] = setBefore[word - 1] + Long.bitCount(mask[word - 1]);
        }
        byte[] moved = new byte[records.length];
        for (int i = 0; i < targets.length; i++) {
            int word = targets[i] / Long.SIZE;
            int place = setBefore[word] + Long.bitCount(mask[word] & ((1L << targets[i]) - 1));
            System.arraycopy(records, i * width, moved, place * width, width);
        }
        return new CellRecords(cellCount, BitSet.valueOf(mask), width, moved);
    }
}
