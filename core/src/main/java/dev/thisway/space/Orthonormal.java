package dev.thisway.space;

import dev.thisway.cube.Axis;

/** Tells rotation matrices from others, and takes the rounding out of them. */
final class Orthonormal {
    /**
     * How far the dot products of the columns may be from 0 and 1. An error of 2e-4 in every element, which is the
     * worst seen in saved files, moves them by up to 2 * sqrt(3) times that.
     */
    private static final double ROUNDING = 7e-4;

    /** What rounding to doubles leaves. A repair cannot improve on it. */
    private static final double CLEAN = 1e-15;

    /** Each step squares the error, so three take {@link #ROUNDING} below {@link #CLEAN}. */
    private static final int STEPS = 3;

    /** The volume spanned by unit columns, below which rounding to floats can decide its sign. */
    private static final double FLAT = 1e-6;

    private Orthonormal() {}

    static boolean isRotation(Matrix3 matrix) {
        return error(matrix) <= ROUNDING && matrix.determinant() > 0;
    }

    /** Returns the nearest rotation matrix, if only rounding separates the two. */
    static Matrix3 clean(String name, Matrix3 matrix) {
        if (!isRotation(matrix)) {
            throw Require.failure(name, "be a rotation, but it " + defect(name, matrix), matrix);
        }
        return error(matrix) <= CLEAN ? matrix : polish(matrix);
    }

    /** Newton-Schulz iteration, which converges to the nearest orthonormal matrix and favours no axis. */
    static Matrix3 polish(Matrix3 matrix) {
        Matrix3 m = matrix;
        for (int step = 0; step < STEPS; step++) {
            Matrix3 excess = m.transposed().times(m).plus(Matrix3.IDENTITY.times(-1));
            m = m.plus(m.times(excess).times(-0.5));
        }
        return m;
    }

    private static double error(Matrix3 matrix) {
        return matrix.transposed().times(matrix).distanceTo(Matrix3.IDENTITY);
    }

    private static String defect(String name, Matrix3 matrix) {
        Matrix3 unscaled = unitColumns(name, matrix);
        if (unscaled.determinant() < 0) {
            return "mirrors (its determinant is negative)";
        }
        return error(unscaled) > ROUNDING
                ? "shears (its columns are not perpendicular)"
                : "scales (its columns do not have length 1)";
    }

    static Vec3 columnLengths(Matrix3 matrix) {
        return new Vec3(
                matrix.column(Axis.X).length(),
                matrix.column(Axis.Y).length(),
                matrix.column(Axis.Z).length());
    }

    /** Returns the matrix without its scale. It must be finite and not singular. */
    static Matrix3 unitColumns(String name, Matrix3 matrix) {
        Vec3 lengths = columnLengths(Require.finite(name, matrix));
        Matrix3 unscaled = Matrix3.ofColumns(
                matrix.column(Axis.X).dividedBy(lengths.x()),
                matrix.column(Axis.Y).dividedBy(lengths.y()),
                matrix.column(Axis.Z).dividedBy(lengths.z()));
        if (!(Math.abs(unscaled.determinant()) > FLAT)) {
            throw Require.failure(name, "not be singular (it flattens space)", matrix);
        }
        return unscaled;
    }
}
