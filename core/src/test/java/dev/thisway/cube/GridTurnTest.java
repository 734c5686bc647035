package dev.thisway.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTurnTest {
    /** Sizes below and across a tile's edge, flat and empty ones, and one large enough for threads. */
    @ParameterizedTest
    @CsvSource({"3,2,4", "1,1,1", "1,5,1", "7,1,1", "1,1,9", "0,3,2", "16,8,24", "19,27,10", "300,3,259", "131,127,129"
    })
    void everyCellLandsOnItsImage(int x, int y, int z) {
        for (Grid.Order order : Grid.Order.values()) {
            Grid grid = new Grid(new Size(x, y, z), order);
            int[] ints = IntStream.range(0, grid.cellCount()).toArray();
            for (Orientation o : Orientation.all()) {
                GridTurn turn = GridTurn.of(grid, o);
                int[] expected = cellByCell(grid, o);
                assertThat(Arrays.mismatch(turn.apply(ints), expected)).isEqualTo(-1);
                assertThat(Arrays.mismatch(turn.apply(shorts(ints)), shorts(expected)))
                        .isEqualTo(-1);
                assertThat(Arrays.mismatch(turn.apply(bytes(ints)), bytes(expected)))
                        .isEqualTo(-1);
            }
        }
    }

    /** The source index that belongs at each target index. An index is linear in the cell, so four cells fix it. */
    private static int[] cellByCell(Grid grid, Orientation o) {
        Size size = grid.size();
        Size turned = o.apply(size);
        int[] index = new int[4];
        Cell[] probes = {new Cell(1, 0, 0), new Cell(0, 1, 0), new Cell(0, 0, 1), Cell.ORIGIN};
        for (int i = 0; i < 4; i++) {
            Cell c = o.applyWithin(size, probes[i]);
            index[i] = flat(grid.order(), turned, c.x(), c.y(), c.z());
        }
        int[] moved = new int[grid.cellCount()];
        for (int z = 0; z < size.z(); z++) {
            for (int y = 0; y < size.y(); y++) {
                for (int x = 0; x < size.x(); x++) {
                    int to = index[3]
                            + x * (index[0] - index[3])
                            + y * (index[1] - index[3])
                            + z * (index[2] - index[3]);
                    moved[to] = flat(grid.order(), size, x, y, z);
                }
            }
        }
        return moved;
    }

    private static int flat(Grid.Order order, Size size, int x, int y, int z) {
        return switch (order) {
            case XYZ -> x + size.x() * (y + size.y() * z);
            case XZY -> x + size.x() * (z + size.z() * y);
            case YXZ -> y + size.y() * (x + size.x() * z);
            case YZX -> y + size.y() * (z + size.z() * x);
            case ZXY -> z + size.z() * (x + size.x() * y);
            case ZYX -> z + size.z() * (y + size.y() * x);
        };
    }

    private static short[] shorts(int[] ints) {
        short[] shorts = new short[ints.length];
        for (int i = 0; i < ints.length; i++) {
            shorts[i] = (short) ((ints[i] * 0x9E3779B1) >>> 16);
        }
        return shorts;
    }

    private static byte[] bytes(int[] ints) {
        byte[] bytes = new byte[ints.length];
        for (int i = 0; i < ints.length; i++) {
            bytes[i] = (byte) ((ints[i] * 0x9E3779B1) >>> 24);
        }
        return bytes;
    }

    @Test
    void singleIndexesGoWhereTheArraysGo() {
        Grid grid = new Grid(new Size(3, 2, 4), Grid.Order.XZY);
        for (Orientation o : Orientation.all()) {
            GridTurn turn = GridTurn.of(grid, o);
            int[] moved = turn.apply(IntStream.range(0, 24).toArray());
            for (int i = 0; i < 24; i++) {
                assertThat(moved[turn.applyToIndex(i)]).isEqualTo(i);
            }
        }
    }

    @Test
    void aWrongLengthIsRefused() {
        GridTurn turn = GridTurn.of(new Grid(new Size(3, 2, 4), Grid.Order.XYZ), Orientation.IDENTITY);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> turn.apply(new byte[23]))
                .withMessage("3 x 2 x 4 needs 24 cells, got 23");
    }
}
