package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Angle.ofRadians;
import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.EulerOrder.INTRINSIC_XYZ;
import static dev.thisway.space.EulerOrder.INTRINSIC_YXZ;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EulerTest {
    private static final double PROMISE = 4e-15;

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void roundTripHoldsAtEveryDistanceFromLock(EulerOrder order) {
        double worst = 0;
        for (int i = 0; i < 20_000; i++) {
            Rotation rotation =
                    i % 4 == 0 ? Rotation.random(random) : nearLock(order, Math.pow(10, -18 * random.nextDouble()));
            EulerAngles angles = rotation.toEuler(order);
            for (EulerAngles back : List.of(angles, rotation.toSimplestEuler(order), throughDegrees(angles))) {
                worst = Math.max(
                        worst,
                        Close.radiansBetween(
                                rotation.toQuaternion(), back.toRotation().toQuaternion()));
            }
        }
        assertThat(worst).isLessThan(PROMISE);
    }

    @ParameterizedTest
    @EnumSource
    void anglesAreInTheirUsualRanges(EulerOrder order) {
        for (int i = 0; i < 500; i++) {
            double[] degrees = degrees(Rotation.random(random).toEuler(order));
            assertThat(degrees[0]).isGreaterThan(-180).isLessThanOrEqualTo(180);
            assertThat(degrees[1] - (order.repeatsAxis() ? 90 : 0)).isBetween(-90.0, 90.0);
            assertThat(degrees[2]).isGreaterThan(-180).isLessThanOrEqualTo(180);
        }
    }

    @ParameterizedTest
    @EnumSource
    void rollIsZeroAtLockAlsoThroughAMatrix(EulerOrder order) {
        for (int i = 0; i < 1000; i++) {
            Rotation locked = nearLock(order, 0);
            for (Rotation rotation : List.of(locked, Rotation.fromMatrix(locked.toMatrix()))) {
                double[] degrees = degrees(rotation.toEuler(order));
                assertThat(degrees[order.isIntrinsic() ? 2 : 0]).isZero();
                assertThat(degrees[1] % 90).isZero();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void quarterTurnsAreExactBothWays(EulerOrder order) {
        List<Axis> axes = order.axes();
        for (int i = 0; i < 11 * 11 * 11; i++) {
            int[] quarters = {i % 11 - 5, i / 11 % 11 - 5, i / 121 - 5};
            Orientation expected = Orientation.IDENTITY;
            for (int k = 0; k < 3; k++) {
                Orientation turn = Orientation.quarterTurns(axes.get(k), quarters[k]);
                expected = order.isIntrinsic() ? turn.then(expected) : expected.then(turn);
            }
            Rotation rotation = ofDegreesIn(order, 90 * quarters[0], 90 * quarters[1], 90 * quarters[2]);
            assertThat(rotation.toMatrix()).isEqualTo(Matrix3.from(expected));
            for (EulerAngles angles : List.of(rotation.toEuler(order), rotation.toSimplestEuler(order))) {
                assertThat(angles.toRotation()).isEqualTo(rotation);
                for (double degrees : degrees(angles)) {
                    assertThat(degrees).isIn(-90.0, 0.0, 90.0, 180.0);
                }
            }
        }
    }

    @Test
    void lockGivesTheWholeTurnToYaw() {
        assertClose(
                degrees(ofDegreesIn(INTRINSIC_YXZ, 30, 90, 40).toEuler(INTRINSIC_YXZ)),
                new double[] {-10, 90, 0},
                1e-13);
        assertClose(
                degrees(ofDegreesIn(INTRINSIC_YXZ, 30, -90, 40).toEuler(INTRINSIC_YXZ)),
                new double[] {70, -90, 0},
                1e-13);
    }

    @Test
    void anglesNearLockComeBackUnlessTheCallerWidensIt() {
        Rotation near = ofDegreesIn(INTRINSIC_XYZ, 30, 89.98, 100);
        assertClose(degrees(near.toEuler(INTRINSIC_XYZ)), new double[] {30, 89.98, 100}, 1e-9);
        assertClose(degrees(near.toEuler(INTRINSIC_XYZ, ofDegrees(0.019))), new double[] {30, 89.98, 100}, 1e-9);
        assertClose(degrees(near.toEuler(INTRINSIC_XYZ, ofDegrees(0.021))), new double[] {130, 90, 0}, 1e-9);
    }

    @Test
    void simplestTripleTurnsLeast() {
        Rotation aboutFace = Rotation.about(Axis.Y, ofDegrees(180));
        assertThat(degrees(aboutFace.toEuler(INTRINSIC_XYZ))).containsExactly(180, 0, 180);
        assertThat(degrees(aboutFace.toSimplestEuler(INTRINSIC_XYZ))).containsExactly(0, 180, 0);
        assertClose(
                degrees(ofDegreesIn(INTRINSIC_XYZ, 10, 120, -5).toSimplestEuler(INTRINSIC_XYZ)),
                new double[] {10, 120, -5},
                1e-13);
    }

    @Test
    void anglesCanBeGivenAndReadByAxis() {
        EulerAngles angles = EulerAngles.ofXyz(EulerOrder.INTRINSIC_ZXY, ofDegrees(1), ofDegrees(2), ofDegrees(3));
        assertThat(degrees(angles)).containsExactly(3, 1, 2);
        assertThat(angles.about(Axis.Y)).isEqualTo(ofDegrees(2));
    }

    private Rotation nearLock(EulerOrder order, double distance) {
        double pole = (random.nextBoolean() ? Math.PI : 0) - (order.repeatsAxis() ? 0 : Math.PI / 2);
        double[] radians = {random.nextDouble(-4, 4), pole + distance, random.nextDouble(-4, 4)};
        Rotation rotation = Rotation.IDENTITY;
        for (int k = 0; k < 3; k++) {
            Rotation turn = Rotation.about(order.axes().get(k), ofRadians(radians[k]));
            rotation = order.isIntrinsic() ? turn.then(rotation) : rotation.then(turn);
        }
        return rotation;
    }

    private static Rotation ofDegreesIn(EulerOrder order, double first, double second, double third) {
        return Rotation.fromEuler(order, ofDegrees(first), ofDegrees(second), ofDegrees(third));
    }

    private static EulerAngles throughDegrees(EulerAngles angles) {
        double[] degrees = degrees(angles);
        return new EulerAngles(angles.order(), ofDegrees(degrees[0]), ofDegrees(degrees[1]), ofDegrees(degrees[2]));
    }

    private static double[] degrees(EulerAngles angles) {
        return new double[] {
            angles.first().degrees(), angles.second().degrees(), angles.third().degrees()
        };
    }
}
