package dev.thisway.build.sevendays;

import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Orientation;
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
    static Optional<byte[]> turned(byte[] file, Grid grid, Orientation turn) {
        long count = file.length < HEADER ? -1 : LittleEndian.view(file).getInt(1);
        if (count == 0) {
            return Optional.of(file);
        }
        if (count > 0 && file[0] == 1 && HEADER + 3 * count <= file.length) {
            return turnedList(file, (int) count, grid.size(), turn);
        }
        boolean fitsMask = count >= (grid.cellCount() + 7) / 8 && count <= grid.cellCount() / 8 + 1;
        if (fitsMask && file[0] == 2 && HEADER + count <= file.length) {
            return Optional.of(turnedBits(file, (int) count, grid.cellCount(), GridTurn.of(grid, turn)));
        }
        return Optional.empty();
    }

    private static Optional<byte[]> turnedList(byte[] file, int count, Size size, Orientation turn) {
        byte[] turned = file.clone();
        Box box = Box.of(size);
        BoxTurn within = BoxTurn.within(turn, box);
        for (int at = HEADER; at < HEADER + 3 * count; at += 3) {
            if (!turnCell(turned, at, box, within)) {
                return Optional.empty();
            }
        }
        return Optional.of(turned);
    }

    /** Returns whether the cell lies in the prefab, and its image fits into three bytes. */
    private static boolean turnCell(byte[] list, int at, Box box, BoxTurn turn) {
        Cell cell = new Cell(list[at] & 0xFF, list[at + 1] & 0xFF, list[at + 2] & 0xFF);
        Cell image = turn.apply(cell);
        list[at] = (byte) image.x();
        list[at + 1] = (byte) image.y();
        list[at + 2] = (byte) image.z();
        return box.contains(cell) && (image.x() | image.y() | image.z()) <= LARGEST_COORDINATE;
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
