package dev.thisway.space;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Move;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import java.util.Arrays;
import java.util.List;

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

    /** Composes moves of any angle about the origin, in a game's coordinates. Quarter turns are exact. */
    public static Affine of(Moves moves, Compass compass) {
        Affine composed = IDENTITY;
        for (Move step : moves.steps()) {
            composed = composed.then(of(step, compass));
        }
        return composed;
    }

    private static Affine of(Move step, Compass compass) {
        if (step instanceof Move.Shift shift) {
            return new Affine(new Vec3(shift.x(), shift.y(), shift.z()), Matrix3.IDENTITY);
        }
        if (step instanceof Move.Turn turn && turn.clockwiseDegrees() % 90 != 0) {
            Angle angle = Angle.ofDegrees(compass.clockwiseSign() * turn.clockwiseDegrees());
            return new Affine(
                    Vec3.ZERO, Rotation.about(turn.axis().in(compass), angle).toMatrix());
        }
        return new Affine(Vec3.ZERO, Matrix3.from(step.toOrientation(compass)));
    }

    /** Returns the same move, made about a pivot in place of the origin. */
    public Affine about(Vec3 pivot) {
        return new Affine(pivot.minus(matrix.times(pivot)).plus(position), matrix);
    }

    /**
     * Reads a 4 by 4 matrix for column vectors that is listed row after row, as Blender and NumPy list it.
     *
     * @throws IllegalArgumentException unless there are 16 numbers, and the last row is 0, 0, 0, 1
     */
    public static Affine fromRowMajor(double... m) {
        if (m.length != 16) {
            throw Require.failure("a 4 by 4 matrix", "have 16 numbers", m.length);
        }
        if (m[12] != 0 || m[13] != 0 || m[14] != 0 || m[15] != 1) {
            throw Require.failure(
                    "a 4 by 4 matrix", "have the last row 0, 0, 0, 1", List.of(m[12], m[13], m[14], m[15]));
        }
        return new Affine(
                new Vec3(m[3], m[7], m[11]), new Matrix3(m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]));
    }

    /** As {@link #fromRowMajor}, for a list of columns: that of OpenGL, glTF and three.js, and XNA's M11 to M44. */
    public static Affine fromColumnMajor(double... m) {
        return fromRowMajor(m.length == 16 ? transposed(m) : m);
    }

    /** Returns the 4 by 4 matrix row after row. The position is at 3, 7 and 11. */
    public double[] toRowMajor() {
        double[] m = new double[16];
        for (Axis row : Axis.values()) {
            System.arraycopy(matrix.toRowMajor(), 3 * row.index(), m, 4 * row.index(), 3);
            m[4 * row.index() + 3] = position.along(row);
        }
        m[15] = 1;
        return m;
    }

    /** Returns the 4 by 4 matrix column after column. The position is at 12, 13 and 14. */
    public double[] toColumnMajor() {
        return transposed(toRowMajor());
    }

    private static double[] transposed(double[] m) {
        double[] transposed = new double[16];
        Arrays.setAll(transposed, i -> m[i % 4 * 4 + i / 4]);
        return transposed;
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
