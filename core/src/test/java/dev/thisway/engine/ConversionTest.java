package dev.thisway.engine;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Y;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;
import static dev.thisway.engine.AngleUnit.DEGREES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.thisway.cube.Direction;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversionTest {
    private static final Vec3 POINT = new Vec3(1, 2, 3);
    private static final Rotation TILT = Engine.UNITY.euler().toRotation(new Vec3(10, 20, 30), DEGREES);

    private final Random random = new Random(1);

    private static List<Conversion> everyPair() {
        List<Conversion> all = new ArrayList<>();
        for (Engine from : Engine.all()) {
            for (Engine to : Engine.all()) {
                for (Keep keep : Keep.values()) {
                    all.add(from.to(to).keeping(keep));
                }
            }
        }
        return all;
    }

    private Vec3 anyVector() {
        return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    private static void assertNear(Vec3 actual, Vec3 expected, double tolerance) {
        assertThat(actual.minus(expected).length())
                .as("%s against %s", actual, expected)
                .isLessThanOrEqualTo(tolerance);
    }

    /** The angles are by axis, so Unreal's are roll, pitch, yaw. */
    @ParameterizedTest
    @CsvSource({
        "godot,     1, 2, -3,      -10, -20, 30",
        "xna,       1, 2, -3,      -10, -20, 30",
        "threejs,   1, 2, -3,      -10.627584, -19.683498, 26.383558",
        "unreal,    300, 100, 200, -30, -10, 20",
        "ros,       3, -1, 2,      -30, 10, -20",
        "blender,   1, 3, 2,       -11.508393, -29.498704, -14.274895",
        "luanti,    1, 2, 3,       -10, -20, -30",
        "minecraft, -1, 2, 3,      10, 20, -30",
        "roblox,    3.5714286, 7.1428571, -10.7142857, -10, -20, 30",
        "source,    118.1102362, -39.3700787, 78.7401575, -30, 10, -20"
    })
    void unityToOthers(String name, double x, double y, double z, double rx, double ry, double rz) {
        Conversion conversion = Engine.UNITY.to(Engine.parse(name));
        assertNear(conversion.convertPosition(POINT), new Vec3(x, y, z), 1e-6);
        assertNear(conversion.to().euler().toAngles(conversion.convert(TILT), DEGREES), new Vec3(rx, ry, rz), 1e-6);
    }

    @Test
    void thereAndBackIsTheIdentityForEveryPair() {
        for (Conversion plain : everyPair()) {
            Conversion back = plain.to().to(plain.from()).keeping(plain.kept());
            Transform original = new Transform(anyVector(), Rotation.random(random), anyVector());
            assertThat(back.convert(plain.convert(original.rotation()))).isEqualTo(original.rotation());
            for (Transform returned : List.of(
                    back.convert(plain.convert(original)),
                    plain.forCameras().inverse().convert(plain.forCameras().convert(original)))) {
                assertNear(returned.position(), original.position(), 1e-14);
                assertThat(returned.rotation().angleTo(original.rotation()).radians())
                        .isLessThan(1e-15);
                assertThat(returned.scale()).isEqualTo(original.scale());
            }
        }
    }

    @Test
    void aConvertedTransformMovesConvertedPointsAsTheOriginalDid() {
        for (Conversion conversion : everyPair()) {
            Transform original = new Transform(anyVector(), Rotation.random(random), anyVector());
            Vec3 point = anyVector();
            assertNear(
                    conversion.convert(original).pointToWorld(conversion.convertPosition(point)),
                    conversion.convertPosition(original.pointToWorld(point)),
                    1e-12);
        }
    }

    @Test
    void aCameraSeesWhatItSawAndKeepsItsTop() {
        for (Conversion conversion : everyPair()) {
            Rotation before = Rotation.random(random);
            Rotation after = conversion.forCameras().convert(before);
            Axes from = conversion.from().camera();
            Axes to = conversion.to().camera();
            assertNear(turned(after, to.forward()), conversion.convertDirection(turned(before, from.forward())), 2e-15);
            assertNear(turned(after, to.up()), conversion.convertDirection(turned(before, from.up())), 2e-15);
        }
        Rotation level = Engine.UNITY.to(Engine.BLENDER).forCameras().convert(Rotation.IDENTITY);
        assertThat(Engine.BLENDER.euler().toAngles(level, DEGREES)).isEqualTo(new Vec3(90, 0, 0));
    }

    private static Vec3 turned(Rotation rotation, Direction direction) {
        return rotation.apply(Vec3.from(direction));
    }

    @ParameterizedTest
    @CsvSource({
        "unity, gltf, FORWARD, 1, 2, -3",
        "unity, gltf, FRONT, -1, 2, 3",
        "blender, gltf, FRONT, 1, 3, -2",
        "blender, unity, FRONT, -1, 3, -2",
        "minecraft, godot, FORWARD, -1, 2, -3",
        "minecraft, godot, COMPASS, 1, 2, 3",
        "minecraft, luanti, COMPASS, 1, 2, -3",
        "ros, blender, COMPASS, 1, 2, 3",
        "ros, unreal, COMPASS, 1, -2, 3"
    })
    void whatIsKeptDecidesTheAxes(String from, String to, Keep keep, double x, double y, double z) {
        Conversion conversion = Engine.parse(from).to(Engine.parse(to)).keeping(keep);
        assertThat(conversion.convertDirection(POINT)).isEqualTo(new Vec3(x, y, z));
    }

    @Test
    void lengthsConvertWithoutStrayDigits() {
        assertThat(Engine.UNREAL.to(Engine.UNITY).convertPosition(new Vec3(7, 57, 35)))
                .isEqualTo(new Vec3(0.57, 0.35, 0.07));
        assertThat(Engine.ROBLOX.to(Engine.GODOT).convertPosition(new Vec3(10, 1, 25)))
                .isEqualTo(new Vec3(2.8, 0.28, 7));
        assertThat(Engine.ROBLOX.to(Engine.GODOT).withLengthFactor(2).convertPosition(POINT))
                .isEqualTo(POINT.times(2));
        assertThat(Engine.UNITY.to(Engine.ROS).convertScale(new Vec3(-1, 2, 3))).isEqualTo(new Vec3(3, -1, 2));
    }

    @Test
    void aUserCanDefineAnEngine() {
        Engine leftUpForward = Engine.of(
                "luf",
                new Axes(NEG_X, POS_Y, POS_Z),
                new LengthUnit("feet", 304_800),
                EulerConvention.ofXyz(EulerOrder.INTRINSIC_ZXY));
        assertThat(leftUpForward.to(Engine.SOURCE).convertPosition(POINT)).isEqualTo(new Vec3(36, 12, 24));
        Engine xUp = Engine.of("x-up", new Axes(NEG_Y, POS_X, POS_Z), LengthUnit.METRE, leftUpForward.euler());
        assertThat(xUp.to(Engine.UNITY).keeping(Keep.COMPASS).convertPosition(POINT))
                .isEqualTo(new Vec3(-2, 1, 3));
    }

    @Test
    void aChangeOfAxesAddsNoRoundingAndNoNegativeZero() {
        Conversion conversion = Engine.UNITY.to(Engine.GODOT);
        Frame frame = Frame.of(Vec3.ONE, Rotation.ofXyzw(1, 2, 3, 4));
        assertThat(conversion.convert(frame).matrix())
                .isEqualTo(Matrix3.ofDiagonal(new Vec3(1, 1, -1))
                        .times(frame.matrix())
                        .times(Matrix3.ofDiagonal(new Vec3(1, 1, -1))));
        assertThat(conversion.convert(Rotation.IDENTITY).toQuaternion()).isEqualTo(new Quaternion(0, 0, 0, 1));
    }

    @Test
    void nonsenseIsRefused() {
        Conversion conversion = Engine.UNITY.to(Engine.UNREAL);
        assertThatIllegalArgumentException().isThrownBy(() -> new Axes(POS_X, NEG_X, POS_Z));
        assertThatIllegalArgumentException().isThrownBy(() -> Engine.UNITY.withFront(POS_Y));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Engine.UNITY.withCamera(Engine.GODOT.axes()))
                .withMessageContaining("handedness");
        assertThatIllegalArgumentException().isThrownBy(() -> conversion.withLengthFactor(0));
        assertThatIllegalArgumentException().isThrownBy(() -> conversion.convertPosition(new Vec3(1e308, 0, 0)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Engine.parse("unreel"))
                .withMessageContaining("unreal");
        assertThatIllegalArgumentException().isThrownBy(() -> Engine.parse("blender:XYX"));
    }
}
