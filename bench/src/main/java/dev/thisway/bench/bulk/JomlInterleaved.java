package dev.thisway.bench.bulk;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** JOML over interleaved numbers. Its objects never leave the loop, so the JIT keeps them in registers. */
record JomlInterleaved(Inputs in) {
    List<Runnable> styles(Case work) {
        Runnable usual = style(work);
        return work == Case.QUATERNION_TO_EULER
                ? List.of(usual, on(JomlInterleaved::toEulerByMatrix, in.quaternions(1), 3))
                : List.of(usual);
    }

    private Runnable style(Case work) {
        return switch (work) {
            case FRAME_POINT -> on(JomlInterleaved::framePoint, in.vectors(), in.matrices(12, 1), 3);
            case ROTATION_POINT -> on(JomlInterleaved::rotationPoint, in.vectors(), in.quaternions(1), 3);
            case QUATERNION_PRODUCT -> on(JomlInterleaved::product, in.quaternions(1), in.quaternions(2), 4);
            case QUATERNION_INVERSE -> on(JomlInterleaved::inverse, in.quaternions(1), 4);
            case FRAME_PRODUCT -> on(JomlInterleaved::frameProduct, in.matrices(12, 1), in.matrices(12, 2), 12);
            case FRAME_INVERSE -> on(JomlInterleaved::frameInverse, in.matrices(12, 1), 12);
            case QUATERNION_TO_MATRIX -> on(JomlInterleaved::toMatrix, in.quaternions(1), 9);
            case MATRIX_TO_QUATERNION -> on(JomlInterleaved::fromMatrix, in.matrices(9, 1), 4);
            case EULER_TO_QUATERNION -> on(JomlInterleaved::fromEuler, in.vectors(), 4);
            case QUATERNION_TO_EULER -> on(JomlInterleaved::toEuler, in.quaternions(1), 3);
            case SLERP -> on(JomlInterleaved::slerp, in.quaternions(1), in.quaternions(2), 4);
            case CONVERT_POSITION -> on(JomlInterleaved::convertPosition, in.vectors(), 3);
            case CONVERT_QUATERNION -> on(JomlInterleaved::convertQuaternion, in.quaternions(1), 4);
            case CONVERT_FRAME -> on(JomlInterleaved::convertFrame, in.matrices(12, 1), 12);
        };
    }

    private interface Unary {
        void run(Numbers a, Numbers out, int size);
    }

    private interface Binary {
        void run(Numbers a, Numbers b, Numbers out, int size);
    }

    private Runnable on(Unary loop, Numbers a, int resultWidth) {
        Numbers out = in.zeros(resultWidth);
        return () -> loop.run(a, out, in.size());
    }

    private Runnable on(Binary loop, Numbers a, Numbers b, int resultWidth) {
        Numbers out = in.zeros(resultWidth);
        return () -> loop.run(a, b, out, in.size());
    }

    private static void framePoint(Numbers points, Numbers frames, Numbers out, int size) {
        Matrix4x3d frame = frames.frame(0);
        for (int i = 0; i < size; i++) {
            out.store(i, frame.transformPosition(points.vector(i)));
        }
    }

    private static void rotationPoint(Numbers points, Numbers rotations, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, rotations.quaternion(i).transformUnit(points.vector(i)));
        }
    }

    private static void product(Numbers first, Numbers next, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, next.quaternion(i).mul(first.quaternion(i)));
        }
    }

    private static void inverse(Numbers rotations, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, rotations.quaternion(i).conjugate());
        }
    }

    /** The product is too long to be inlined, so its operands are real objects, and are reused. */
    private static void frameProduct(Numbers first, Numbers next, Numbers out, int size) {
        Matrix4x3d left = new Matrix4x3d();
        Matrix4x3d right = new Matrix4x3d();
        for (int i = 0; i < size; i++) {
            out.store(i, next.frame(i, left).mul(first.frame(i, right)));
        }
    }

    private static void frameInverse(Numbers frames, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, frames.frame(i).invert());
        }
    }

    private static void toMatrix(Numbers rotations, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, new Matrix3d().set(rotations.quaternion(i)));
        }
    }

    private static void fromMatrix(Numbers matrices, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, new Quaterniond().setFromNormalized(matrices.matrix(i)));
        }
    }

    private static void fromEuler(Numbers angles, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            Vector3d xyz = angles.vector(i);
            out.store(i, new Quaterniond().rotationXYZ(xyz.x, xyz.y, xyz.z));
        }
    }

    private static void toEuler(Numbers rotations, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, rotations.quaternion(i).getEulerAnglesXYZ(new Vector3d()));
        }
    }

    /** The faster way on JDK 17, whose arc sine is slow. */
    private static void toEulerByMatrix(Numbers rotations, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, new Matrix3d().set(rotations.quaternion(i)).getEulerAnglesXYZ(new Vector3d()));
        }
    }

    private static void slerp(Numbers start, Numbers end, Numbers out, int size) {
        for (int i = 0; i < size; i++) {
            out.store(i, start.quaternion(i).slerp(end.quaternion(i), Case.FRACTION));
        }
    }

    private static void convertPosition(Numbers points, Numbers out, int size) {
        JomlConversion conversion = new JomlConversion();
        for (int i = 0; i < size; i++) {
            Vector3d point = points.vector(i);
            out.store(i, conversion.position(point, point));
        }
    }

    private static void convertQuaternion(Numbers rotations, Numbers out, int size) {
        JomlConversion conversion = new JomlConversion();
        for (int i = 0; i < size; i++) {
            Quaterniond rotation = rotations.quaternion(i);
            out.store(i, conversion.rotation(rotation, rotation));
        }
    }

    private static void convertFrame(Numbers frames, Numbers out, int size) {
        JomlConversion conversion = new JomlConversion();
        Matrix4x3d frame = new Matrix4x3d();
        for (int i = 0; i < size; i++) {
            out.store(i, conversion.frame(frames.frame(i, frame), frame));
        }
    }
}
