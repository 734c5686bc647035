package dev.thisway.space;

import dev.thisway.cube.Axis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A matrix as a turn, a scale and another turn: {@code left * scale * right}, as a Minecraft display entity holds it.
 *
 * @param right acts first
 */
public record SplitMatrix(Rotation left, Vec3 scale, Rotation right) {
    /** The cosine below which two columns count as perpendicular. */
    private static final double PERPENDICULAR = 1e-15;

    /** Each sweep at least doubles the correct digits. */
    private static final int SWEEPS = 12;

    /**
     * Splits any finite matrix, which may shear, mirror or be singular. Without shear, {@code right} is the identity. A
     * mirror gets one negative scale, the smallest in size.
     */
    public static SplitMatrix from(Matrix3 matrix) {
        double size =
                Math.scalb(1.0, Math.getExponent(matrix.requireFinite("matrix").largestElement()));
        Matrix3 scaled = matrix.times(1 / size);
        Rotation straightening = Rotation.IDENTITY;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (Axis axis : Axis.values()) {
                straightening =
                        straighten(scaled.times(straightening.toMatrix()), axis).then(straightening);
            }
        }
        Matrix3 columns = scaled.times(straightening.toMatrix());
        Rotation left = alongColumns(columns);
        Matrix3 diagonal = left.toMatrix().transposed().times(columns).times(size);
        return new SplitMatrix(left, new Vec3(diagonal.m00(), diagonal.m11(), diagonal.m22()), straightening.inverse());
    }

    /** Jacobi's step: the smallest turn about an axis that makes the other two columns perpendicular. */
    private static Rotation straighten(Matrix3 matrix, Axis axis) {
        Vec3 a = matrix.column(axis.next());
        Vec3 b = matrix.column(axis.next().next());
        if (Math.abs(a.dot(b)) <= PERPENDICULAR * a.length() * b.length()) {
            return Rotation.IDENTITY;
        }
        return Rotation.about(axis, Angle.computed(Math.atan(2 * a.dot(b) / (a.dot(a) - b.dot(b))) / 2));
    }

    /** The longest columns decide, since a short one may be zero or only rounding. */
    private static Rotation alongColumns(Matrix3 columns) {
        List<Axis> axes = new ArrayList<>(List.of(Axis.values()));
        axes.sort(Comparator.comparingDouble(axis -> -columns.column(axis).length()));
        return Rotation.lookAlong(
                columnOrAxis(columns, axes.get(0)),
                columnOrAxis(columns, axes.get(1)),
                axes.get(0).positive(),
                axes.get(1).positive());
    }

    private static Vec3 columnOrAxis(Matrix3 columns, Axis axis) {
        return columns.column(axis).equals(Vec3.ZERO) ? Vec3.from(axis.positive()) : columns.column(axis);
    }

    /** Returns the product. */
    public Matrix3 toMatrix() {
        return left.toMatrix().times(Matrix3.ofDiagonal(scale)).times(right.toMatrix());
    }
}
