package dev.thisway.bench.bulk;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** JOML over arrays of its own objects, which were allocated in a row. Every loop is written out, so it is inlined. */
record JomlObjects(Inputs in) {
    Runnable style(Case work) {
        return switch (work) {
            case FRAME_POINT -> framePoint(frames(1)[0], vectors(), vectors());
            case ROTATION_POINT -> rotationPoint(quaternions(1), vectors(), vectors());
            case QUATERNION_PRODUCT -> product(quaternions(1), quaternions(2), quaternions(3));
            case QUATERNION_INVERSE -> inverse(quaternions(1), quaternions(2));
            case FRAME_PRODUCT -> frameProduct(frames(1), frames(2), frames(3));
            case FRAME_INVERSE -> frameInverse(frames(1), frames(2));
            case QUATERNION_TO_MATRIX -> toMatrix(quaternions(1), matrices());
            case MATRIX_TO_QUATERNION -> fromMatrix(matrices(), quaternions(2));
            case EULER_TO_QUATERNION -> fromEuler(vectors(), quaternions(1));
            case QUATERNION_TO_EULER -> toEuler(quaternions(1), vectors());
            case SLERP -> slerp(quaternions(1), quaternions(2), quaternions(3));
            case CONVERT_POSITION -> convertPosition(vectors(), vectors());
            case CONVERT_QUATERNION -> convertQuaternion(quaternions(1), quaternions(2));
            case CONVERT_FRAME -> convertFrame(frames(1), frames(2));
        };
    }

    private static Runnable framePoint(Matrix4x3d frame, Vector3d[] points, Vector3d[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                frame.transformPosition(points[i], out[i]);
            }
        };
    }

    private static Runnable rotationPoint(Quaterniond[] rotations, Vector3d[] points, Vector3d[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                rotations[i].transformUnit(points[i], out[i]);
            }
        };
    }

    private static Runnable product(Quaterniond[] first, Quaterniond[] next, Quaterniond[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                next[i].mul(first[i], out[i]);
            }
        };
    }

    private static Runnable inverse(Quaterniond[] rotations, Quaterniond[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                rotations[i].conjugate(out[i]);
            }
        };
    }

    private static Runnable frameProduct(Matrix4x3d[] first, Matrix4x3d[] next, Matrix4x3d[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                next[i].mul(first[i], out[i]);
            }
        };
    }

    private static Runnable frameInverse(Matrix4x3d[] frames, Matrix4x3d[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                frames[i].invert(out[i]);
            }
        };
    }

    private static Runnable toMatrix(Quaterniond[] rotations, Matrix3d[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                out[i].set(rotations[i]);
            }
        };
    }

    private static Runnable fromMatrix(Matrix3d[] matrices, Quaterniond[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                out[i].setFromNormalized(matrices[i]);
            }
        };
    }

    private static Runnable fromEuler(Vector3d[] angles, Quaterniond[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                out[i].rotationXYZ(angles[i].x, angles[i].y, angles[i].z);
            }
        };
    }

    private static Runnable toEuler(Quaterniond[] rotations, Vector3d[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                rotations[i].getEulerAnglesXYZ(out[i]);
            }
        };
    }

    private static Runnable slerp(Quaterniond[] start, Quaterniond[] end, Quaterniond[] out) {
        return () -> {
            for (int i = 0; i < out.length; i++) {
                start[i].slerp(end[i], Case.FRACTION, out[i]);
            }
        };
    }

    private static Runnable convertPosition(Vector3d[] values, Vector3d[] out) {
        return () -> {
            JomlConversion conversion = new JomlConversion();
            for (int i = 0; i < out.length; i++) {
                conversion.position(values[i], out[i]);
            }
        };
    }

    private static Runnable convertQuaternion(Quaterniond[] values, Quaterniond[] out) {
        return () -> {
            JomlConversion conversion = new JomlConversion();
            for (int i = 0; i < out.length; i++) {
                conversion.rotation(values[i], out[i]);
            }
        };
    }

    private static Runnable convertFrame(Matrix4x3d[] values, Matrix4x3d[] out) {
        return () -> {
            JomlConversion conversion = new JomlConversion();
            for (int i = 0; i < out.length; i++) {
                conversion.frame(values[i], out[i]);
            }
        };
    }

    private Vector3d[] vectors() {
        return fill(new Vector3d[in.size()], in.vectors()::vector);
    }

    private Quaterniond[] quaternions(int seed) {
        return fill(new Quaterniond[in.size()], in.quaternions(seed)::quaternion);
    }

    private Matrix3d[] matrices() {
        return fill(new Matrix3d[in.size()], in.matrices(9, 1)::matrix);
    }

    private Matrix4x3d[] frames(int seed) {
        return fill(new Matrix4x3d[in.size()], in.matrices(12, seed)::frame);
    }

    private static <T> T[] fill(T[] array, IntFunction<T> element) {
        Arrays.setAll(array, element);
        return array;
    }
}
