package dev.thisway.build.grid;

import dev.thisway.build.Place;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;

/** Where each element of a build's arrays lies in space. Under a turn the lowest corner of the bounds stays put. */
public sealed interface Layout {
    int cellCount();

    Box bounds();

    Cell cellAt(int index);

    default Place placeOf(int index) {
        return Place.of(cellAt(index));
    }

    Layout turned(Orientation turn);

    /** Returns an array with one element a cell, in the order of the turned layout. It may be the same array. */
    byte[] move(byte[] cells, Orientation turn);

    /** Returns an array with one element a cell, in the order of the turned layout. It may be the same array. */
    short[] move(short[] cells, Orientation turn);

    /** Every cell of a box. */
    record Dense(Grid grid) implements Layout {
        @Override
        public int cellCount() {
            return grid.cellCount();
        }

        @Override
        public Box bounds() {
            return Box.of(grid.size());
        }

        @Override
        public Cell cellAt(int index) {
            return grid.cellAt(index);
        }

        @Override
        public Dense turned(Orientation turn) {
            return new Dense(GridTurn.of(grid, turn).target());
        }

        @Override
        public byte[] move(byte[] cells, Orientation turn) {
            return GridTurn.of(grid, turn).apply(cells);
        }

        @Override
        public short[] move(short[] cells, Orientation turn) {
            return GridTurn.of(grid, turn).apply(cells);
        }
    }

    /** A list of cells, however far apart. A turn changes their positions and keeps their order. */
    final class Sparse implements Layout {
        /** Keeps any turn of the bounds within an int. */
        public static final int FARTHEST = 500_000_000;

        private final int[] xyz;
        private final Box bounds;

        /** Takes over an array of three coordinates a cell. */
        public Sparse(int[] xyz) {
            this.xyz = xyz;
            int[] min = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
            int[] max = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
            for (int axis = 0; axis < 3; axis++) {
                for (int i = axis; i < xyz.length; i += 3) {
                    min[axis] = Math.min(min[axis], xyz[i]);
                    max[axis] = Math.max(max[axis], xyz[i]);
                }
            }
            this.bounds = xyz.length == 0
                    ? Box.of(new Size(0, 0, 0))
                    : Box.spanning(new Cell(min[0], min[1], min[2]), new Cell(max[0], max[1], max[2]));
        }

        @Override
        public int cellCount() {
            return xyz.length / 3;
        }

        @Override
        public Box bounds() {
            return bounds;
        }

        @Override
        public Cell cellAt(int index) {
            return new Cell(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
        }

        @Override
        public Sparse turned(Orientation turn) {
            Cell shift = BoxTurn.within(turn, bounds).shift();
            int[] turned = new int[xyz.length];
            for (Axis from : Axis.values()) {
                Axis to = turn.apply(from.positive()).axis();
                int sign = turn.element(to, from);
                int offset = shift.along(to);
                for (int i = from.index(), j = to.index(); i < xyz.length; i += 3, j += 3) {
                    turned[j] = sign * xyz[i] + offset;
                }
            }
            return new Sparse(turned);
        }

        @Override
        public byte[] move(byte[] cells, Orientation turn) {
            return cells;
        }

        @Override
        public short[] move(short[] cells, Orientation turn) {
            return cells;
        }
    }
}
