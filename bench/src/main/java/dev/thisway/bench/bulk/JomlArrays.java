package dev.thisway.bench.bulk;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** JOML over interleaved doubles. Its objects never leave the loop, so the JIT keeps them in registers. */
final class JomlArrays {
    private JomlArrays() {}

    static List<Runnable> styles(Case work, Inputs in) {
        return switch (work) {
            case FRAME_POINT -> on(JomlArrays::framePoint, in.vectors(), in.matrices(12, 1), in.zeros(3), in);
            case ROTATION_POINT -> on(JomlArrays::rotationPoint, in.vectors(), in.quaternions(1), in.zeros(3), in);
            case QUATERNION_PRODUCT -> on(JomlArrays::product, in.quaternions(1), in.quaternions(2), in.zeros(4), in);
            case QUATERNION_INVERSE -> on(JomlArrays::inverse, in.quaternions(1), in.zeros(4), in);
            case FRAME_PRODUCT ->
                on(JomlArrays::frameProduct, in.matrices(12, 1), in.matrices(12, 2), in.zeros(12), in);
            case FRAME_INVERSE -> on(JomlArrays::frameInverse, in.matrices(12, 1), in.zeros(12), in);
            case QUATERNION_TO_MATRIX -> on(JomlArrays::toMatrix, in.quaternions(1), in.zeros(9), in);
            case MATRIX_TO_QUATERNION -> on(JomlArrays::fromMatrix, in.matrices(9, 1), in.zeros(4), in);
            case EULER_TO_QUATERNION -> on(JomlArrays::fromEuler, in.vectors(), in.zeros(4), in);
            case QUATERNION_TO_EULER ->
                List.of(
                        on(JomlArrays::toEuler, in.quaternions(1), in.zeros(3), in)
                                .get(0),
                        on(JomlArrays::toEulerByMatrix, in.quaternions(1), in.zeros(3), in)
                                .get(0));
            case SLERP -> on(JomlArrays::slerp, in.quaternions(1), in.quaternions(2), in.zeros(4), in);
        };
    }

    private interface Unary {
        void run(double[] a, double[] out, int size);
    }

    private interface Binary {
        void run(double[] a, double[] b, double[] out, int size);
    }

    private static List<Runnable> on(Unary loop, double[] a, double[] out, Inputs in) {
        return List.of(() -> loop.run(a, out, in.size()));
    }

    private static List<Runnable> on(Binary loop, double[] a, double[] b, double[] out, Inputs in) {
        return List.of(() -> loop.run(a, b, out, in.size()));
    }

    private static void framePoint(double[] points, double[] frames, double[] out, int size) {
        Matrix4x3d frame = new Matrix4x3d().set(frames, 0);
        for (int i = 0; i < size; i++) {
            store(frame.transformPosition(vector(points, i)), out, i);
        }
    }

    private static void rotationPoint(double[] points, double[] rotations, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(quaternion(rotations, i).transformUnit(vector(points, i)), out, i);
        }
    }

    private static void product(double[] first, double[] next, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(quaternion(next, i).mul(quaternion(first, i)), out, i);
        }
    }

    private static void inverse(double[] rotations, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(quaternion(rotations, i).conjugate(), out, i);
        }
    }

    private static void frameProduct(double[] first, double[] next, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            frame(next, i).mul(frame(first, i)).get(out, 12 * i);
        }
    }

    private static void frameInverse(double[] frames, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            frame(frames, i).invert().get(out, 12 * i);
        }
    }

    private static void toMatrix(double[] rotations, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            new Matrix3d().set(quaternion(rotations, i)).get(out, 9 * i);
        }
    }

    private static void fromMatrix(double[] matrices, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(new Quaterniond().setFromNormalized(matrix(matrices, 9 * i)), out, i);
        }
    }

    private static void fromEuler(double[] angles, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(new Quaterniond().rotationXYZ(angles[3 * i], angles[3 * i + 1], angles[3 * i + 2]), out, i);
        }
    }

    private static void toEuler(double[] rotations, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(quaternion(rotations, i).getEulerAnglesXYZ(new Vector3d()), out, i);
        }
    }

    /** The faster way on JDK 17, whose arc sine is slow. */
    private static void toEulerByMatrix(double[] rotations, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(new Matrix3d().set(quaternion(rotations, i)).getEulerAnglesXYZ(new Vector3d()), out, i);
        }
    }

    private static void slerp(double[] start, double[] end, double[] out, int size) {
        for (int i = 0; i < size; i++) {
            store(quaternion(start, i).slerp(quaternion(end, i), Case.FRACTION), out, i);
        }
    }

    static Vector3d vector(double[] numbers, int i) {
        return new Vector3d(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]);
    }

    static Quaterniond quaternion(double[] numbers, int i) {
        return new Quaterniond(numbers[4 * i], numbers[4 * i + 1], numbers[4 * i + 2], numbers[4 * i + 3]);
    }

    static Matrix3d matrix(double[] n, int at) {
        return new Matrix3d(
                n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7], n[at + 8]);
    }

    /** Told that a frame is rigid, JOML inverts it by transposing. */
    static Matrix4x3d frame(double[] n, int i) {
        int at = 12 * i;
        return new Matrix4x3d(
                        n[at],
                        n[at + 1],
                        n[at + 2],
                        n[at + 3],
                        n[at + 4],
                        n[at + 5],
                        n[at + 6],
                        n[at + 7],
                        n[at + 8],
                        n[at + 9],
                        n[at + 10],
                        n[at + 11])
                .assume(Matrix4x3d.PROPERTY_ORTHONORMAL);
    }

    private static void store(Vector3d v, double[] numbers, int i) {
        numbers[3 * i] = v.x;
        numbers[3 * i + 1] = v.y;
        numbers[3 * i + 2] = v.z;
    }

    static void store(Quaterniond q, double[] numbers, int i) {
        numbers[4 * i] = q.x;
        numbers[4 * i + 1] = q.y;
        numbers[4 * i + 2] = q.z;
        numbers[4 * i + 3] = q.w;
    }
}
