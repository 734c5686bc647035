package dev.thisway.build.sevendays;

import dev.thisway.build.grid.CellRecords;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.BitSet;

/** How a prefab stores its paint and its water: a bit for every cell, then a record for each set bit. */
final class MaskedRecords {
    private MaskedRecords() {}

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

    static void write(CellRecords records, OutputStream out) throws IOException {
        int cellCount = records.cellCount();
        out.write(LittleEndian.bytesOf(maskBytes(cellCount)));
        byte[] mask = new byte[maskBytes(cellCount) + Long.BYTES];
        asWords(mask).put(records.mask());
        out.write(mask, 0, maskBytes(cellCount));
        records.writeTo(out);
    }
}
