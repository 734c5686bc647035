package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RotationTest {
    private final Random random = new Random(2);

    @Test
    void cubeRotationsAndTheirProductsAreExact() {
        Vec3 point = new Vec3(0.1, -0.7, 1e9 / 3);
        for (Orientation a : Orientation.rotations()) {
            assertThat(Rotation.from(a).apply(point)).isEqualTo(Matrix3.from(a).times(point));
            for (Orientation b : Orientation.rotations()) {
                assertThat(Rotation.from(a).then(Rotation.from(b)).toMatrix()).isEqualTo(Matrix3.from(a.then(b)));
            }
        }
    }

    @Test
    void aLongChainOfQuarterTurnsStaysExact() {
        Orientation expected = Orientation.IDENTITY;
        Rotation rotation = Rotation.IDENTITY;
        for (int i = 0; i < 20_000; i++) {
            Axis axis = Axis.ofIndex(random.nextInt(3));
            int quarters = random.nextInt(-1000, 1000);
            expected = expected.then(Orientation.quarterTurns(axis, quarters));
            rotation = rotation.then(Rotation.about(axis, ofDegrees(90 * quarters)));
            assertThat(rotation.toMatrix()).isEqualTo(Matrix3.from(expected));
        }
    }

    @Test
    void feedbackDoesNotCompoundRounding() {
        Rotation step = Rotation.random(random);
        Rotation rotation = Rotation.random(random);
        for (int i = 0; i < 10_000; i++) {
            rotation = rotation.then(rotation.inverse().then(step).then(rotation));
            assertThat(rotation.toQuaternion().squaredLength()).isCloseTo(1, within(4e-15));
        }
    }

    @Test
    void quaternionsOfAnyLengthAndEitherSignAreOneRotation() {
        Rotation expected = Rotation.about(Axis.Z, ofDegrees(90));
        for (double size : new double[] {Double.MIN_VALUE, 1e-170, 1, -3, 1e170, Double.MAX_VALUE}) {
            assertThat(Rotation.ofXyzw(0, 0, size, size)).isEqualTo(expected).hasSameHashCodeAs(expected);
            assertThat(Rotation.fromAxisAngle(new Vec3(0, 0, Math.abs(size)), ofDegrees(90)))
                    .isEqualTo(expected);
        }
        assertThat(Rotation.ofWxyz(-0.8, 0.6, 0, 0).toQuaternion()).isEqualTo(new Quaternion(0.6, 0, 0, -0.8));
        assertThat(expected).isNotEqualTo(expected.inverse());
    }

    @Test
    void axisAndAngleHaveOneAnswerAtBothEnds() {
        assertThat(Rotation.IDENTITY.toAxisAngle()).isEqualTo(new AxisAngle(Vec3.X, Angle.ZERO));
        assertThat(Rotation.about(Axis.Y, ofDegrees(-180)).toAxisAngle())
                .isEqualTo(new AxisAngle(Vec3.Y, ofDegrees(180)));
        assertThat(Rotation.about(Axis.Y, ofDegrees(270))).hasToString("90.0 deg about (0.0, -1.0, 0.0)");
        assertThat(Rotation.fromRotationVector(new Vec3(0, 1e-300, 0))
                        .toRotationVector()
                        .y())
                .isCloseTo(1e-300, within(1e-315));
    }

    @Test
    void betweenIsAccurateFromParallelToOpposite() {
        for (int i = 0; i < 5000; i++) {
            Rotation pose = Rotation.random(random);
            double gap = Math.pow(10, -18 * random.nextDouble());
            double radians = i % 2 == 0 ? gap : Math.PI - gap;
            Vec3 from = pose.apply(Vec3.X);
            Vec3 to = pose.apply(new Vec3(Math.cos(radians), Math.sin(radians), 0));
            Rotation turn = Rotation.between(from.times(3), to.times(0.1));
            assertClose(turn.apply(from), to, 2e-15);
            assertThat(turn.angle().radians()).isCloseTo(radians, within(2e-15));
        }
    }

    @Test
    void betweenAxesIsExactAndOppositesTurnAboutY() {
        for (Direction from : Direction.values()) {
            for (Direction to : Direction.values()) {
                assertThat(Rotation.between(Vec3.from(from), Vec3.from(to)).apply(Vec3.from(from)))
                        .isEqualTo(Vec3.from(to));
            }
            assertThat(Rotation.between(Vec3.from(from), Vec3.from(from.opposite())))
                    .isEqualTo(Rotation.about(from.axis() == Axis.Y ? Axis.X : Axis.Y, ofDegrees(180)));
        }
    }

    @Test
    void lookingAlongUpHasAnAnswer() {
        for (Direction direction : Direction.values()) {
            Rotation look = Rotation.lookAlong(Vec3.from(direction), Vec3.from(direction));
            assertThat(look.apply(Vec3.Z.negated())).isEqualTo(Vec3.from(direction));
            assertThat(look.apply(Vec3.Y)).isEqualTo(direction.axis() == Axis.X ? Vec3.Y : Vec3.X);
        }
        for (int i = 0; i < 2000; i++) {
            Vec3 up = Rotation.random(random).apply(Vec3.Y);
            Vec3 direction = up.plus(Vec3.Z.times(Math.pow(10, -18 * random.nextDouble())));
            assertClose(
                    Rotation.lookAlong(direction, up).apply(Vec3.Z),
                    direction.normalized().negated(),
                    1e-15);
        }
    }

    @Test
    void slerpKeepsItsSpeedAtEveryDistance() {
        for (int i = 0; i < 5000; i++) {
            Rotation start = Rotation.random(random);
            Vec3 turn = Rotation.random(random)
                    .apply(Vec3.X)
                    .times(3.1 * Math.pow(10, -16 * Math.pow(random.nextDouble(), 2)));
            Rotation end = start.then(Rotation.fromRotationVector(turn));
            double fraction = random.nextDouble(-0.5, 1.5);
            assertClose(
                    start.slerp(end, fraction), start.then(Rotation.fromRotationVector(turn.times(fraction))), 4e-15);
            assertThat(start.slerp(end, 0)).isEqualTo(start);
            assertThat(start.slerp(end, 1)).isEqualTo(end);
        }
    }

    @Test
    void slerpAcrossAHalfTurnFollowsTheSignOfTheEnd() {
        for (int sign : new int[] {1, -1}) {
            assertClose(
                    Rotation.IDENTITY.slerp(Rotation.about(Axis.Y, ofDegrees(sign * 180)), 0.5),
                    Rotation.about(Axis.Y, ofDegrees(sign * 90)),
                    1e-15);
        }
    }

    @Test
    void randomRotationsAreUniform() {
        int count = 40_000;
        int[] nearest = new int[24];
        int withinQuarterTurn = 0;
        for (int i = 0; i < count; i++) {
            Rotation rotation = Rotation.random(random);
            CubeFit fit = rotation.nearestOrientation();
            nearest[fit.orientation().index()]++;
            withinQuarterTurn += rotation.angle().degrees() < 90 ? 1 : 0;
            assertThat(fit.remainder().degrees()).isLessThan(63);
        }
        assertThat(Arrays.stream(nearest)).allSatisfy(n -> assertThat(n).isCloseTo(count / 24, within(160)));
        assertThat((double) withinQuarterTurn / count).isCloseTo((Math.PI / 2 - 1) / Math.PI, within(0.008));
    }

    @Test
    void nearestOrientationReportsWhatIsLeft() {
        for (Orientation orientation : Orientation.rotations()) {
            CubeFit fit = Rotation.from(orientation)
                    .then(Rotation.fromAxisAngle(new Vec3(1, 2, 3), ofDegrees(44)))
                    .nearestOrientation();
            assertThat(fit.orientation()).isEqualTo(orientation);
            assertThat(fit.remainder().degrees()).isCloseTo(44, within(1e-13));
        }
    }

    @Test
    void roundingInAMatrixIsTakenOut() {
        for (int i = 0; i < 2000; i++) {
            Rotation rotation = Rotation.random(random);
            Matrix3 rounded = rotation.toMatrix().plus(Matrix3.ofRows(noise(), noise(), noise()));
            assertClose(Rotation.fromMatrix(rounded), rotation, 6e-4);
            assertClose(Rotation.fromMatrix(rounded), Fit.nearestTo(rounded), 3e-15);
        }
    }

    @Test
    void repairFindsTheRotationOfAPolarDecomposition() {
        Matrix3 stretch = new Matrix3(1.3, 0.2, -0.1, 0.2, 0.8, 0.3, -0.1, 0.3, 2);
        for (double size : new double[] {1e-200, 1, 1e200}) {
            Rotation rotation = Rotation.random(random);
            assertClose(Rotation.nearestTo(rotation.toMatrix().times(stretch).times(size)), rotation, 3e-15);
        }
    }

    @Test
    void slerpContinuesATinyArcToANanoradian() {
        Rotation start = Rotation.ofXyzw(1, 2, 3, 4);
        for (double radians = 1e-10; radians < 1; radians *= 1.1) {
            Rotation end = Rotation.about(Axis.X, Angle.ofRadians(radians)).then(start);
            Rotation far =
                    Rotation.about(Axis.X, Angle.ofRadians(1000 * radians)).then(start);
            assertClose(start.slerp(end, 1000), far, 1e-9);
        }
        Close.assertRefused("fraction must be finite and at most 1000", () -> start.slerp(start, 1001));
    }

    @Test
    void fitsThatLeaveAChoiceTakeTheSmallestTurn() {
        Rotation left = Rotation.about(Axis.Y, ofDegrees(170));
        assertClose(Rotation.mean(List.of(left, left.inverse())), Rotation.about(Axis.Y, ofDegrees(180)), 1e-15);
        assertClose(
                Rotation.mean(List.of(Rotation.about(Axis.Y, ofDegrees(90)), Rotation.about(Axis.Y, ofDegrees(-90)))),
                Rotation.IDENTITY,
                1e-15);
        for (int i = 0; i < 500; i++) {
            Vec3 from = Rotation.random(random).apply(Vec3.X);
            Vec3 to = Rotation.random(random).apply(Vec3.X);
            assertClose(Rotation.bestFit(List.of(from), List.of(to)), Rotation.between(from, to), 1e-13);
            assertClose(Rotation.bestFit(List.of(from), List.of(from.negated())).apply(from), from.negated(), 1e-14);
        }
    }

    private Vec3 noise() {
        return new Vec3(sign(), sign(), sign()).times(2e-4);
    }

    private int sign() {
        return random.nextBoolean() ? 1 : -1;
    }
}
