package dev.thisway.bench.space;

import dev.thisway.space.Angle;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The single calls of thisway. {@link JomlCalls} has the same cases under the same names. */
public class ThiswayCalls extends Loop {
    private final Rotation[] rotations = new Rotation[COUNT + 1];
    private final Frame[] frames = new Frame[COUNT + 1];
    private final Vec3[] vectors = new Vec3[COUNT + 1];

    @Setup
    public void fill() {
        for (int i = 0; i <= COUNT; i++) {
            rotations[i] = randomRotation();
            vectors[i] = randomVector();
            frames[i] = Frame.of(vectors[i], rotations[i]);
        }
    }

    @Benchmark
    public void framePoint() {
        Frame frame = frames[COUNT];
        for (int i = 0; i < COUNT; i++) {
            keep(i, frame.pointToWorld(vectors[i]));
        }
    }

    @Benchmark
    public void frameProduct() {
        for (int i = 0; i < COUNT; i++) {
            keep(i, frames[i].then(frames[i + 1]));
        }
    }

    @Benchmark
    public void frameInverse() {
        for (int i = 0; i < COUNT; i++) {
            keep(i, frames[i].inverse());
        }
    }

    @Benchmark
    public void rotationPoint() {
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].apply(vectors[i]));
        }
    }

    @Benchmark
    public void rotationProduct() {
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].then(rotations[i + 1]));
        }
    }

    @Benchmark
    public void quaternionToMatrix() {
        for (int i = 0; i < COUNT; i++) {
            keepMatrix(3 * i, rotations[i].toMatrix());
        }
    }

    @Benchmark
    public void matrixToQuaternion() {
        for (int i = 0; i < COUNT; i++) {
            keep(i, frames[i].rotation());
        }
    }

    @Benchmark
    public void eulerToQuaternion() {
        for (int i = 0; i < COUNT; i++) {
            Angle x = Angle.ofRadians(vectors[i].x());
            Angle y = Angle.ofRadians(vectors[i].y());
            Angle z = Angle.ofRadians(vectors[i].z());
            keep(i, Rotation.fromEuler(EulerOrder.INTRINSIC_XYZ, x, y, z));
        }
    }

    @Benchmark
    public void quaternionToEuler() {
        for (int i = 0; i < COUNT; i++) {
            EulerAngles angles = rotations[i].toEuler(EulerOrder.INTRINSIC_XYZ);
            keep(
                    i,
                    angles.first().radians(),
                    angles.second().radians(),
                    angles.third().radians());
        }
    }

    @Benchmark
    public void slerp() {
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].slerp(rotations[i + 1], (double) i / COUNT));
        }
    }

    private void keep(int slot, Vec3 v) {
        keep(slot, v.x(), v.y(), v.z());
    }

    private void keep(int slot, Rotation rotation) {
        Quaternion q = rotation.toQuaternion();
        keep(slot, q.x(), q.y(), q.z(), q.w());
    }

    private void keep(int slot, Frame frame) {
        keepMatrix(4 * slot, frame.matrix());
        keep(4 * slot + 3, frame.position());
    }

    private void keepMatrix(int slot, Matrix3 m) {
        keep(slot, m.m00(), m.m01(), m.m02());
        keep(slot + 1, m.m10(), m.m11(), m.m12());
        keep(slot + 2, m.m20(), m.m21(), m.m22());
    }
}
