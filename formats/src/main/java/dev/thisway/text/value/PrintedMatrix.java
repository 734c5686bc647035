package dev.thisway.text.value;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.SplitMatrix;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;

/** Judges a matrix by the digits that it was printed with, so that their rounding is not taken for shear or scale. */
public final class PrintedMatrix {
    /** With more places than this, the core's own allowance for rounding is enough. */
    private static final int MOST_PLACES = 6;

    /** Printed with six digits, the columns of a pure rotation have the length 1 to within this. */
    private static final double UNSCALED = 1e-5;

    private PrintedMatrix() {}

    /** Returns the rotation of a matrix that neither scales nor mirrors. */
    public static Rotation toRotation(Matrix3 matrix) {
        double error = roundingOf(matrix);
        if (error > 0 && matrix.determinant() > 0.5) {
            Rotation nearest = Rotation.nearestTo(matrix);
            if (isWithin(nearest.toMatrix(), matrix, error)) {
                return nearest;
            }
        }
        return Rotation.fromMatrix(matrix);
    }

    /** As {@link Affine#decompose}, with each scale as round as the digits allow. */
    public static Transform decompose(Affine affine) {
        Matrix3 matrix = affine.matrix();
        double error = roundingOf(matrix);
        Transform parts;
        try {
            parts = affine.decompose();
        } catch (IllegalArgumentException shearedOrSingular) {
            parts = withoutShear(affine);
            if (!isWithin(parts.toAffine().matrix(), matrix, error) || Math.abs(matrix.determinant()) == 0) {
                throw shearedOrSingular;
            }
        }
        Vec3 scale = parts.scale();
        scale = new Vec3(roundest(scale.x(), error), roundest(scale.y(), error), roundest(scale.z(), error));
        return parts.withScale(scale.isCloseTo(Vec3.ONE, UNSCALED) ? Vec3.ONE : scale);
    }

    /** Returns a rotation and scale near any matrix. Long columns have more digits, and so count for more. */
    public static Transform withoutShear(Affine affine) {
        Matrix3 matrix = affine.matrix();
        Vec3 lengths = new Vec3(
                matrix.column(Axis.X).length(),
                matrix.column(Axis.Y).length(),
                matrix.column(Axis.Z).length());
        SplitMatrix split = SplitMatrix.from(matrix.times(Matrix3.ofDiagonal(lengths)));
        Rotation rotation = split.right().then(split.left());
        if (matrix.determinant() < 0) {
            Matrix3 mirrored = matrix.times(Matrix3.from(Orientation.mirror(Axis.X)));
            rotation = mirrored.determinant() > 0
                    ? withoutShear(new Affine(Vec3.ZERO, mirrored)).rotation()
                    : rotation;
        }
        Matrix3 rest = rotation.toMatrix().transposed().times(matrix);
        return new Transform(affine.position(), rotation, new Vec3(rest.m00(), rest.m11(), rest.m22()));
    }

    /** Returns half a unit of the last printed place, or zero if the numbers look typed or have every digit. */
    private static double roundingOf(Matrix3 matrix) {
        int most = 0;
        int withTwo = 0;
        for (double element : matrix.toRowMajor()) {
            int places = placesOf(element);
            if (places > MOST_PLACES) {
                return 0;
            }
            most = Math.max(most, places);
            withTwo += places >= 2 ? 1 : 0;
        }
        // A turn rounds four elements at least. A lone 0.01 is a shear that was meant.
        return most < 2 || (most == 2 && withTwo < 4) ? 0 : 0.5 / Math.pow(10, most);
    }

    private static int placesOf(double number) {
        double power = 1;
        for (int places = 0; places <= MOST_PLACES; places++) {
            if (Math.rint(number * power) / power == number) {
                return places;
            }
            power *= 10;
        }
        return MOST_PLACES + 1;
    }

    /** The best fit is no further away than the true matrix, in the sum of nine squares. */
    private static boolean isWithin(Matrix3 fit, Matrix3 printed, double error) {
        double squares = 0;
        for (double gap : fit.plus(printed.times(-1)).toRowMajor()) {
            squares += gap * gap;
        }
        return squares <= 9 * error * error;
    }

    /** Rounding three elements moves a column's length by up to the root of three times as much. */
    private static double roundest(double scale, double error) {
        double power = 1;
        for (int places = 0; places <= MOST_PLACES; places++) {
            double round = Math.rint(scale * power) / power;
            if (round != 0 && Math.abs(round - scale) <= Math.sqrt(3) * error) {
                return round;
            }
            power *= 10;
        }
        return scale;
    }
}
