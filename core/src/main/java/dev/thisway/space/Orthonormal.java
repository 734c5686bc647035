package dev.thisway.space;

/** Tells rotation matrices from others, and takes the rounding out of them. */
final class Orthonormal {
    /**
     * How far the dot products of the columns may be from 0 and 1. An error of 2e-4 in every element, which is the
     * worst seen in saved files, moves them by up to 2 * sqrt(3) times that.
     */
    private static final double ROUNDING = 7e-4;

    /** The same error in the three dot products and the cross product of two columns, as a sum of squares. */
    private static final double SQUARED_ROUNDING = (3 + 1.5 * 1.5) * ROUNDING * ROUNDING;

    /** What rounding to doubles leaves. A repair cannot improve on it. */
    private static final double CLEAN = 2e-15;

    /** The volume spanned by unit columns, below which rounding to floats can decide its sign. */
    private static final double FLAT = 1e-6;

    private Orthonormal() {}

    static boolean isRotation(Matrix3 matrix) {
        return isWithin(matrix, ROUNDING) && matrix.determinant() > 0;
    }

    /** Returns the nearest rotation matrix, if only rounding separates the two. */
    static Matrix3 clean(String name, Matrix3 matrix) {
        if (isWithin(matrix, CLEAN) && matrix.determinant() > 0) {
            return matrix;
        }
        if (!isRotation(matrix)) {
            throw Require.failure(name, "be a rotation, but it " + defect(name, matrix), matrix);
        }
        return polish(matrix);
    }

    /** Three steps, each of which squares the error, take {@link #ROUNDING} below {@link #CLEAN}. */
    @Formula
    static Matrix3 polish(Matrix3 matrix) {
        return step(step(step(matrix)));
    }

    /** Newton-Schulz iteration, which converges to the nearest orthonormal matrix and favours no axis. */
    @Formula
    static Matrix3 step(Matrix3 m) {
        Matrix3 excess = m.transposed().times(m).plus(Matrix3.IDENTITY.times(-1));
        return m.plus(m.times(excess).times(-0.5));
    }

    /** Returns zero for a rotation with {@link #ROUNDING} in it, and NaN for any other matrix, without a branch. */
    @Formula
    static double zeroIfRotation(Matrix3 m) {
        Vec3 errors = new Vec3(m.x().dot(m.x()) - 1, m.y().dot(m.y()) - 1, m.x().dot(m.y()));
        Vec3 gap = m.x().cross(m.y()).minus(m.z());
        return 0 * Math.sqrt(SQUARED_ROUNDING - errors.dot(errors) - gap.dot(gap));
    }

    private static boolean isWithin(Matrix3 m, double tolerance) {
        return isWithin(m.x(), m.y(), tolerance)
                && isWithin(m.y(), m.z(), tolerance)
                && isWithin(m.z(), m.x(), tolerance);
    }

    private static boolean isWithin(Vec3 column, Vec3 next, double tolerance) {
        return Math.abs(column.dot(column) - 1) <= tolerance && Math.abs(column.dot(next)) <= tolerance;
    }

    private static String defect(String name, Matrix3 matrix) {
        Matrix3 unscaled = unitColumns(name, matrix);
        if (unscaled.determinant() < 0) {
            return "mirrors (its determinant is negative)";
        }
        return isWithin(unscaled, ROUNDING)
                ? "scales (its columns do not have length 1)"
                : "shears (its columns are not perpendicular)";
    }

    static Vec3 columnLengths(Matrix3 matrix) {
        return new Vec3(matrix.x().length(), matrix.y().length(), matrix.z().length());
    }

    /** Returns the matrix without its scale. It must be finite and not singular. */
    static Matrix3 unitColumns(String name, Matrix3 matrix) {
        Vec3 lengths = columnLengths(matrix.requireFinite(name));
        Matrix3 unscaled = Matrix3.ofColumns(
                matrix.x().dividedBy(lengths.x()),
                matrix.y().dividedBy(lengths.y()),
                matrix.z().dividedBy(lengths.z()));
        if (!(Math.abs(unscaled.determinant()) > FLAT)) {
            throw Require.failure(name, "not be singular (it flattens space)", matrix);
        }
        return unscaled;
    }
}
