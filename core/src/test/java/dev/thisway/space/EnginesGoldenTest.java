package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Angle.ofRadians;
import static dev.thisway.space.Close.array;
import static dev.thisway.space.Close.assertClose;
import static dev.thisway.space.Close.assertRefused;
import static dev.thisway.space.Close.columns;
import static dev.thisway.space.Close.matrix;
import static dev.thisway.space.Close.quaternion;
import static dev.thisway.space.Close.vec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.testing.Shared;
import dev.thisway.testing.Shared.Row;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Against values that engines computed. Those that compute in floats get a wider tolerance. */
class EnginesGoldenTest {
    private static final double DOUBLES = 1e-14;
    private static final double FLOATS = 1e-6;
    private static final double SCALED_FLOATS = 5e-6;

    @Test
    void threeJsEulerAngles() {
        for (Row row : table("three_euler")) {
            assertMatches(row, byAxis("INTRINSIC_" + row.text("order"), vec(row, "e")), DOUBLES);
        }
    }

    @Test
    void blenderEulerAngles() {
        for (Row row : table("blender_euler")) {
            assertMatches(row, byAxis("EXTRINSIC_" + row.text("order"), vec(row, "e")), FLOATS);
        }
    }

    @Test
    void godotEulerAngles() {
        for (Row row : table("godot3_euler")) {
            assertMatches(row, byAxis("INTRINSIC_YXZ", vec(row, "e")), FLOATS);
        }
    }

    @Test
    void rosRollPitchYaw() {
        for (Row row : table("ros_tf2_rpy")) {
            assertMatches(row, byAxis("EXTRINSIC_XYZ", vec(columns(row, "", "roll pitch yaw"), 0)), DOUBLES);
        }
    }

    @Test
    void luantiRotations() {
        for (Row row : table("luanti_rotation")) {
            Vec3 radians = vec(columns(row, "", "pitch_x yaw_y roll_z"), 0).negated();
            assertClose(byAxis("INTRINSIC_YXZ", radians).toMatrix(), matrix(row), DOUBLES);
        }
    }

    @Test
    void unityScenes() {
        for (Row row : table("unity_published")) {
            assertClose(
                    byAxis("EXTRINSIC_ZXY", radians(vec(row, "deg_"))), quaternion(row, "q"), Math.toRadians(0.002));
        }
    }

    @Test
    void unrealTransforms() {
        for (Row row : table("unreal_published")) {
            Matrix3 expected = unrealRotation(row, "out_").toMatrix();
            if (row.text("operation").equals("axis_angle")) {
                assertClose(
                        Rotation.fromAxisAngle(vec(row, "axis_"), ofDegrees(row.number("angle_deg")))
                                .toMatrix(),
                        expected,
                        2e-6);
            } else {
                Frame a = Frame.of(vec(row, "a_"), unrealRotation(row, "a_"));
                Frame b = Frame.of(vec(row, "b_"), unrealRotation(row, "b_"));
                Frame result = row.text("operation").equals("b_child_of_a") ? b.then(a) : b.relativeTo(a);
                assertClose(result.matrix(), expected, 2e-6);
                assertClose(result.position(), vec(row, "out_"), 1e-3);
            }
        }
    }

    @Test
    void threeJsLookAt() {
        for (Row row : table("three_lookat")) {
            Vec3 eye = vec(row, "eye_");
            Vec3 target = vec(row, "target_");
            assertClose(Frame.lookAt(eye, target, Vec3.Y).rotation(), quaternion(row, "camera_q"), DOUBLES);
            assertClose(
                    Rotation.lookAlong(target.minus(eye), Vec3.Y, Direction.POS_Z, Direction.POS_Y),
                    quaternion(row, "object_q"),
                    DOUBLES);
        }
    }

    @Test
    void blenderCameras() {
        for (Row row : table("blender_camera")) {
            assertClose(Rotation.lookAlong(vec(row, "dir_"), Vec3.Z), quaternion(row, "q"), 2 * FLOATS);
        }
    }

