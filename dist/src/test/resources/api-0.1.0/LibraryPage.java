import dev.thisway.build.*;
import dev.thisway.cube.*;
import dev.thisway.files.Builds;
import java.nio.file.Path;
import dev.thisway.engine.*;
import dev.thisway.space.*;
import static dev.thisway.space.Angle.*;
import dev.thisway.bulk.*;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;

/** The Java blocks of docs/library.md in 0.1.0, word for word. */
class LibraryPage {
    void block1() throws Exception {
        TurnedBuild tipped = Builds.open(Path.of("examples/house.mts")).turn(Moves.cw(Axis.X));
        try {
            tipped.write(Path.of("tipped.mts"));
        } catch (LossException refusal) {
            System.out.println(refusal.causes()); // [beds, doors]
        }
        System.out.println(tipped.allow("doors,beds").write(Path.of("tipped.mts")).files()); // [tipped.mts]
    }

    void block2() throws Exception {
        Rotation facingRight = Engine.UNITY.euler().toRotation(new Vec3(0, 90, 0), AngleUnit.DEGREES);
        Frame inUnreal = Engine.UNITY.to(Engine.UNREAL).convert(Frame.of(new Vec3(1, 2, 3), facingRight));
        System.out.println(inUnreal.position()); // (300.0, 100.0, 200.0)
        System.out.println(Engine.UNREAL.euler().toAngles(inUnreal.rotation(), AngleUnit.DEGREES)); // (0.0, 0.0, 90.0)
    }

    void block3() throws Exception {
        // From JOML
        Quaterniond turn = new Quaterniond().rotationYXZ(0.3, -1.1, 2.0);
        Rotation rotation = Rotation.ofXyzw(turn.x, turn.y, turn.z, turn.w);
        Rotation same = Rotation.fromEuler(EulerOrder.INTRINSIC_YXZ, ofRadians(0.3), ofRadians(-1.1), ofRadians(2.0));
        System.out.println(rotation.isCloseTo(same, ofRadians(1e-14))); // true

        // To JOML
        Frame frame = Frame.of(new Vec3(1, 2, 3), rotation);
        Quaternion q = frame.rotation().toQuaternion();
        Vec3 p = frame.position();
        Matrix4d matrix = new Matrix4d().translationRotate(p.x(), p.y(), p.z(), new Quaterniond(q.x(), q.y(), q.z(), q.w()));
        Vec3 ours = frame.pointToWorld(new Vec3(4, 5, 6));
        System.out.println(matrix.transformPosition(new Vector3d(4, 5, 6)).distance(ours.x(), ours.y(), ours.z()) < 1e-14); // true

        // A matrix without scale, by way of its columns
        Frame back = Frames.wrap(Memory.of(matrix.get(new double[16])), MatrixLayout.COLUMNS_4X4).get(0);
        System.out.println(back.isCloseTo(frame, 1e-14, ofRadians(1e-14))); // true
    }

    void block4() throws Exception {
        // From libGDX
        var turn = new com.badlogic.gdx.math.Quaternion().setEulerAngles(30, -50, 110); // yaw, pitch, roll
        Rotation rotation = Rotation.ofXyzw(turn.x, turn.y, turn.z, turn.w);
        Vec3 pitchYawRoll = new Vec3(-50, 30, 110);
        Rotation same = Engine.XNA.euler().toRotation(pitchYawRoll, AngleUnit.DEGREES);
        System.out.println(rotation.isCloseTo(same, ofRadians(1e-6))); // true

        Matrix4 transform = new Matrix4().set(new Vector3(1, 2, 3), turn);
        Frames view = Frames.wrap(Memory.of(transform.val), MatrixLayout.COLUMNS_4X4);
        System.out.println(view.get(0).isCloseTo(Frame.of(new Vec3(1, 2, 3), rotation), 1e-6, ofRadians(1e-6))); // true

        // To libGDX
        Frame frame = Frame.lookAt(new Vec3(7, 1, -2), Vec3.ZERO, Vec3.Y);
        view.set(0, frame);
        Vec3 ours = frame.pointToWorld(new Vec3(4, 5, 6));
        System.out.println(new Vector3(4, 5, 6).mul(transform).dst((float) ours.x(), (float) ours.y(), (float) ours.z()) < 1e-5); // true
    }
}
