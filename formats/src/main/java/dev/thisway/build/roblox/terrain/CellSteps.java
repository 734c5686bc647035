package dev.thisway.build.roblox.terrain;

import dev.thisway.cube.Cell;
import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;

/** Lists cells as steps from the one before, each as three numbers whose bytes alternate, the highest first. */
final class CellSteps {
    static final int BYTES = 3 * Integer.BYTES;

    /** Far beyond any world, and small enough that a chunk's voxels, shifted, are still numbered by ints. */
    private static final int FURTHEST = 1 << 24;

    private Cell latest = Cell.ORIGIN;

    Cell read(byte[] from, int at) throws DataFormatException {
        if (from.length - at < BYTES) {
            throw new DataFormatException("is cut short");
        }
        int[] next = {latest.x(), latest.y(), latest.z()};
        for (int axis = 0; axis < next.length; axis++) {
            for (int place = 0; place < Integer.BYTES; place++) {
                next[axis] += (from[at + 3 * place + axis] & 0xFF) << (24 - Byte.SIZE * place);
            }
            if (next[axis] > FURTHEST || next[axis] < -FURTHEST) {
                throw new DataFormatException("reaches beyond any world");
            }
        }
        latest = new Cell(next[0], next[1], next[2]);
        return latest;
    }

    void write(Cell cell, ByteArrayOutputStream out) {
        Cell step = cell.minus(latest);
        byte[] bytes = new byte[BYTES];
        for (int at = 0, bits = 24; at < BYTES; bits -= Byte.SIZE) {
            bytes[at++] = (byte) (step.x() >> bits);
            bytes[at++] = (byte) (step.y() >> bits);
            bytes[at++] = (byte) (step.z() >> bits);
        }
        out.writeBytes(bytes);
        latest = cell;
    }
}
