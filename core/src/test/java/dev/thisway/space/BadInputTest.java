package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Angle.ofRadians;
import static dev.thisway.space.Close.assertRefused;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.List;
import org.junit.jupiter.api.Test;

class BadInputTest {
    private static final Rotation TURN = Rotation.IDENTITY;
    private static final Mount MOUNT = new Mount(Frame.IDENTITY, Direction.POS_Z, Axis.Y);

    @Test
    void numbersThatAreNotFiniteAreNamed() {
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            assertRefused("degrees must be finite, got " + bad, () -> ofDegrees(bad));
            assertRefused("radians must be finite", () -> ofRadians(bad));
            assertRefused("quaternion must be finite", () -> Rotation.ofXyzw(0, bad, 0, 1));
            assertRefused("fraction must be finite", () -> TURN.slerp(TURN, bad));
            assertRefused("fraction must be finite", () -> Frame.IDENTITY.lerp(Frame.IDENTITY, bad));
            assertRefused("weights must be finite", () -> Rotation.mean(List.of(TURN), new double[] {bad}));
            for (Vec3 vector : List.of(new Vec3(bad, 0, 1), new Vec3(0, bad, 1), new Vec3(1, 0, bad))) {
                assertEveryDirectionIsRefused(vector, "be finite");
                assertEveryVectorIsRefused(vector);
            }
        }
    }

    @Test
    void zeroIsNoDirection() {
        assertEveryDirectionIsRefused(Vec3.ZERO, "not be zero");
        assertRefused("quaternion must not be zero", () -> Rotation.ofXyzw(0, 0, 0, 0));
        assertRefused("target must differ", () -> Frame.lookAt(Vec3.X, Vec3.X, Vec3.Y));
        assertRefused("target must differ", () -> MOUNT.aimAt(Vec3.ZERO));
    }

    @Test
    void aMatrixThatIsNoRotationSaysWhy() {
        Matrix3 mirror = new Matrix3(
                0.86345719,
                -0.48700394,
                0.13141101,
                0.02362667,
                -0.221185,
                -0.97494563,
                -0.5038685,
                -0.84492861,
                0.1794775);
        Matrix3 flat = new Matrix3(1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertRefused("mirrors", () -> Rotation.fromMatrix(mirror));
        assertRefused("mirrors", () -> Rotation.nearestTo(mirror));
        assertRefused("mirrors", () -> Frame.fromMatrix(Vec3.ZERO, mirror));
        assertRefused("mirrors", () -> Rotation.from(Orientation.mirror(Axis.X)));
        assertRefused("shears", () -> Rotation.fromMatrix(new Matrix3(1, 0.001, 0, 0, 1, 0, 0, 0, 1)));
        assertRefused("scales", () -> Rotation.fromMatrix(Matrix3.IDENTITY.times(1.001)));
        assertRefused("singular", () -> Rotation.fromMatrix(flat));
        assertRefused("singular", () -> Rotation.fromMatrix(Matrix3.IDENTITY.times(0)));
        assertRefused("singular", () -> Rotation.nearestTo(flat));
        assertRefused("singular", () -> new Affine(Vec3.ZERO, flat).inverse());
    }

    @Test
    void fitsNeedData() {
        assertRefused("rotations must not be empty", () -> Rotation.mean(List.of()));
        assertRefused(
                "weights must be as many as rotations, 1, got 2", () -> Rotation.mean(List.of(TURN), new double[2]));
        assertRefused("weights must not all be zero", () -> Rotation.mean(List.of(TURN), new double[1]));
        assertRefused("weights must not be negative", () -> Rotation.mean(List.of(TURN), new double[] {-1}));
        assertRefused("to must have as many vectors as from", () -> Rotation.bestFit(List.of(Vec3.X), List.of()));
        assertRefused(
                "from must have a vector that is not zero",
                () -> Rotation.bestFit(List.of(Vec3.ZERO), List.of(Vec3.X)));
    }

    @Test
    void ordersAndLimitsMustMakeSense() {
        assertRefused("second axis must differ", () -> EulerOrder.intrinsic(Axis.X, Axis.X, Axis.Y));
        assertRefused(
                "three different axes",
                () -> TURN.toEuler(EulerOrder.extrinsic(Axis.Z, Axis.X, Axis.Z)).about(Axis.X));
        assertRefused("lockWithin must be", () -> TURN.toEuler(EulerOrder.INTRINSIC_XYZ, ofDegrees(-1)));
        assertRefused("front must be perpendicular", () -> new Mount(Frame.IDENTITY, Direction.NEG_Y, Axis.Y));
        assertRefused("upRange must not be negative", () -> MOUNT.pitchLimits(Angle.ZERO, ofDegrees(-1), Angle.ZERO));
        assertRefused("min must be at most max", () -> new PitchLimits(ofDegrees(1), Angle.ZERO));
    }

    private static void assertEveryDirectionIsRefused(Vec3 bad, String rule) {
        assertRefused("axis must " + rule, () -> Rotation.fromAxisAngle(bad, Angle.ZERO));
        assertRefused("from must " + rule, () -> Rotation.between(bad, Vec3.X));
        assertRefused("to must " + rule, () -> Rotation.between(Vec3.X, bad));
        assertRefused("direction must " + rule, () -> Rotation.lookAlong(bad, Vec3.Y));
        assertRefused("up must " + rule, () -> Rotation.lookAlong(Vec3.X, bad));
        assertRefused("up must " + rule, () -> Frame.lookAt(Vec3.ZERO, Vec3.X, bad));
        assertRefused("direction must " + rule, () -> MOUNT.aimAlong(bad));
    }

    private static void assertEveryVectorIsRefused(Vec3 bad) {
        assertRefused("vector must be finite", () -> TURN.apply(bad));
        assertRefused("rotation vector must be finite", () -> Rotation.fromRotationVector(bad));
        assertRefused("matrix must be finite", () -> Rotation.fromMatrix(Matrix3.ofDiagonal(bad)));
        assertRefused("matrix must be finite", () -> Rotation.nearestTo(Matrix3.ofDiagonal(bad)));
        assertRefused("to must be finite", () -> Rotation.bestFit(List.of(Vec3.X), List.of(bad)));
        assertRefused("position must be finite", () -> Frame.of(bad, TURN));
        assertRefused("eye must be finite", () -> Frame.lookAt(bad, Vec3.X, Vec3.Y));
        assertRefused("target must be finite", () -> Frame.lookAt(Vec3.X, bad, Vec3.Y));
        assertRefused("point must be finite", () -> Frame.IDENTITY.pointToWorld(bad));
        assertRefused("point must be finite", () -> Frame.IDENTITY.pointToLocal(bad));
        assertRefused("direction must be finite", () -> Frame.IDENTITY.directionToWorld(bad));
        assertRefused("direction must be finite", () -> Frame.IDENTITY.directionToLocal(bad));
        assertRefused("scale must be finite", () -> Transform.IDENTITY.withScale(bad));
    }
}
