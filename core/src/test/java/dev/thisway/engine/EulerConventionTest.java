package dev.thisway.engine;

import static dev.thisway.engine.AngleUnit.DEGREES;
import static dev.thisway.engine.AngleUnit.RADIANS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.cube.Orientation;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EulerConventionTest {
    private static final EulerConvention ENTITY = Engine.MINECRAFT.euler();

    @ParameterizedTest
    @CsvSource({
        "xna, Ry(yaw)·Rx(pitch)·Rz(roll)",
        "unity, Ry(y)·Rx(x)·Rz(z)",
        "unity:ZXY, Ry(y)·Rx(x)·Rz(z)",
        "unreal, Rz(yaw)·Ry(-pitch)·Rx(-roll)",
        "blender, Rz(z)·Ry(y)·Rx(x)",
        "Blender:zxy, Ry(y)·Rx(x)·Rz(z)",
        "three.js:ZXY, Rz(z)·Rx(x)·Ry(y)",
        "roblox:XYZ, Rx(x)·Ry(y)·Rz(z)",
        "luanti, Ry(-y)·Rx(-x)·Rz(-z)",
        "source, Rz(yaw)·Ry(pitch)·Rx(roll)",
        "ros, Rz(yaw)·Ry(pitch)·Rx(roll)"
    })
    void ordersAreSpelledAsTheEngineSpellsThem(String engine, String product) {
        assertThat(Engine.parse(engine).euler().toFormula()).isEqualTo(product);
    }

    @ParameterizedTest
    @CsvSource({
        "unity,   -10, -20, 30,   350, 340, 30",
        "unity,   0, 360, 0,      0, 0, 0",
        "xna,     90, 30, 40,     90, -10, 0",
        "xna,     100, 0, 0,      80, 180, 180",
        "unreal,  -180, 0, -180,  180, 0, 180",
        "godot,   120, 0, 0,      120, 0, 0",
        "godot,   180, 0, 180,    0, 180, 0",
        "blender, 0, 170, 0,      0, 170, 0",
        "threejs, 0, 170, 0,      180, 10, 180"
    })
    void anglesComeBackInTheEnginesRangeWithoutStrayDigits(
            String name, double x, double y, double z, double backX, double backY, double backZ) {
        EulerConvention euler = Engine.parse(name).euler();
        assertThat(euler.toAngles(euler.toRotation(new Vec3(x, y, z), DEGREES), DEGREES))
                .isEqualTo(new Vec3(backX, backY, backZ));
    }

    @Test
    void everyEngineOrderAndUnitGivesTheRotationBack() {
        Random random = new Random(2);
        List<Rotation> rotations = new ArrayList<>();
        for (Orientation cube : Orientation.rotations()) {
            rotations.addAll(List.of(Rotation.from(cube), Rotation.random(random)));
        }
        for (Engine engine : Engine.all()) {
            for (String order : List.of("XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX")) {
                EulerConvention euler = engine.euler().withOrder(order);
                for (Rotation rotation : rotations) {
                    for (AngleUnit unit : List.of(DEGREES, RADIANS)) {
                        Rotation back = euler.toRotation(euler.toAngles(rotation, unit), unit);
                        assertThat(back.angleTo(rotation).radians()).isLessThan(1e-14);
                    }
                }
            }
        }
    }

    @Test
    void anEntityLosesItsRollAndKeepsItsView() {
        Rotation rolled = ENTITY.toRotation(new Vec3(10, 20, 30), DEGREES);
        assertThat(ENTITY.lostRoll(rolled).degrees()).isCloseTo(30, within(1e-12));
        assertThat(ENTITY.toAngles(ENTITY.nearestHeld(rolled), DEGREES)).isEqualTo(new Vec3(10, 20, 0));
        assertThat(Engine.UNITY.euler().nearestHeld(rolled)).isSameAs(rolled);
        Rotation upsideDown = ENTITY.toRotation(new Vec3(120, 0, 0), DEGREES);
        assertThat(ENTITY.lostRoll(upsideDown).degrees()).isCloseTo(180, within(1e-12));
    }

    @Test
    void roundingIsNoRollEvenWhenLookingStraightDown() {
        Rotation noise = Rotation.fromRotationVector(new Vec3(1e-5, -1e-5, 1e-5));
        for (double pitch : new double[] {0, 45, 89.9, 89.999, -89.99}) {
            Rotation printed =
                    ENTITY.toRotation(new Vec3(pitch, 70, 0), DEGREES).then(noise);
            assertThat(ENTITY.lostRoll(printed).degrees()).isZero();
            Vec3 held = ENTITY.toAngles(ENTITY.nearestHeld(printed), DEGREES);
            assertThat(held.minus(new Vec3(pitch, 70, 0)).length()).isLessThan(0.003);
        }
    }
}
