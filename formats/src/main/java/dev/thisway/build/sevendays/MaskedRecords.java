package dev.thisway.build.sevendays;

import dev.thisway.build.grid.CellRecords;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import java.io.IOException;
import java.io.OutputStream;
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
        BitSet cells = BitSet.valueOf(in.bytes(length));
        // Spare bits in the last byte belong to no cell, and so have no record.
        cells.clear(cellCount, cellCount + Byte.SIZE);
        return new CellRecords(cellCount, cells, width, in.bytes((long) cells.cardinality() * width));
    }

    private static int maskBytes(int cellCount) {
        return (cellCount + Byte.SIZE - 1) / Byte.SIZE;
    }

    static void write(CellRecords records, OutputStream out) throws IOException {
        int cellCount = records.cellCount();
        out.write(LittleEndian.bytesOf(maskBytes(cellCount)));
        out.write(Arrays.copyOf(BitSet.valueOf(records.mask()).toByteArray(), maskBytes(cellCount)));
        records.writeTo(out);
    }
}
