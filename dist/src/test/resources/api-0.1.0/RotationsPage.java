import static dev.thisway.space.Angle.ofDegrees;
import static dev.thisway.space.EulerOrder.*;
import dev.thisway.cube.*;
import dev.thisway.space.*;
import java.util.List;
import dev.thisway.roblox.CFrame;
import dev.thisway.xna.*;

/** The Java blocks of docs/rotations.md in 0.1.0, word for word. */
class RotationsPage {
    void block1() throws Exception {
        Frame doorToHouse = Frame.of(new Vec3(4, 0, 0));
        Frame houseToWorld = Frame.of(new Vec3(100, 0, 50), Rotation.about(Axis.Y, ofDegrees(90)));
        Frame doorToWorld = doorToHouse.then(houseToWorld);
        System.out.println(doorToWorld.pointToWorld(new Vec3(0, 1, 0))); // (100.0, 1.0, 46.0)
    }

    void block2() throws Exception {
        Rotation east = Rotation.lookAlong(Vec3.X, Vec3.Y);
        System.out.println(east); // 90.0 deg about (0.0, -1.0, 0.0)

        Rotation partWay = Rotation.IDENTITY.slerp(east, 0.8);
        CubeFit fit = partWay.nearestOrientation();
        System.out.println(fit.orientation() + " " + Math.round(fit.remainder().degrees())); // [+z +y -x] 18

        Rotation found = Rotation.bestFit(List.of(Vec3.X, Vec3.Y), List.of(Vec3.Z, Vec3.Y));
        System.out.println(found.isCloseTo(east, ofDegrees(1e-12))); // true
    }

    void block3() throws Exception {
        EulerAngles locked = Rotation.fromEuler(INTRINSIC_YXZ, ofDegrees(30), ofDegrees(90), ofDegrees(40)).toEuler(INTRINSIC_YXZ);
        System.out.println(Math.round(locked.first().degrees()) + " " + locked.third().degrees()); // -10 0.0

        Rotation aboutFace = Rotation.about(Axis.Y, ofDegrees(180));
        System.out.println(aboutFace.toEuler(INTRINSIC_XYZ).first().degrees()); // 180.0
        System.out.println(aboutFace.toSimplestEuler(INTRINSIC_XYZ).first().degrees()); // 0.0
    }

    void block4() throws Exception {
        Transform child = Transform.IDENTITY.withScale(new Vec3(1, -2, 3));
        Transform parent = new Transform(Vec3.X, Rotation.IDENTITY, new Vec3(2, 2, 2));
        System.out.println(child.then(parent).decompose().scale()); // (2.0, -4.0, 6.0)
    }

    void block5() throws Exception {
        Mount ceiling = Mount.onBlock(new Vec3(0, 3, 0), Orientation.quarterTurns(Axis.Z, 2), Direction.POS_Z);
        Aim aim = ceiling.aimAt(new Vec3(0, 0, -3));
        System.out.println(aim.yaw().degrees() + " " + aim.pitch().degrees()); // 180.0 -45.0

        // 10° towards the sky and 30° towards the ground. On a floor this is -10° to 30°.
        PitchLimits limits = ceiling.pitchLimits(Angle.ZERO, ofDegrees(10), ofDegrees(30));
        Aim next = aim.within(limits).closestTo(ofDegrees(-170));
        System.out.println(next.yaw().degrees() + " " + next.pitch().degrees()); // -180.0 -30.0

        System.out.println(ofDegrees(179).shortestTo(ofDegrees(-179))); // 2.0 deg
    }

    void block6() throws Exception {
        CFrame part = CFrame.of(5, 10, 3).times(CFrame.angles(0, Math.PI / 2, 0));
        System.out.println(part); // 5, 10, 3, 0, 0, 1, 0, 1, 0, -1, 0, 0
        System.out.println(part.lookVector()); // (-1.0, 0.0, 0.0)
        System.out.println(part.times(new Vec3(0, 0, -2))); // (3.0, 10.0, 3.0)
        System.out.println(part.inverse().times(new Vec3(3, 10, 3))); // (0.0, 0.0, -2.0)
    }

    void block7() throws Exception {
        XnaMatrix matrix = EulerVectors.toMatrix(EulerVectors.toRadians(new Vec3(10, 20, 30)));
        Vec3 degrees = EulerVectors.toDegrees(EulerVectors.fromMatrix(matrix));
        System.out.println(Math.round(degrees.z())); // 30

        Transform ship = EulerVectors.withRotationDegrees(Transform.IDENTITY, new Vec3(0, 90, 0));
        System.out.println(XnaMatrix.from(ship).forward()); // (-1.0, 0.0, 0.0)
        System.out.println(EulerVectors.rotationDegrees(ship)); // (0.0, 90.0, 0.0)
    }

    void block8() throws Exception {
        try {
            Rotation.fromAxisAngle(Vec3.ZERO, ofDegrees(10));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage()); // axis must not be zero, got (0.0, 0.0, 0.0)
        }
    }
}
