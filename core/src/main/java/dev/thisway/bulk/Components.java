package dev.thisway.bulk;

import dev.thisway.engine.Conversion;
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

    /** The change of axes times the numerator of lengths, and then their denominator. */
    static double[] forPositions(Conversion conversion) {
        Matrix3 scaledAxes = Matrix3.from(conversion.changeOfAxes()).times(conversion.lengthNumerator());
        return join(scaledAxes.toRowMajor(), conversion.lengthDenominator());
    }

    /** The factors to the left and to the right of a rotation matrix. */
    static double[] forMatrices(Conversion conversion) {
        Matrix3 left = Matrix3.from(conversion.changeOfAxes());
        Matrix3 right =
                left.transposed().times(conversion.convert(Rotation.IDENTITY).toMatrix());
        return join(left.toRowMajor(), right.toRowMajor());
    }

    static double[] forFrames(Conversion conversion) {
        return join(forMatrices(conversion), forPositions(conversion));
    }

    private static double[] join(double[] first, double... more) {
        double[] all = Arrays.copyOf(first, first.length + more.length);
        System.arraycopy(more, 0, all, first.length, more.length);
        return all;
    }
}
