package dev.thisway.space;

import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.Close.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MountTest {
    private static final Vec3 BASE = new Vec3(5, -6, 7);
    private static final Mount FLOOR = Mount.onBlock(BASE, Orientation.IDENTITY, Direction.POS_Z);
    private static final Mount CEILING = Mount.onBlock(BASE, Orientation.quarterTurns(Axis.Z, 2), Direction.POS_Z);

    private final Random random = new Random(5);

    @Test
    void everyMountingHitsItsTargetWithTheEnginesOwnAngles() {
        for (Orientation mounting : Orientation.rotations()) {
            for (Direction front : List.of(Direction.POS_Z, Direction.NEG_Z)) {
                Mount mount = Mount.onBlock(BASE, mounting, front);
                assertThat(mount.isOnCeiling()).isEqualTo(mounting.top() == Direction.NEG_Y);
                for (int i = 0; i < 20; i++) {
                    Vec3 direction = Rotation.random(random).apply(Vec3.X);
                    Aim aim = mount.aimAt(BASE.plus(direction.times(50)));
                    Rotation barrel = Rotation.fromEuler(EulerOrder.INTRINSIC_YXZ, aim.yaw(), aim.pitch(), Angle.ZERO);
                    assertClose(Matrix3.from(mounting).times(barrel.apply(Vec3.from(front))), direction, 2e-15);
                    assertThat(aim.pitch().degrees()).isBetween(-90.0, 90.0);
                }
            }
        }
    }

    @Test
    void anyFrontAndUpServe() {
        for (Orientation axes : Orientation.rotations()) {
            Mount mount = new Mount(
                    Frame.of(BASE, Rotation.random(random)),
                    axes.front(),
                    axes.top().axis());
            Vec3 direction = Rotation.random(random).apply(Vec3.X);
            assertClose(mount.direction(mount.aimAlong(direction)), direction, 2e-15);
        }
    }

    @Test
    void aCeilingReversesBothAngles() {
        Vec3 aboveAndRight = BASE.plus(new Vec3(1, 1, 0));
        assertThat(FLOOR.aimAt(aboveAndRight)).isEqualTo(new Aim(ofDegrees(90), ofDegrees(-45)));
        assertThat(CEILING.aimAt(aboveAndRight)).isEqualTo(new Aim(ofDegrees(-90), ofDegrees(45)));
        assertThat(FLOOR.aimAlong(Vec3.Y)).isEqualTo(new Aim(Angle.ZERO, ofDegrees(-90)));
    }

    @Test
    void limitsChangeSidesOnACeiling() {
        assertThat(FLOOR.pitchLimits(ofDegrees(5), ofDegrees(10), ofDegrees(60)))
                .isEqualTo(new PitchLimits(ofDegrees(-5), ofDegrees(65)));
        assertThat(CEILING.pitchLimits(ofDegrees(5), ofDegrees(10), ofDegrees(60)))
                .isEqualTo(new PitchLimits(ofDegrees(-55), ofDegrees(15)));
    }

    @Test
    void limitsMeanSkyAndGroundOnEveryFloorAndCeiling() {
        for (Orientation mounting : Orientation.rotations()) {
            if (mounting.top().axis() == Axis.Y) {
                for (Direction front : List.of(Direction.POS_Z, Direction.NEG_Z, Direction.POS_X, Direction.NEG_X)) {
                    Mount mount = Mount.onBlock(BASE, mounting, front);
                    PitchLimits limits = mount.pitchLimits(Angle.ZERO, ofDegrees(30), ofDegrees(90));
                    assertThat(mount.direction(mount.aimAlong(Vec3.Y).within(limits))
                                    .y())
                            .isCloseTo(0.5, within(1e-15));
                    assertThat(mount.direction(mount.aimAlong(Vec3.Y.negated()).within(limits))
                                    .y())
                            .isEqualTo(-1);
                }
            }
        }
    }

    @Test
    void limitsIgnoreWholeTurns() {
        PitchLimits limits = new PitchLimits(ofDegrees(-20), ofDegrees(40));
        assertThat(limits.contains(ofDegrees(350))).isTrue();
        assertThat(limits.contains(ofDegrees(41))).isFalse();
        assertThat(limits.clamp(ofDegrees(350))).isEqualTo(ofDegrees(-10));
        assertThat(limits.clamp(ofDegrees(300))).isEqualTo(ofDegrees(-20));
    }
}
