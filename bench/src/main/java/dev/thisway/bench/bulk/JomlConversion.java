package dev.thisway.bench.bulk;

import dev.thisway.space.Matrix3;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** {@link Case#CONVERSION} in JOML, which knows no engines: products with a matrix that is chosen at run time. */
final class JomlConversion {
    private static final Matrix3 AXES = Matrix3.from(Case.CONVERSION.changeOfAxes());

    private static final Matrix3d FOR_POINTS = joml(AXES.times(Case.CONVERSION.lengthFactor()));
    private static final Matrix3d FOR_AXES = joml(AXES.times(AXES.determinant()));
    private static final Matrix4x3d THERE = new Matrix4x3d().set(FOR_POINTS);
    private static final Matrix4x3d BACK = THERE.invert(new Matrix4x3d());

    // Copies that do not leave a loop's method stay in registers.
    private final Matrix3d forPoints = new Matrix3d(FOR_POINTS);
    private final Matrix3d forAxes = new Matrix3d(FOR_AXES);

    Vector3d position(Vector3d point, Vector3d result) {
        return forPoints.transform(point, result);
    }

    Quaterniond rotation(Quaterniond q, Quaterniond result) {
        Vector3d axis = forAxes.transform(new Vector3d(q.x, q.y, q.z));
        return result.set(axis.x, axis.y, axis.z, q.w);
    }

    Matrix4x3d frame(Matrix4x3d frame, Matrix4x3d result) {
        return THERE.mul(frame, result).mul(BACK);
    }

    private static Matrix3d joml(Matrix3 matrix) {
        return new Matrix3d().set(matrix.transposed().toRowMajor());
    }
}
