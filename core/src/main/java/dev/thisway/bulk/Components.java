package dev.thisway.bulk;

import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.Arrays;

/** Lists a value's numbers as the kernels expect them: in the order of its record's components. */
final class Components {
    static final double[] NONE = {};

    private Components() {}

    static double[] of(Vec3 v) {
        return new double[] {v.x(), v.y(), v.z()};
    }

    static double[] of(Rotation rotation) {
        Quaternion q = rotation.toQuaternion();
        return new double[] {q.x(), q.y(), q.z(), q.w()};
    }

    static double[] of(Frame frame) {
        Matrix3 m = frame.matrix();
        Vec3 p = frame.position();
        return new double[] {
            m.m00(), m.m01(), m.m02(), m.m10(), m.m11(), m.m12(), m.m20(), m.m21(), m.m22(), p.x(), p.y(), p.z()
        };
    }

    static double[] of(Matrix3 matrix, double... more) {
        double[] first = matrix.toRowMajor();
        double[] all = Arrays.copyOf(first, first.length + more.length);
        System.arraycopy(more, 0, all, first.length, more.length);
        return all;
    }
}
