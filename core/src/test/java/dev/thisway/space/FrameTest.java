package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Angle.ofRadians;
import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FrameTest {
    private static final Rotation QUARTER_ABOUT_Z = Rotation.about(Axis.Z, ofDegrees(90));
    private static final Frame FRAME = Frame.of(new Vec3(10, 20, 30), QUARTER_ABOUT_Z);
    private static final Vec3 POINT = new Vec3(1, 2, 3);

    private final Random random = new Random(3);

    @Test
    void pointsMoveAndDirectionsOnlyTurn() {
        assertThat(FRAME.pointToWorld(POINT)).isEqualTo(new Vec3(8, 21, 33));
        assertThat(FRAME.pointToLocal(new Vec3(8, 21, 33))).isEqualTo(POINT);
        assertThat(FRAME.directionToWorld(POINT)).isEqualTo(new Vec3(-2, 1, 3));
        assertThat(FRAME.directionToLocal(new Vec3(-2, 1, 3))).isEqualTo(POINT);
        assertThat(FRAME.inverse()).isEqualTo(Frame.of(new Vec3(-20, 10, -30), QUARTER_ABOUT_Z.inverse()));
        assertThat(Frame.turningAbout(POINT, QUARTER_ABOUT_Z).pointToWorld(new Vec3(2, 2, 3)))
                .isEqualTo(new Vec3(1, 3, 3));
    }

    @Test
    void thenAppliesItsReceiverFirst() {
        for (int i = 0; i < 200; i++) {
            Frame a = randomFrame();
            Frame b = randomFrame();
            assertClose(a.then(b).pointToWorld(POINT), b.pointToWorld(a.pointToWorld(POINT)), 1e-14);
            assertThat(a.then(b).relativeTo(b).isCloseTo(a, 1e-14, ofRadians(2e-15)))
                    .isTrue();
            assertThat(a.isCloseTo(a.withRotation(b.rotation()), 1, ofDegrees(1)))
                    .isFalse();
            assertThat(a.isCloseTo(a.withPosition(Vec3.ZERO), 1, ofDegrees(1))).isFalse();
        }
    }

    @Test
    void staysRigidUnderFeedback() {
        Frame step = randomFrame();
        Frame frame = randomFrame();
        for (int i = 0; i < 10_000; i++) {
            frame = frame.then(frame.inverse().then(step).then(frame)).withPosition(POINT);
            assertClose(frame.matrix().transposed().times(frame.matrix()), Matrix3.IDENTITY, 1e-12);
        }
    }

    @Test
    void lerpMovesStraightAndTurnsEvenly() {
        Frame third = Frame.IDENTITY.lerp(FRAME, 1.0 / 3);
        assertClose(third.position(), new Vec3(10.0 / 3, 20.0 / 3, 10), 1e-14);
        assertClose(third.directionToWorld(Vec3.X), new Vec3(Math.sqrt(0.75), 0.5, 0), 1e-15);
        assertThat(Frame.IDENTITY.lerp(FRAME, 1)).isEqualTo(FRAME).hasSameHashCodeAs(FRAME);
    }

    @Test
    void transformsScaleThenTurnThenMove() {
        Transform transform = Transform.from(FRAME).withScale(new Vec3(2, -3, 4));
        assertThat(transform.pointToWorld(POINT)).isEqualTo(new Vec3(16, 22, 42));
        assertThat(transform.pointToLocal(new Vec3(16, 22, 42))).isEqualTo(POINT);
    }

    @Test
    void aMirrorKeepsTheAxisThatWasNegated() {
        Rotation slight = Rotation.fromAxisAngle(POINT, ofDegrees(30));
        for (Axis axis : Axis.values()) {
            Vec3 scale = Matrix3.from(Orientation.mirror(axis)).times(POINT);
            Transform parts = new Transform(POINT, slight, scale).toAffine().decompose();
            assertClose(parts.scale(), scale, 1e-15);
            assertClose(parts.rotation(), slight, 1e-15);
        }
    }

    @Test
    void driftAcrossTheAxisOfATurnIsRepairedToo() {
        Frame step = Frame.of(Vec3.ZERO, Rotation.fromAxisAngle(Vec3.ONE, Angle.ofDegrees(64.75)));
        Frame frame = step;
        double worst = 0;
        for (int i = 0; i < 200_000; i++) {
            frame = frame.then(step);
            Matrix3 matrix = frame.matrix();
            worst = Math.max(worst, matrix.transposed().times(matrix).distanceTo(Matrix3.IDENTITY));
        }
        assertThat(worst).isLessThan(2e-14);
    }

    @Test
    void aProductOfTransformsDecomposesUnlessItShears() {
        Transform child = Transform.from(randomFrame()).withScale(POINT);
        Transform even = Transform.from(randomFrame()).withScale(new Vec3(2, 2, 2));
        Transform both = child.then(even).decompose();
        assertClose(both.scale(), new Vec3(2, 4, 6), 1e-14);
        assertClose(both.rotation(), child.rotation().then(even.rotation()), 2e-15);

        Transform uneven = even.withScale(POINT);
        Affine sheared = child.then(uneven);
        assertClose(sheared.pointToWorld(POINT), uneven.pointToWorld(child.pointToWorld(POINT)), 1e-13);
        assertClose(sheared.inverse().pointToWorld(sheared.pointToWorld(POINT)), POINT, 1e-13);
        assertRefused("shears", sheared::decompose);
    }

    private Frame randomFrame() {
        return Frame.of(Rotation.random(random).apply(POINT), Rotation.random(random));
    }
}
