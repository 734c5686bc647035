package dev.thisway.cube;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks the 48 against plain integer matrices. */
class OrientationTest {
    private static int[][] matrix(Orientation o) {
        int[][] m = new int[3][3];
        for (Axis row : Axis.values()) {
            for (Axis column : Axis.values()) {
                m[row.index()][column.index()] = o.element(row, column);
            }
        }
        return m;
    }

    private static int[][] product(int[][] a, int[][] b) {
        int[][] m = new int[3][b[0].length];
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < b[0].length; j++) {
                m[i][j] = a[i][0] * b[0][j] + a[i][1] * b[1][j] + a[i][2] * b[2][j];
            }
        }
        return m;
    }

    private static List<Cell> cellsOf(Box box) {
        List<Cell> cells = new ArrayList<>();
        Grid grid = new Grid(box.size(), Grid.Order.XYZ);
        for (int i = 0; i < grid.cellCount(); i++) {
            cells.add(grid.cellAt(i).plus(box.min()));
        }
        return cells;
    }

    @Test
    void thereAre48DistinctMatricesAndHalfOfThemMirror() {
        assertThat(Orientation.all().stream().map(o -> Arrays.deepToString(matrix(o))))
                .hasSize(48)
                .doesNotHaveDuplicates();
        for (Orientation o : Orientation.all()) {
            int[][] m = matrix(o);
            int determinant = 0;
            for (int i = 0; i < 3; i++) {
                determinant +=
                        m[0][i] * (m[1][(i + 1) % 3] * m[2][(i + 2) % 3] - m[1][(i + 2) % 3] * m[2][(i + 1) % 3]);
            }
            assertThat(determinant).isEqualTo(o.isMirror() ? -1 : 1);
            assertThat(Orientation.all().get(o.index())).isEqualTo(o);
        }
        assertThat(Orientation.rotations()).hasSize(24).noneMatch(Orientation::isMirror);
    }

    @Test
    void everyPairComposesAsItsMatricesMultiply() {
        for (Orientation first : Orientation.all()) {
            for (Orientation second : Orientation.all()) {
                assertThat(matrix(first.then(second))).isDeepEqualTo(product(matrix(second), matrix(first)));
                assertThat(first.then(second).equals(Orientation.IDENTITY)).isEqualTo(second.equals(first.inverse()));
            }
        }
    }

    @Test
    void quarterTurnsAndMirrorsAreTheTextbookMatrices() {
        assertThat(matrix(Orientation.IDENTITY)).isDeepEqualTo(new int[][] {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
        assertThat(matrix(Orientation.quarterTurns(Axis.X, 1)))
                .isDeepEqualTo(new int[][] {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}});
        assertThat(matrix(Orientation.quarterTurns(Axis.Y, 5)))
                .isDeepEqualTo(new int[][] {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}});
        assertThat(matrix(Orientation.quarterTurns(Axis.Z, -3)))
                .isDeepEqualTo(new int[][] {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}});
        assertThat(Orientation.mirror(Axis.Y)).hasToString("[+x -y +z]");
    }

    @Test
    void cellsAndDirectionsAreColumnVectors() {
        for (Orientation o : Orientation.all()) {
            int[][] image = product(matrix(o), new int[][] {{2}, {-3}, {5}});
            assertThat(o.apply(new Cell(2, -3, 5))).isEqualTo(new Cell(image[0][0], image[1][0], image[2][0]));
            for (Direction d : Direction.values()) {
                assertThat(o.apply(d).toCell()).isEqualTo(o.apply(d.toCell()));
            }
        }
    }

    @Test
    void aTurnedBoxHoldsTheTurnedCells() {
        Size build = new Size(5, 7, 4);
        Box stickingOut = new Box(new Cell(-1, 2, 3), new Size(2, 3, 4));
        for (Orientation o : Orientation.all()) {
            assertThat(cellsOf(stickingOut).stream().map(o::apply))
                    .containsExactlyInAnyOrderElementsOf(cellsOf(o.apply(stickingOut)));
            assertThat(cellsOf(stickingOut).stream().map(c -> o.applyWithin(build, c)))
                    .containsExactlyInAnyOrderElementsOf(cellsOf(o.applyWithin(build, stickingOut)));
            assertThat(o.applyWithin(build, Box.of(build))).isEqualTo(Box.of(o.apply(build)));
        }
    }

    @Test
    void topAndFrontNameEachRotationOnce() {
        assertThat(Orientation.fromTopAndFront(POS_Y, NEG_Z)).isEqualTo(Orientation.IDENTITY);
        assertThat(Orientation.fromTopAndFront(POS_Y, NEG_X)).hasToString("[-z +y +x]");
        for (Orientation o : Orientation.rotations()) {
            assertThat(Orientation.fromTopAndFront(o.top(), o.front())).isEqualTo(o);
        }
    }

    @Test
    void aDiagonalMirrorExchangesTwoDirections() {
        assertThat(Orientation.mirrorExchanging(Direction.POS_X, Direction.POS_Z))
                .hasToString("[+z +y +x]");
        assertThat(Orientation.mirrorExchanging(Direction.NEG_Z, Direction.POS_Y))
                .hasToString("[+x -z -y]");
    }

    @Test
    void parallelDirectionsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Orientation.fromTopAndFront(POS_X, NEG_X));
        assertThatIllegalArgumentException().isThrownBy(() -> Orientation.ofColumns(POS_X, POS_Z, NEG_X));
    }
}
