import dev.thisway.bulk.*;
import dev.thisway.cube.Axis;
import dev.thisway.engine.*;
import dev.thisway.space.*;

/** The Java blocks of docs/bulk.md in 0.1.0, word for word. */
class BulkPage {
    void block1() throws Exception {
        // Two vertices, each a position and a normal, moved where they lie.
        float[] vertices = {1, 0, 0, 0, 1, 0, /**/ 0, 0, 2, 1, 0, 0};
        Points positions = Points.wrap(Memory.of(vertices).field(0, 6));
        Points normals = Points.wrap(Memory.of(vertices).field(3, 6));

        Frame placed = Frame.of(new Vec3(10, 0, 0), Rotation.about(Axis.Z, Angle.ofDegrees(90)));
        positions.toWorld(placed, positions);
        normals.turn(placed.rotation(), normals);
        System.out.println(positions.get(0) + " " + normals.get(0)); // (10.0, 1.0, 0.0) (-1.0, 0.0, 0.0)
    }

    void block2() throws Exception {
        // Blend two poses that are given as Euler angles, and write 4 by 4 matrices for the graphics card.
        EulerOrder order = EulerOrder.INTRINSIC_YXZ;
        EulerTriples keys = EulerTriples.wrapXyz(Memory.of(new float[] {0, 0, 180, /**/ 180, 0, 0}), order, AngleUnit.DEGREES);
        Rotations pose = Rotations.allocate(2);
        pose.slerp(keys.toRotations(Rotations.allocate(2)), 0.5, pose);

        java.nio.FloatBuffer upload = java.nio.ByteBuffer.allocateDirect(2 * 16 * Float.BYTES)
                .order(java.nio.ByteOrder.nativeOrder()).asFloatBuffer();
        Frames bones = Frames.wrap(Memory.of(upload), MatrixLayout.COLUMNS_4X4);
        pose.toMatrices(bones.matrices());
        System.out.println(upload.get(1) + " " + upload.get(15)); // 1.0 1.0
    }

    void block3() throws Exception {
        Points metres = Points.of(java.util.List.of(new Vec3(1, 2, 3)));
        System.out.println(metres.convertPositions(Engine.UNITY.to(Engine.UNREAL), metres).get(0)); // (300.0, 100.0, 200.0)
    }
}
