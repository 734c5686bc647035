package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.cube.Axis;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The small sums of game code. */
class EverydayTest {
    private static final Angle ROUNDING = ofDegrees(1e-11);

    @Test
    void vectorsHaveAnglesDistancesAndProjections() {
        Vec3 v = new Vec3(3, 4, 12);
        assertThat(v.distanceTo(new Vec3(0, 0, 12))).isEqualTo(5);
        assertThat(v.projectedOnto(new Vec3(0, -7, 0))).isEqualTo(new Vec3(0, 4, 0));
        assertThat(v.projectedOntoPlane(new Vec3(0, 0, 2))).isEqualTo(new Vec3(3, 4, 0));
        assertThat(Vec3.X.angleTo(new Vec3(-1, 1, 0)).degrees()).isCloseTo(135, within(1e-12));
        assertThat(Vec3.X.angleTo(new Vec3(1, 1e-12, 0)).radians()).isCloseTo(1e-12, within(1e-26));
        assertThat(Vec3.X.angleTo(new Vec3(0, -1, 9), Vec3.Z).degrees()).isEqualTo(-90);
        assertThat(Vec3.X.angleTo(Vec3.X.negated(), Vec3.Z).degrees()).isEqualTo(180);
        assertThat(Vec3.X.angleTo(Vec3.Z, Vec3.Z)).isEqualTo(Angle.ZERO);
    }

    @Test
    void aLimitedTurnGoesTheShortWayAndArrives() {
        Rotation target = Rotation.about(Axis.Y, ofDegrees(-100));
        Rotation step = Rotation.IDENTITY.turnedTowards(target, ofDegrees(60));
        assertThat(step.isCloseTo(Rotation.about(Axis.Y, ofDegrees(-60)), ROUNDING))
                .isTrue();
        assertThat(step.turnedTowards(target, ofDegrees(60))).isSameAs(target);
        Aim aim = new Aim(ofDegrees(170), ofDegrees(0))
                .turnedTowards(new Aim(ofDegrees(-175), ofDegrees(-40)), ofDegrees(20), ofDegrees(5));
        assertThat(aim).isEqualTo(new Aim(ofDegrees(185), ofDegrees(-5)));
    }

    @Test
    void swingAndTwistAreFoundAgain() {
        Rotation twist = Rotation.about(Axis.Y, ofDegrees(130));
        Rotation swing = Rotation.fromAxisAngle(new Vec3(1, 0, 2), ofDegrees(70));
        assertThat(twist.then(swing).twistAbout(Vec3.Y).isCloseTo(twist, ROUNDING))
                .isTrue();
        assertThat(twist.then(swing).swingOf(Vec3.Y).isCloseTo(swing, ROUNDING)).isTrue();
        assertThat(Rotation.about(Axis.X, ofDegrees(180)).twistAbout(Vec3.Y)).isEqualTo(Rotation.IDENTITY);
    }

    @Test
    void transformsBlendPartByPart() {
        Transform end = new Transform(new Vec3(4, 0, 0), Rotation.about(Axis.Z, ofDegrees(80)), new Vec3(5, 1, 1));
        Transform blend = Transform.IDENTITY.lerp(end, 0.25);
        assertThat(blend.position()).isEqualTo(Vec3.X);
        assertThat(blend.scale()).isEqualTo(new Vec3(2, 1, 1));
        assertThat(blend.rotation().isCloseTo(Rotation.about(Axis.Z, ofDegrees(20)), ROUNDING))
                .isTrue();
    }

    @Test
    void arraysOfSixteenGoInAndOut() {
        double[] rows = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0, 1};
        double[] columns = {1, 5, 9, 0, 2, 6, 10, 0, 3, 7, 11, 0, 4, 8, 12, 1};
        assertThat(Affine.fromRowMajor(rows).pointToWorld(Vec3.X)).isEqualTo(new Vec3(5, 13, 21));
        assertThat(Affine.fromRowMajor(rows).toColumnMajor()).containsExactly(columns);
        assertThat(Affine.fromColumnMajor(columns).toRowMajor()).containsExactly(rows);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Affine.fromRowMajor(columns))
                .withMessageContaining("last row");
    }

    @Test
    void anyMatrixSplitsIntoTwoTurnsAndAScale() {
        Vec3 golden = SplitMatrix.from(new Matrix3(1, 1, 0, 0, 1, 0, 0, 0, 1)).scale();
        assertThat(Math.max(golden.x(), golden.y())).isCloseTo((1 + Math.sqrt(5)) / 2, within(1e-15));
        SplitMatrix plain = SplitMatrix.from(new Matrix3(0, -3, 0, 2, 0, 0, 0, 0, 4));
        assertThat(plain)
                .isEqualTo(
                        new SplitMatrix(Rotation.about(Axis.Z, ofDegrees(90)), new Vec3(2, 3, 4), Rotation.IDENTITY));
        Random random = new Random(5);
        for (int round = 0; round < 3000; round++) {
            // Small whole numbers make many singular matrices and equal scales.
            double[] m = random.ints(9, -1, 2).asDoubleStream().toArray();
            Matrix3 matrix = new Matrix3(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8]);
            matrix = round % 2 == 0
                    ? matrix
                    : matrix.times(Rotation.random(random).toMatrix());
            assertThat(SplitMatrix.from(matrix).toMatrix().distanceTo(matrix))
                    .as("%s", matrix)
                    .isLessThan(1e-13);
        }
    }

    @ParameterizedTest
    @EnumSource(EulerOrder.class)
    void nearestAnglesFollowACurveThroughLockAndWholeTurns(EulerOrder order) {
        EulerAngles earlier = new EulerAngles(order, ofDegrees(25), ofDegrees(-10), ofDegrees(25));
        for (int step = 0; step < 150; step++) {
            // The roll rests, since at lock nothing shows how it moves.
            Angle yaw = ofDegrees(25 + 7 * step);
            Angle roll = ofDegrees(25);
            Angle middle = ofDegrees(-10 + 5 * step);
            EulerAngles curve = order.isIntrinsic()
                    ? new EulerAngles(order, yaw, middle, roll)
                    : new EulerAngles(order, roll, middle, yaw);
            earlier = curve.toRotation().toEulerNear(earlier);
            assertThat(earlier.first().degrees()).isCloseTo(curve.first().degrees(), within(1e-9));
            assertThat(earlier.second().degrees()).isCloseTo(curve.second().degrees(), within(1e-9));
            assertThat(earlier.third().degrees()).isCloseTo(curve.third().degrees(), within(1e-9));
        }
    }
}
