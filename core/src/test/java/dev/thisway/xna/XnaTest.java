package dev.thisway.xna;

import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.assertRefused;
import static dev.thisway.space.Close.columns;
import static dev.thisway.space.Close.quaternion;
import static dev.thisway.space.Close.vec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Axis;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import dev.thisway.testing.Shared;
import dev.thisway.testing.Shared.Row;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class XnaTest {
    private static final double FLOATS = 1e-6;
    private static final double SCALED_FLOATS = 5e-6;
    private static final Vec3 DEGREES = new Vec3(10, 20, 30);

    @Test
    void yawPitchRollMatchesDotNetBothWays() {
        for (Row row : Shared.table("engines/golden/dotnet_yaw_pitch_roll.csv")) {
            Vec3 radians = vec(columns(row, "", "pitch yaw roll"), 0);
            XnaMatrix expected = measured(row);
            XnaMatrix actual = EulerVectors.toMatrix(radians);
            assertClose(actual.toArray(), expected.toArray(), FLOATS);
            assertClose(actual.forward(), vec(row, "forward_"), FLOATS);
            assertClose(actual.up(), vec(row, "up_"), FLOATS);
            for (Vec3 back :
                    List.of(EulerVectors.fromMatrix(expected), EulerVectors.fromQuaternion(quaternion(row, "q")))) {
                assertClose(EulerVectors.toMatrix(back).toArray(), expected.toArray(), FLOATS);
            }
        }
    }

    @Test
    void singleAxesMatchDotNet() {
        for (Row row : Shared.table("engines/golden/dotnet_axis.csv")) {
            XnaMatrix actual = XnaMatrix.createRotation(Axis.valueOf(row.text("axis")), row.number("angle"));
            assertClose(actual.toArray(), measured(row).toArray(), FLOATS);
        }
    }

    @Test
    void decomposeMatchesDotNetOrSaysWhyNot() {
        for (Row row : Shared.table("engines/golden/dotnet_decompose.csv")) {
            XnaMatrix matrix = measured(row);
            switch (row.text("case")) {
                case "proper" -> {
                    assertClose(matrix.decompose().scale(), vec(row, "s"), SCALED_FLOATS);
                    assertClose(matrix.decompose().rotation(), quaternion(row, "q"), SCALED_FLOATS);
                }
                case "mirrored" -> {
                    assertClose(XnaMatrix.from(matrix.decompose()).toArray(), matrix.toArray(), SCALED_FLOATS);
                    assertRefused("must not mirror", () -> EulerVectors.fromMatrix(matrix));
                }
                case "zero_scale" -> assertRefused("singular", matrix::decompose);
                default -> assertRefused("shears", matrix::decompose);
            }
        }
    }

    @Test
    void rollComesBackWhateverTheScale() {
        for (Vec3 degrees : List.of(DEGREES, new Vec3(10, 20, 120))) {
            XnaMatrix world = XnaMatrix.createScale(new Vec3(2, 3, 4))
                    .times(EulerVectors.toMatrix(EulerVectors.toRadians(degrees)))
                    .times(XnaMatrix.createTranslation(Vec3.ONE));
            assertClose(EulerVectors.toDegrees(EulerVectors.fromMatrix(world)), degrees, 1e-13);
            assertThat(world.transform(Vec3.ZERO)).isEqualTo(Vec3.ONE);
        }
    }

    @Test
    void degreesOfATransformAreSetAndRead() {
        Transform scaled = Transform.IDENTITY.withScale(DEGREES).withPosition(Vec3.X);
        Transform turned = EulerVectors.withRotationDegrees(scaled, DEGREES);
        assertClose(turned.rotation(), Rotation.ofXyzw(0.127679, 0.144878, 0.239298, 0.951549), 2e-6);
        assertThat(turned.withRotation(Rotation.IDENTITY)).isEqualTo(scaled);
        assertClose(readBack(90, 30, 40), new Vec3(90, -10, 0), 1e-13);
        assertClose(readBack(-90, 30, 40), new Vec3(-90, 70, 0), 1e-13);
        assertClose(readBack(100, 0, 0), new Vec3(80, 180, 180), 1e-13);
    }

    @Test
    void angleToPointsForward() {
        Vec3 way = new Vec3(-3, 4, 12);
        Vec3 angles = EulerVectors.angleTo(Vec3.ONE, Vec3.ONE.plus(way));
        assertClose(angles, new Vec3(Math.asin(4.0 / 13), Math.atan2(3, -12), 0), 1e-15);
        assertClose(EulerVectors.toMatrix(angles).forward(), way.dividedBy(13), 1e-15);
        assertThat(EulerVectors.toDegrees(EulerVectors.angleTo(Vec3.ZERO, Vec3.Y)))
                .isEqualTo(new Vec3(90, 0, 0));
    }

    @Test
    void badInputIsNamed() {
        assertRefused("target must differ", () -> EulerVectors.angleTo(Vec3.X, Vec3.X));
        assertRefused("pitch must be finite", () -> XnaMatrix.createFromYawPitchRoll(0, Double.NaN, 0));
        assertRefused("16 numbers, got 9", () -> XnaMatrix.of(new double[9]));
        assertRefused("no projection", () -> XnaMatrix.of(new double[16]));
    }

    private static Vec3 readBack(double pitch, double yaw, double roll) {
        return EulerVectors.rotationDegrees(
                EulerVectors.withRotationDegrees(Transform.IDENTITY, new Vec3(pitch, yaw, roll)));
    }

    /** Elements that the table leaves out are those of the identity. */
    private static XnaMatrix measured(Row row) {
        double[] elements = new double[16];
        Arrays.setAll(
                elements,
                i -> Double.parseDouble(
                        row.cells().getOrDefault("M" + (i / 4 + 1) + (i % 4 + 1), i % 5 == 0 ? "1" : "0")));
        return XnaMatrix.of(elements);
    }
}
