package dev.thisway.space;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * What each bulk kernel does to one element. Nothing calls these methods: the build inlines each into loops, which
 * {@code dev.thisway.bulk.Kernel} finds by the method's name.
 *
 * <p>A parameter is a batch, unless it is {@link Shared} or an {@link EulerOrder}. A {@link Pose} is two batches.
 */
final class KernelFormulas {
    private KernelFormulas() {}

    /** One value for all elements. */
    @Retention(RetentionPolicy.SOURCE)
    @Target(ElementType.PARAMETER)
    @interface Shared {}

    /** So much arithmetic that it pays to copy interleaved numbers into columns. It gets no interleaved loops. */
    @Retention(RetentionPolicy.SOURCE)
    @Target(ElementType.METHOD)
    @interface ColumnsOnly {}

    record Pose(Matrix3 matrix, Vec3 position) {}

    @Formula
    static Vec3 copyVector(Vec3 vector) {
        return vector;
    }

    @Formula
    static Quaternion copyRotation(Quaternion rotation) {
        return rotation;
    }

    @Formula
    static Matrix3 copyMatrix(Matrix3 matrix) {
        return matrix;
    }

    @Formula
    static Pose copyFrame(Pose frame) {
        return frame;
    }

    @Formula
    static Vec3 toWorld(Vec3 point, Pose frame) {
        return frame.matrix().timesPlus(point, frame.position());
    }

    @Formula
    static Vec3 toWorldOfOne(Vec3 point, @Shared Pose frame) {
        return toWorld(point, frame);
    }

    @Formula
    static Vec3 toLocal(Vec3 point, Pose frame) {
        return frame.matrix().transposed().times(point.minus(frame.position()));
    }

    @Formula
    static Vec3 toLocalOfOne(Vec3 point, @Shared Pose frame) {
        return toLocal(point, frame);
    }

    @Formula
    static Vec3 turnByRotation(Vec3 vector, Quaternion rotation) {
        double wSquared = rotation.w() * rotation.w();
        return rotation.turn(vector, (wSquared + wSquared) * (2 / rotation.squaredLength()));
    }

    @Formula
    static Vec3 turnByMatrix(Vec3 vector, Matrix3 matrix) {
        return matrix.times(vector);
    }

    @Formula
    static Quaternion rotationThen(Quaternion first, Quaternion next) {
        return next.times(first);
    }

    @Formula
    static Quaternion rotationThenOne(Quaternion first, @Shared Quaternion next) {
        return rotationThen(first, next);
    }

    @Formula
    static Quaternion rotationAfterOne(Quaternion next, @Shared Quaternion first) {
        return rotationThen(first, next);
    }

    @Formula
    static Quaternion rotationInverse(Quaternion rotation) {
        return rotation.conjugate();
    }

    /** The root is divided by the square, so that both zero and an overflow give NaN. */
    @Formula
    static Quaternion normalize(Quaternion q) {
        double squared = q.squaredLength();
        double factor = Math.sqrt(squared) / squared;
        return q.scaled(Math.abs(factor - 1) <= Rotation.UNIT / 2 ? 1 : factor);
    }

    @Formula
    @ColumnsOnly
    static Quaternion slerp(Quaternion start, Quaternion end, double fraction) {
        return start.slerp(end, fraction);
    }

    @Formula
    @ColumnsOnly
    static Quaternion slerpByOne(Quaternion start, Quaternion end, @Shared double fraction) {
        return start.slerp(end, fraction);
    }

    @Formula
    static Matrix3 toMatrix(Quaternion rotation) {
        return rotation.toMatrix();
    }

    @Formula
    static Quaternion fromMatrix(Matrix3 rotation) {
        return Quaternion.fromMatrix(rotation);
    }

    /** A scalar loop would mispredict its branches. */
    @Formula
    @ColumnsOnly
    static Quaternion fromAnyMatrix(Matrix3 matrix) {
        double zero = Orthonormal.zeroIfRotation(matrix);
        return Quaternion.fromMatrix(matrix).plus(new Quaternion(zero, zero, zero, zero));
    }

    @Formula
    @ColumnsOnly
    static Matrix3 repairMatrix(Matrix3 matrix) {
        return Orthonormal.polish(matrix.times(1 + Orthonormal.zeroIfRotation(matrix)));
    }

    @Formula
    @ColumnsOnly
    static Quaternion fromEuler(Vec3 angles, EulerOrder order, @Shared double radiansPerUnit) {
        Vec3 radians = angles.times(radiansPerUnit);
        return EulerFormulas.toQuaternion(order, radians.x(), radians.y(), radians.z());
    }

    @Formula
    @ColumnsOnly
    static Vec3 toEuler(Quaternion rotation, EulerOrder order, @Shared double unitsPerRadian) {
        return EulerFormulas.toAngles(order, rotation, EulerFormulas.LOCK).timesPlus(unitsPerRadian, Vec3.ZERO);
    }

    @Formula
    static Pose frameThen(Pose first, Pose next) {
        Vec3 position = toWorld(first.position(), next);
        return new Pose(next.matrix().times(first.matrix()), position);
    }

    @Formula
    static Pose frameThenOne(Pose first, @Shared Pose next) {
        return frameThen(first, next);
    }

    @Formula
    static Pose frameAfterOne(Pose next, @Shared Pose first) {
        return frameThen(first, next);
    }

    @Formula
    static Pose frameInverse(Pose frame) {
        Matrix3 back = frame.matrix().transposed();
        return new Pose(back, back.times(frame.position()).negated());
    }

    @Formula
    static Vec3 scaleVector(Vec3 vector, @Shared Matrix3 scaledAxes) {
        return scaledAxes.timesPlus(vector, Vec3.ZERO);
    }

    @Formula
    static Vec3 convertVector(Vec3 vector, @Shared Matrix3 scaledAxes, @Shared double divisor) {
        return scaleVector(vector, scaledAxes).dividedBy(divisor);
    }

    @Formula
    static Quaternion convertRotation(Quaternion rotation, @Shared Matrix3 axes) {
        Vec3 axis = axes.times(rotation.vector());
        return new Quaternion(axis.x(), axis.y(), axis.z(), rotation.w());
    }

    @Formula
    static Matrix3 convertMatrix(Matrix3 matrix, @Shared Matrix3 left, @Shared Matrix3 right) {
        return left.times(matrix).times(right);
    }

    @Formula
    static Pose convertFrame(
            Pose frame,
            @Shared Matrix3 left,
            @Shared Matrix3 right,
            @Shared Matrix3 scaledAxes,
            @Shared double divisor) {
        Vec3 position = convertVector(frame.position(), scaledAxes, divisor);
        return new Pose(convertMatrix(frame.matrix(), left, right), position);
    }
}
