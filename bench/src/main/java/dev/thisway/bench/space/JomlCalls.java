package dev.thisway.bench.space;

import dev.thisway.space.Quaternion;
import dev.thisway.space.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The cases of {@link ThiswayCalls} in JOML's doubles. */
public class JomlCalls extends Loop {
    private final Quaterniond[] rotations = new Quaterniond[COUNT + 1];
    private final Matrix4x3d[] frames = new Matrix4x3d[COUNT + 1];
    private final Vector3d[] vectors = new Vector3d[COUNT + 1];

    @Setup
    public void fill() {
        for (int i = 0; i <= COUNT; i++) {
            Quaternion q = randomRotation().toQuaternion();
            Vec3 v = randomVector();
            rotations[i] = new Quaterniond(q.x(), q.y(), q.z(), q.w());
            vectors[i] = new Vector3d(v.x(), v.y(), v.z());
            frames[i] = new Matrix4x3d().rotation(rotations[i]).setTranslation(vectors[i]);
        }
    }

    @Benchmark
    public void framePoint() {
        Matrix4x3d frame = frames[COUNT];
        Vector3d result = new Vector3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, frame.transformPosition(vectors[i], result));
        }
    }

    @Benchmark
    public void frameProduct() {
        Matrix4x3d result = new Matrix4x3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, frames[i + 1].mul(frames[i], result));
        }
    }

    @Benchmark
    public void frameInverse() {
        Matrix4x3d result = new Matrix4x3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, frames[i].invert(result));
        }
    }

    @Benchmark
    public void rotationPoint() {
        Vector3d result = new Vector3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].transformUnit(vectors[i], result));
        }
    }

    /** Like thisway, this divides by the quaternion's length. */
    @Benchmark
    public void rotationPointNormalising() {
        Vector3d result = new Vector3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].transform(vectors[i], result));
        }
    }

    @Benchmark
    public void rotationProduct() {
        Quaterniond result = new Quaterniond();
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i + 1].mul(rotations[i], result));
        }
    }

    @Benchmark
    public void quaternionToMatrix() {
        Matrix3d m = new Matrix3d();
        for (int i = 0; i < COUNT; i++) {
            m.set(rotations[i]);
            keep(3 * i, m.m00, m.m01, m.m02);
            keep(3 * i + 1, m.m10, m.m11, m.m12);
            keep(3 * i + 2, m.m20, m.m21, m.m22);
        }
    }

    @Benchmark
    public void matrixToQuaternion() {
        Quaterniond result = new Quaterniond();
        for (int i = 0; i < COUNT; i++) {
            keep(i, result.setFromNormalized(frames[i]));
        }
    }

    @Benchmark
    public void eulerToQuaternion() {
        Quaterniond result = new Quaterniond();
        for (int i = 0; i < COUNT; i++) {
            keep(i, result.rotationXYZ(vectors[i].x, vectors[i].y, vectors[i].z));
        }
    }

    @Benchmark
    public void quaternionToEuler() {
        Vector3d result = new Vector3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].getEulerAnglesXYZ(result));
        }
    }

    @Benchmark
    public void quaternionToEulerByMatrix() {
        // The faster way on JDK 17, whose arc sine is slow.
        Matrix3d matrix = new Matrix3d();
        Vector3d result = new Vector3d();
        for (int i = 0; i < COUNT; i++) {
            keep(i, matrix.set(rotations[i]).getEulerAnglesXYZ(result));
        }
    }

    @Benchmark
    public void slerp() {
        Quaterniond result = new Quaterniond();
        for (int i = 0; i < COUNT; i++) {
            keep(i, rotations[i].slerp(rotations[i + 1], (double) i / COUNT, result));
        }
    }

    private void keep(int slot, Vector3d v) {
        keep(slot, v.x, v.y, v.z);
    }

    private void keep(int slot, Quaterniond q) {
        keep(slot, q.x, q.y, q.z, q.w);
    }

    private void keep(int slot, Matrix4x3d m) {
        keep(4 * slot, m.m00(), m.m01(), m.m02());
        keep(4 * slot + 1, m.m10(), m.m11(), m.m12());
        keep(4 * slot + 2, m.m20(), m.m21(), m.m22());
        keep(4 * slot + 3, m.m30(), m.m31(), m.m32());
    }
}