    @Test
    void blenderExportToGltf() {
        Rotation toGltf = Rotation.about(Axis.X, ofDegrees(-90));
        for (Row row : table("blender_to_gltf")) {
            Rotation rotation = byAxis("EXTRINSIC_" + row.text("order"), vec(row, "e"));
            assertClose(toGltf.inverse().then(rotation).then(toGltf), quaternion(row, "gltf_q"), FLOATS);
            assertThat(toGltf.apply(vec(row, "t"))).isEqualTo(vec(row, "gltf_t"));
        }
    }

    @Test
    void threeJsScaledTransforms() {
        for (Row row : table("three_trs")) {
            double[] elements = columns(row, "elements", "0 1 2 4 5 6 8 9 10");
            Matrix3 expected = Matrix3.ofColumns(vec(elements, 0), vec(elements, 3), vec(elements, 6));
            assertComposesAndDecomposes(row, Rotation.from(quaternion(row, "q")), expected, DOUBLES);
        }
    }

    @Test
    void blenderScaledTransforms() {
        for (Row row : table("blender_trs")) {
            assertComposesAndDecomposes(row, Rotation.from(quaternion(row, "q")), matrix(row), SCALED_FLOATS);
        }
    }

    @Test
    void godotScaledTransforms() {
        for (Row row : table("godot3_trs")) {
            assertComposesAndDecomposes(
                    row, byAxis("INTRINSIC_YXZ", radians(vec(row, "deg_"))), matrix(row), SCALED_FLOATS);
        }
    }

    @Test
    void cubeTablesAreExactRotationsOrRefusedMirrors() {
        for (String name :
                List.of("godot_orthogonal_index", "space_engineers_orientation", "magicavoxel_rotation_byte")) {
            for (Row row : table(name)) {
                if ("-1".equals(row.cells().get("determinant"))) {
                    assertRefused("mirrors", () -> Rotation.fromMatrix(matrix(row)));
                } else {
                    CubeFit fit = Rotation.fromMatrix(matrix(row)).nearestOrientation();
                    assertThat(Matrix3.from(fit.orientation())).isEqualTo(matrix(row));
                    assertThat(fit.remainder()).isEqualTo(Angle.ZERO);
                }
            }
        }
    }

    private static void assertMatches(Row row, Rotation rotation, double tolerance) {
        assertClose(rotation, quaternion(row, "q"), tolerance);
        assertClose(rotation.toMatrix(), matrix(row), tolerance);
        assertClose(Rotation.fromMatrix(matrix(row)), quaternion(row, "q"), tolerance);
    }

    private static void assertComposesAndDecomposes(Row row, Rotation rotation, Matrix3 expected, double tolerance) {
        Vec3 position = vec(row, "t");
        assertClose(new Transform(position, rotation, vec(row, "s")).toAffine().matrix(), expected, tolerance);
        Affine affine = new Affine(position, expected);
        if (Arrays.stream(array(vec(row, "s"))).anyMatch(scale -> scale == 0)) {
            assertRefused("singular", affine::decompose);
            return;
        }
        Transform parts = affine.decompose();
        assertClose(parts.toAffine().matrix(), expected, tolerance);
        assertThat(parts.position()).isEqualTo(position);
        if (expected.determinant() > 0) {
            assertClose(parts.scale(), vec(row, "back_s"), tolerance);
            assertClose(parts.rotation(), quaternion(row, "back_q"), tolerance);
        }
    }

    private static Rotation unrealRotation(Row row, String prefix) {
        double[] degrees = columns(row, prefix, "roll pitch yaw");
        return byAxis("INTRINSIC_ZYX", radians(new Vec3(-degrees[0], -degrees[1], degrees[2])));
    }

    private static Vec3 radians(Vec3 degrees) {
        return degrees.times(Math.PI / 180);
    }

    private static Rotation byAxis(String order, Vec3 radians) {
        return EulerAngles.ofXyz(
                        EulerOrder.valueOf(order),
                        ofRadians(radians.x()),
                        ofRadians(radians.y()),
                        ofRadians(radians.z()))
                .toRotation();
    }

    private static List<Row> table(String name) {
        return Shared.table("engines/golden/" + name + ".csv");
    }
}
