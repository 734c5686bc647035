package dev.thisway.build.sevendays;

import dev.thisway.build.io.LittleEndian;
import dev.thisway.cube.Grid;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Size;
import java.util.Arrays;
import java.util.Optional;

/**
 * Turns an {@code .ins} file, which marks the cells that are indoors. After a version byte and a count, version 1 has
 * three bytes of coordinates for each such cell, and version 2 has a bit for every cell. The editor works it out anew
 * at every save, so one that does not fit is no reason to refuse the prefab.
 */
final class IndoorCells {
    private static final int HEADER = 5;
    private static final int LARGEST_COORDINATE = 255;

    private IndoorCells() {}

    /** Returns the turned file, or nothing if it does not fit the prefab. */
    static Optional<byte[]> turned(byte[] file, Grid grid, GridTurn turn) {
        long count = file.length < HEADER ? -1 : LittleEndian.view(file).getInt(1);
        if (count == 0) {
            return Optional.of(file);
        }
        if (count > 0 && file[0] == 1 && HEADER + 3 * count <= file.length) {
            return turnedList(file, (int) count, grid.size(), turn);
        }
        boolean fitsMask = count >= (grid.cellCount() + 7) / 8 && count <= grid.cellCount() / 8 + 1;
        if (fitsMask && file[0] == 2 && HEADER + count <= file.length) {
            return Optional.of(turnedBits(file, (int) count, grid.cellCount(), turn));
        }
        return Optional.empty();
    }

    private static Optional<byte[]> turnedList(byte[] file, int count, Size size, GridTurn turn) {
        byte[] turned = file.clone();
        Size target = turn.target().size();
        for (int at = HEADER; at < HEADER + 3 * count; at += 3) {
            if (!turnTriple(turned, at, size, turn, target)) {
                return Optional.empty();
            }
        }
        return Optional.of(turned);
    }

    private static boolean turnTriple(byte[] list, int at, Size size, GridTurn turn, Size target) {
        int x = list[at] & 0xFF;
        int y = list[at + 1] & 0xFF;
        int z = list[at + 2] & 0xFF;
        if (x >= size.x() || y >= size.y() || z >= size.z()) {
            return false;
        }
        int cell = turn.applyToIndex(x + size.x() * (y + size.y() * z));
        x = cell % target.x();
        y = cell / target.x() % target.y();
        z = cell / target.x() / target.y();
        list[at] = (byte) x;
        list[at + 1] = (byte) y;
        list[at + 2] = (byte) z;
        return (x | y | z) <= LARGEST_COORDINATE;
    }

    private static byte[] turnedBits(byte[] file, int length, int cellCount, GridTurn turn) {
        byte[] turned = file.clone();
        Arrays.fill(turned, HEADER, HEADER + length, (byte) 0);
        for (int i = 0; i < length; i++) {
            if (file[HEADER + i] != 0) {
                turnByte(file[HEADER + i] & 0xFF, 8 * i, cellCount, turn, turned);
            }
        }
        return turned;
    }

    private static void turnByte(int marks, int firstCell, int cellCount, GridTurn turn, byte[] turned) {
        for (int bits = marks; bits != 0; bits &= bits - 1) {
            int cell = firstCell + Integer.numberOfTrailingZeros(bits);
            int image = cell < cellCount ? turn.applyToIndex(cell) : cell;
            turned[HEADER + image / 8] |= (byte) (1 << (image % 8));
        }
    }
}
