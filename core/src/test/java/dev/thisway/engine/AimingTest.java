package dev.thisway.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.space.Aim;
import dev.thisway.space.Frame;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AimingTest {
    /** Each engine looks to its right and 45 degrees up. The signs are those of the engines' documentation. */
    @ParameterizedTest
    @CsvSource({
        "xna, -90, 45",
        "roblox, -90, 45",
        "unity, 90, -45",
        "ue5, 90, 45",
        "godot, -90, 45",
        "minecraft, 90, -45",
        "minetest, -90, 45",
        "source, -90, -45",
        "ros, -90, -45",
        "ned, 90, 45"
    })
    void yawAndPitchHaveTheEnginesSigns(String name, double yaw, double pitch) {
        Engine engine = Engine.parse(name);
        Aim aim = engine.aimAlong(
                Vec3.from(engine.axes().right()).plus(Vec3.from(engine.axes().up())));
        assertThat(aim.yaw().degrees()).isCloseTo(yaw, within(1e-12));
        assertThat(aim.pitch().degrees()).isCloseTo(pitch, within(1e-12));
    }

    @Test
    void everyEngineLooksAtItsTargetUpright() {
        Vec3 eye = new Vec3(1, 2, 3);
        Vec3 way = new Vec3(2, -3, 6).dividedBy(7);
        for (Engine engine : Engine.all()) {
            Frame look = engine.lookAt(eye, eye.plus(way));
            Vec3 up = Vec3.from(engine.axes().up());
            assertThat(look.directionToWorld(Vec3.from(engine.axes().forward())).distanceTo(way))
                    .isLessThan(1e-14);
            assertThat(look.directionToWorld(Vec3.from(engine.axes().right())).dot(up))
                    .isCloseTo(0, within(1e-14));
            assertThat(look.directionToWorld(up).dot(up)).isPositive();
            Rotation camera = engine.lookAlongAsCamera(way);
            assertThat(camera.apply(Vec3.from(engine.camera().forward())).distanceTo(way))
                    .isLessThan(1e-14);
        }
    }
}
