package dev.thisway.bulk;

import java.util.Arrays;

/**
 * How matrices for column vectors lie in memory, column after column. A matrix for row vectors that is stored row after
 * row, as in XNA and Direct3D, has the same numbers in the same places.
 */
public enum MatrixLayout {
    /** Nine numbers, with no position. */
    COLUMNS_3X3(3, 9),
    /** Twelve numbers: the three axes, then the position. JOML's {@code Matrix4x3d} writes this. */
    COLUMNS_3X4(3, 12),
    /** Sixteen numbers, as in OpenGL and glTF. The bottom row is written as 0, 0, 0, 1, and is not read. */
    COLUMNS_4X4(4, 16);

    private final int rows;
    private final int span;

    MatrixLayout(int rows, int span) {
        this.rows = rows;
        this.span = span;
    }

    /** The components of a {@code Matrix3} are listed by rows. */
    Interleaved axesIn(Memory memory) {
        int[] places = new int[9];
        for (int component = 0; component < places.length; component++) {
            places[component] = component % 3 * rows + component / 3;
        }
        return memory.holding("matrices", span, places);
    }

    Interleaved positionsIn(Memory memory) {
        if (this == COLUMNS_3X3) {
            throw new IllegalArgumentException("frames need a layout with a position, got " + this);
        }
        return memory.holding("matrices", span, 3 * rows, 3 * rows + 1, 3 * rows + 2);
    }

    /** Returns each number of the bottom row, which a layout of three rows does not have. */
    Interleaved[] bottomRowIn(Memory memory) {
        Interleaved[] row = new Interleaved[rows == 4 ? 4 : 0];
        Arrays.setAll(row, column -> memory.holding("matrices", span, 4 * column + 3));
        return row;
    }
}
