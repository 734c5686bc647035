package dev.thisway.space;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;

/**
 * Any finite matrix followed by a translation. It may scale, mirror or shear, so it holds every product of {@link
 * Transform}s.
 */
public record Affine(Vec3 position, Matrix3 matrix) {
    public static final Affine IDENTITY = from(Frame.IDENTITY);

    public Affine {
        position.requireFinite("position");
        matrix.requireFinite("matrix");
    }

    /** Returns the same mapping as a rigid frame. */
    public static Affine from(Frame frame) {
        return new Affine(frame.position(), frame.matrix());
    }

    /** Returns this followed by {@code next}: the product {@code next * this}. */
    public Affine then(Affine next) {
        Vec3 moved = next.matrix.times(position).plus(next.position);
        Matrix3 product = next.matrix.times(matrix);
        return new Affine(moved, product);
    }

    /**
     * Returns the true inverse, for any scale or shear.
     *
     * @throws IllegalArgumentException if the matrix is singular
     */
    public Affine inverse() {
        Matrix3 unscaled = Orthonormal.unitColumns("matrix", matrix);
        Vec3 divisors = Orthonormal.columnLengths(matrix).times(unscaled.determinant());
        Vec3 x = unscaled.x();
        Vec3 y = unscaled.y();
        Vec3 z = unscaled.z();
        Matrix3 back = Matrix3.ofRows(
                y.cross(z).dividedBy(divisors.x()),
                z.cross(x).dividedBy(divisors.y()),
                x.cross(y).dividedBy(divisors.z()));
        return new Affine(back.times(position).negated(), back);
    }

    /** Multiplies a point by the matrix, then adds the position. */
    public Vec3 pointToWorld(Vec3 point) {
        return matrix.times(point.requireFinite("point")).plus(position);
    }

    /** Multiplies a direction by the matrix, which can change its length. */
    public Vec3 directionToWorld(Vec3 direction) {
        return matrix.times(direction.requireFinite("direction"));
    }

    /**
     * Splits this into scale, rotation and position. A mirror gets one negative scale, on the axis that leaves the
     * smallest rotation. Otherwise all scales are positive.
     *
     * @throws IllegalArgumentException if the matrix shears or is singular
     */
    public Transform decompose() {
        Matrix3 unscaled = Orthonormal.unitColumns("matrix", matrix);
        Matrix3 signs = unscaled.determinant() > 0 ? Matrix3.IDENTITY : mirrorOfMostReversedAxis(unscaled);
        Rotation rotation = Rotation.fromMatrix(unscaled.times(signs));
        return new Transform(position, rotation, signs.times(Orthonormal.columnLengths(matrix)));
    }

    private static Matrix3 mirrorOfMostReversedAxis(Matrix3 m) {
        Axis axis = m.m00() <= Math.min(m.m11(), m.m22()) ? Axis.X : m.m11() <= m.m22() ? Axis.Y : Axis.Z;
        return Matrix3.from(Orientation.mirror(axis));
    }
}
