package dev.thisway.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Angle;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PoseMapTest {
    private static final Matrix3 MIRROR = Matrix3.from(Orientation.mirror(Axis.X));
    private static final Vec3 UNEVEN = new Vec3(1, 2, 3);
    private final Random random = new Random(1);

    private Frame anyFrame() {
        return Frame.of(
                new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()), Rotation.random(random));
    }

    /** A frame at the mirrored place, with axes that have nothing to do with the original's. */
    private Frame across(Frame frame) {
        return anyFrame().withPosition(MIRROR.times(frame.position()));
    }

    @Test
    void aMirroredArmTakesTheSkinToItsImageWithAnyBoneAxes() {
        for (int round = 0; round < 100; round++) {
            Frame leftArm = anyFrame();
            Frame leftHand = anyFrame();
            Frame rightArm = across(leftArm);
            Frame rightHand = across(leftHand);
            Matrix3 ofArm = PoseMap.reflection(rightArm.matrix(), leftArm.matrix(), MIRROR);
            Matrix3 ofHand = PoseMap.reflection(rightHand.matrix(), leftHand.matrix(), MIRROR);
            Frame armPose = anyFrame();
            Frame handPose = anyFrame();
            Frame mirrored = PoseMap.mirroring(ofArm, ofHand)
                    .apply(handPose)
                    .then(PoseMap.mirroring(MIRROR, ofArm).apply(armPose));

            Vec3 skin = anyFrame().position();
            Vec3 left = handPose.then(armPose).pointToWorld(leftHand.pointToLocal(skin));
            Vec3 right = mirrored.pointToWorld(rightHand.pointToLocal(MIRROR.times(skin)));
            assertThat(right.minus(MIRROR.times(left)).length()).isLessThan(1e-12);
        }
    }

    @Test
    void thePartsOfAPoseAgreeWithTheWholeForEveryPairOfCubeAxes() {
        for (Orientation outer : Orientation.all()) {
            for (Orientation inner : Orientation.all()) {
                if (outer.isMirror() != inner.isMirror()) {
                    continue;
                }
                PoseMap map = PoseMap.of(new Affine(UNEVEN, Matrix3.from(outer)), Matrix3.from(inner));
                Transform pose = Transform.from(anyFrame()).withScale(UNEVEN);
                Affine whole = map.apply(pose.toAffine());
                Rotation rotation = Rotation.from(map.rotation(pose.rotation().toQuaternion()));
                Affine parts = new Transform(map.position(pose.position()), rotation, map.scale(UNEVEN)).toAffine();
                assertThat(parts.matrix().distanceTo(whole.matrix())).isLessThan(1e-14);
                assertThat(parts.position()).isEqualTo(whole.position());
                assertThat(map.shearOf(UNEVEN)).isZero();
            }
        }
    }

    @Test
    void aPlainMirrorOnlyChangesSigns() {
        assertThat(PoseMap.mirroring(MIRROR, MIRROR).rotation(new Quaternion(0.1, 0.2, 0.3, -0.4)))
                .isEqualTo(new Quaternion(0.1, -0.2, -0.3, -0.4));
    }

    @Test
    void onlyAnUnevenScaleShearsAtAGeneralAngle() {
        Matrix3 turn = Rotation.about(Axis.Z, Angle.ofDegrees(45)).toMatrix();
        PoseMap map = PoseMap.of(new Affine(Vec3.ZERO, turn), turn);
        assertThat(map.shearOf(UNEVEN)).isBetween(0.4999, 0.5001);
        assertThat(map.shearOf(new Vec3(2, 2, 5))).isLessThan(1e-15);
    }

    @Test
    void aMirrorOnOneSideAloneIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> PoseMap.mirroring(MIRROR, Matrix3.IDENTITY));
        assertThatIllegalArgumentException().isThrownBy(() -> PoseMap.reflection(MIRROR, Matrix3.IDENTITY, MIRROR));
    }
}
