package dev.thisway.space;

import static dev.thisway.space.internal.Hardware.mulAdd;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import org.jspecify.annotations.Nullable;

/**
 * Any 3 by 3 matrix, listed by rows, for column vectors: its columns are the images of X, Y and Z. Equality is exact,
 * but -0.0 equals 0.0.
 */
public record Matrix3(
        double m00, double m01, double m02, double m10, double m11, double m12, double m20, double m21, double m22) {
    public static final Matrix3 IDENTITY = ofDiagonal(Vec3.ONE);

    /** Returns the matrix with these rows. */
    @Formula
    public static Matrix3 ofRows(Vec3 a, Vec3 b, Vec3 c) {
        return new Matrix3(a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z());
    }

    /** Returns the matrix that takes X, Y and Z to these vectors. */
    @Formula
    public static Matrix3 ofColumns(Vec3 x, Vec3 y, Vec3 z) {
        return ofRows(x, y, z).transposed();
    }

    /** Returns the matrix that scales along the axes. */
    public static Matrix3 ofDiagonal(Vec3 scale) {
        return new Matrix3(scale.x(), 0, 0, 0, scale.y(), 0, 0, 0, scale.z());
    }

    /** Returns the matrix of a cube orientation, which may be a mirror. */
    public static Matrix3 from(Orientation orientation) {
        return ofColumns(
                Vec3.from(orientation.apply(Direction.POS_X)),
                Vec3.from(orientation.apply(Direction.POS_Y)),
                Vec3.from(orientation.apply(Direction.POS_Z)));
    }

    /** Returns the first, second or third row, for X, Y or Z. */
    public Vec3 row(Axis axis) {
        return new Vec3(x().along(axis), y().along(axis), z().along(axis));
    }

    /** Returns the image of an axis. */
    public Vec3 column(Axis axis) {
        return transposed().row(axis);
    }

    @Formula
    Vec3 x() {
        return new Vec3(m00, m10, m20);
    }

    @Formula
    Vec3 y() {
        return new Vec3(m01, m11, m21);
    }

    @Formula
    Vec3 z() {
        return new Vec3(m02, m12, m22);
    }

    /** Returns the nine numbers, row after row. */
    public double[] toRowMajor() {
        return new double[] {m00, m01, m02, m10, m11, m12, m20, m21, m22};
    }

    /** Returns rows and columns exchanged, which is the inverse of a rotation. */
    @Formula
    public Matrix3 transposed() {
        return new Matrix3(m00, m10, m20, m01, m11, m21, m02, m12, m22);
    }

    /** Returns the image of a column vector. */
    @Formula
    public Vec3 times(Vec3 v) {
        return new Vec3(
                mulAdd(m00, v.x(), mulAdd(m01, v.y(), m02 * v.z())),
                mulAdd(m10, v.x(), mulAdd(m11, v.y(), m12 * v.z())),
                mulAdd(m20, v.x(), mulAdd(m21, v.y(), m22 * v.z())));
    }

    /** The image of a point under this matrix and then a translation. */
    @Formula
    Vec3 timesPlus(Vec3 v, Vec3 offset) {
        return new Vec3(
                mulAdd(m00, v.x(), mulAdd(m01, v.y(), mulAdd(m02, v.z(), offset.x()))),
                mulAdd(m10, v.x(), mulAdd(m11, v.y(), mulAdd(m12, v.z(), offset.y()))),
                mulAdd(m20, v.x(), mulAdd(m21, v.y(), mulAdd(m22, v.z(), offset.z()))));
    }

    /** Returns the matrix product, in which {@code right} acts first. */
    @Formula
    public Matrix3 times(Matrix3 right) {
        return ofColumns(times(right.x()), times(right.y()), times(right.z()));
    }

    /** Returns every element multiplied by a number. */
    @Formula
    public Matrix3 times(double factor) {
        return ofColumns(x().times(factor), y().times(factor), z().times(factor));
    }

    /** Returns the sum, element by element. */
    @Formula
    public Matrix3 plus(Matrix3 other) {
        return ofColumns(x().plus(other.x()), y().plus(other.y()), z().plus(other.z()));
    }

    /** Returns the determinant, which is negative for a mirror. */
    public double determinant() {
        return x().dot(y().cross(z()));
    }

    /** Returns whether no element is NaN or infinite. */
    public boolean isFinite() {
        return x().plus(y()).plus(z()).isFinite() || (x().isFinite() && y().isFinite() && z().isFinite());
    }

    /**
     * Returns this matrix.
     *
     * @throws IllegalArgumentException that calls it {@code name}, if an element is NaN or infinite
     */
    public Matrix3 requireFinite(String name) {
        if (!isFinite()) {
            throw Require.failure(name, "be finite", this);
        }
        return this;
    }

    /** Returns the largest difference between corresponding elements. */
    public double distanceTo(Matrix3 other) {
        return plus(other.times(-1)).largestElement();
    }

    double largestElement() {
        return Math.max(largest(m00, m01, m02), Math.max(largest(m10, m11, m12), largest(m20, m21, m22)));
    }

    private static double largest(double a, double b, double c) {
        return Math.max(Math.abs(a), Math.max(Math.abs(b), Math.abs(c)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Matrix3 that && x().equals(that.x()) && y().equals(that.y()) && z().equals(that.z());
    }

    @Override
    public int hashCode() {
        return 31 * (31 * x().hashCode() + y().hashCode()) + z().hashCode();
    }

    @Override
    public String toString() {
        return "rows " + row(Axis.X) + " " + row(Axis.Y) + " " + row(Axis.Z);
    }
}
