package dev.thisway.space;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Means, best fits and repairs are one problem: the rotation nearest to a matrix. Its quaternion is the leading
 * eigenvector of a symmetric 4 by 4 matrix (Davenport's method), found here with Jacobi's rotations.
 */
final class Fit {
    /** Jacobi's method converges quadratically, and needs about six sweeps at this size. */
    private static final int SWEEPS = 12;

    /** Relative to the data. Eigenvalues as close as this differ by rounding only, so they fit equally well. */
    private static final double TIE = 1e-14;

    private static final int W = 3;

    private final double[][] matrix;
    private final double[][] eigenvectors = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};

    private Fit(Matrix3 m) {
        matrix = new double[][] {
            {m.m00() - m.m11() - m.m22(), m.m01() + m.m10(), m.m02() + m.m20(), m.m21() - m.m12()},
            {m.m01() + m.m10(), m.m11() - m.m00() - m.m22(), m.m12() + m.m21(), m.m02() - m.m20()},
            {m.m02() + m.m20(), m.m12() + m.m21(), m.m22() - m.m00() - m.m11(), m.m10() - m.m01()},
            {m.m21() - m.m12(), m.m02() - m.m20(), m.m10() - m.m01(), m.m00() + m.m11() + m.m22()}
        };
    }

    static double[] equalWeights(int count) {
        double[] weights = new double[count];
        Arrays.fill(weights, 1);
        return weights;
    }

    static Rotation mean(List<Rotation> rotations, double[] weights) {
        return nearestTo(weightedSum(
                "rotations", rotations.size(), weights, i -> rotations.get(i).toMatrix()));
    }

    static Rotation pairs(List<Vec3> from, List<Vec3> to, double[] weights) {
        if (from.size() != to.size()) {
            throw Require.failure("to", "have as many vectors as from, " + from.size(), to.size());
        }
        double fromSize = largestLength("from", from);
        double toSize = largestLength("to", to);
        return nearestTo(weightedSum("from", from.size(), weights, i -> {
            Vec3 a = from.get(i).dividedBy(fromSize);
            Vec3 b = to.get(i).dividedBy(toSize);
            return Matrix3.ofRows(a.times(b.x()), a.times(b.y()), a.times(b.z()));
        }));
    }

    private static double largestLength(String name, List<Vec3> vectors) {
        double largest = 0;
        for (Vec3 vector : vectors) {
            largest = Math.max(largest, vector.requireFinite(name).length());
        }
        if (largest == 0) {
            throw Require.failure(name, "have a vector that is not zero", vectors.size() + " vectors and no such");
        }
        return largest;
    }

    private static Matrix3 weightedSum(String name, int count, double[] weights, IntFunction<Matrix3> term) {
        if (count == 0) {
            throw Require.failure(name, "not be empty", "[]");
        }
        if (weights.length != count) {
            throw Require.failure("weights", "be as many as " + name + ", " + count, weights.length);
        }
        double largest = 0;
        for (double weight : weights) {
            largest = Math.max(largest, Require.notNegative("weights", weight));
        }
        if (largest == 0) {
            throw Require.failure("weights", "not all be zero", count + " zeros");
        }
        Matrix3 sum = Matrix3.ofDiagonal(Vec3.ZERO);
        for (int i = 0; i < count; i++) {
            sum = sum.plus(term.apply(i).times(weights[i] / largest));
        }
        return sum;
    }

    static Rotation nearestTo(Matrix3 target) {
        Fit fit = new Fit(target.times(Math.scalb(1.0, -Math.getExponent(target.largestElement()))));
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int p = 0; p < W; p++) {
                for (int q = p + 1; q <= W; q++) {
                    fit.eliminate(p, q);
                }
            }
        }
        return fit.smallestOfTheBest();
    }

    private void eliminate(int p, int q) {
        if (matrix[p][q] == 0) {
            return;
        }
        double cotTwice = (matrix[q][q] - matrix[p][p]) / (2 * matrix[p][q]);
        double tan = Math.copySign(1, cotTwice) / (Math.abs(cotTwice) + Math.sqrt(cotTwice * cotTwice + 1));
        double cos = 1 / Math.sqrt(tan * tan + 1);
        double sin = tan * cos;
        for (int i = 0; i <= W; i++) {
            turn(matrix[i], p, matrix[i], q, cos, sin);
        }
        for (int i = 0; i <= W; i++) {
            turn(matrix[p], i, matrix[q], i, cos, sin);
            turn(eigenvectors[p], i, eigenvectors[q], i, cos, sin);
        }
        matrix[p][q] = 0;
        matrix[q][p] = 0;
    }

    private static void turn(double[] a, int i, double[] b, int j, double cos, double sin) {
        double first = a[i];
        a[i] = cos * first - sin * b[j];
        b[j] = sin * first + cos * b[j];
    }

    /** Projects the identity onto the leading eigenvectors, of which there are several when the data leave a choice. */
    private Rotation smallestOfTheBest() {
        int best = 0;
        for (int i = 1; i <= W; i++) {
            best = matrix[i][i] > matrix[best][best] ? i : best;
        }
        Quaternion projection = new Quaternion(0, 0, 0, 0);
        for (int i = 0; i <= W; i++) {
            if (matrix[best][best] - matrix[i][i] <= TIE) {
                projection = projection.plus(eigenvector(i).scaled(eigenvectors[i][W]));
            }
        }
        boolean onlyHalfTurns = projection.w() < TIE * TIE;
        return Rotation.from(onlyHalfTurns ? eigenvector(best) : projection);
    }

    private Quaternion eigenvector(int i) {
        return new Quaternion(eigenvectors[i][0], eigenvectors[i][1], eigenvectors[i][2], eigenvectors[i][W]);
    }
}
