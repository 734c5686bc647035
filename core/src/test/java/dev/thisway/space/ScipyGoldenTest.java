package dev.thisway.space;

import static dev.thisway.space.Angle.ofRadians;
import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.columns;
import static dev.thisway.space.Close.list;
import static dev.thisway.space.Close.matrix;
import static dev.thisway.space.Close.quaternion;
import static dev.thisway.space.Close.vec;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.testing.Shared;
import dev.thisway.testing.Shared.Row;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Against values that SciPy computed. */
class ScipyGoldenTest {
    private static final double TOLERANCE = 1e-14;

    @Test
    void eulerAnglesInAllSequences() {
        for (Row row : Shared.table("engines/golden/scipy_euler.csv")) {
            EulerOrder order = EulerOrder.valueOf((row.text("frame") + "_" + row.text("seq")).toUpperCase(Locale.ROOT));
            double[] given = columns(row, "a", "1 2 3");
            Rotation rotation =
                    Rotation.fromEuler(order, ofRadians(given[0]), ofRadians(given[1]), ofRadians(given[2]));
            assertClose(rotation, quaternion(row, "q"), TOLERANCE);
            assertClose(rotation.toMatrix(), matrix(row), TOLERANCE);
            assertClose(Rotation.fromMatrix(matrix(row)), quaternion(row, "q"), TOLERANCE);

            EulerAngles back = Rotation.from(quaternion(row, "q")).toEuler(order);
            assertClose(back.toRotation(), quaternion(row, "q"), 4e-15);
            if (List.of("random", "unwrapped").contains(row.text("case"))) {
                double[] radians = {
                    back.first().radians(),
                    back.second().radians(),
                    back.third().radians()
                };
                assertClose(radians, columns(row, "back", "1 2 3"), 1e-13);
            } else if (row.text("case").equals("lock")) {
                assertThat(order.isIntrinsic() ? back.third() : back.first()).isEqualTo(Angle.ZERO);
            }
        }
    }

    @Test
    void rotationVectors() {
        for (Row row : Shared.table("engines/golden/scipy_rotvec.csv")) {
            Rotation rotation = Rotation.fromRotationVector(vec(row, "r"));
            double angle = row.number("angle");
            assertClose(rotation, quaternion(row, "q"), TOLERANCE);
            assertClose(rotation.toMatrix(), matrix(row), TOLERANCE);
            assertClose(rotation.apply(vec(row, "p")), vec(row, "rotated_p"), 2 * TOLERANCE);
            assertThat(rotation.angle().radians()).isCloseTo(angle, within(TOLERANCE));
            Vec3 back = rotation.toRotationVector();
            boolean otherHalfTurnAxis = Math.PI - angle < TOLERANCE && back.dot(vec(row, "back_r")) < 0;
            assertClose(otherHalfTurnAxis ? back.negated() : back, vec(row, "back_r"), TOLERANCE);
        }
    }

    @Test
    void slerpProductAndAngleBetween() {
        for (Row row : Shared.table("engines/golden/scipy_slerp.csv")) {
            Rotation a = Rotation.from(quaternion(row, "a_q"));
            Rotation b = Rotation.from(quaternion(row, "b_q"));
            assertClose(a.slerp(b, row.number("t")), quaternion(row, "slerp_q"), TOLERANCE);
            assertClose(b.then(a), quaternion(row, "a_times_b_q"), TOLERANCE);
            assertThat(a.angleTo(b).radians()).isCloseTo(row.number("angle_between"), within(TOLERANCE));
        }
    }

    @Test
    void weightedMeans() {
        for (Row row : Shared.table("engines/golden/scipy_mean.csv")) {
            double[] q = list(row, "quats_xyzw");
            List<Rotation> rotations = IntStream.range(0, row.integer("n"))
                    .mapToObj(i -> Rotation.ofXyzw(q[4 * i], q[4 * i + 1], q[4 * i + 2], q[4 * i + 3]))
                    .toList();
            assertClose(Rotation.mean(rotations, list(row, "weights")), quaternion(row, "mean_q"), TOLERANCE);
        }
    }

    @Test
    void bestFits() {
        for (Row row : Shared.table("engines/golden/scipy_align.csv")) {
            Rotation fit = Rotation.bestFit(vectors(row, "from_xyz"), vectors(row, "to_xyz"), list(row, "weights"));
            assertClose(fit, quaternion(row, "q"), TOLERANCE);
        }
    }

    private static List<Vec3> vectors(Row row, String column) {
        double[] numbers = list(row, column);
        return IntStream.range(0, row.integer("n"))
                .mapToObj(i -> vec(numbers, 3 * i))
                .toList();
    }
}
