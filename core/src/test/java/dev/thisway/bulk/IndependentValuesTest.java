package dev.thisway.bulk;

import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.columns;
import static dev.thisway.space.Close.matrix;
import static dev.thisway.space.Close.quaternion;
import static dev.thisway.space.Close.vec;

import dev.thisway.engine.AngleUnit;
import dev.thisway.space.EulerOrder;
import dev.thisway.testing.Shared;
import dev.thisway.testing.Shared.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Against values that SciPy computed. */
class IndependentValuesTest {
    private static final double TOLERANCE = 1e-14;

    @Test
    void eulerAnglesAndMatrices() {
        for (Row row : Shared.table("engines/golden/scipy_euler.csv")) {
            EulerOrder order = EulerOrder.valueOf((row.text("frame") + "_" + row.text("seq")).toUpperCase(Locale.ROOT));
            double[] radians = columns(row, "a", "1 2 3");
            EulerTriples angles = EulerTriples.wrap(Memory.of(radians), order, AngleUnit.RADIANS);
            Rotations rotations = angles.toRotations(Rotations.allocate(1));
            Matrices matrices = rotations.toMatrices(Matrices.allocate(1));
            assertClose(matrices.get(0), matrix(row), TOLERANCE);
            assertClose(matrices.toRotations(rotations).get(0), quaternion(row, "q"), TOLERANCE);
            if (row.text("case").equals("random")) {
                rotations(List.of(row), "q").toEuler(angles);
                assertClose(radians, columns(row, "back", "1 2 3"), 1e-13);
            }
        }
    }

    @Test
    void slerpAndProducts() {
        List<Row> rows = Shared.table("engines/golden/scipy_slerp.csv");
        double[] fractions = rows.stream().mapToDouble(row -> row.number("t")).toArray();
        Rotations between =
                rotations(rows, "a_q").slerp(rotations(rows, "b_q"), fractions, Rotations.allocate(rows.size()));
        Rotations products = rotations(rows, "b_q").then(rotations(rows, "a_q"), Rotations.allocate(rows.size()));
        for (int i = 0; i < rows.size(); i++) {
            assertClose(between.get(i), quaternion(rows.get(i), "slerp_q"), TOLERANCE);
            assertClose(products.get(i), quaternion(rows.get(i), "a_times_b_q"), TOLERANCE);
        }
    }

    @Test
    void turnedPoints() {
        List<Row> rows = Shared.table("engines/golden/scipy_rotvec.csv");
        Points points = Points.of(rows.stream().map(row -> vec(row, "p")).toList());
        points.turn(rotations(rows, "q"), points);
        for (int i = 0; i < rows.size(); i++) {
            assertClose(points.get(i), vec(rows.get(i), "rotated_p"), 2 * TOLERANCE);
        }
    }

    private static Rotations rotations(List<Row> rows, String prefix) {
        return Rotations.wrapXyzw(Memory.of(rows.stream()
                .flatMapToDouble(row -> Arrays.stream(columns(row, prefix, "x y z w")))
                .toArray()));
    }
}
