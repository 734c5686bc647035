package dev.thisway.build.roblox.rules;

import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.Arrays;
import java.util.Optional;

/** Frames as files list them: the position, then the matrix by rows. */
public final class FrameNumbers {
    /** Far above the rounding in saved frames. */
    private static final double DISTORTED = 0.1;

    /** Saved frames are off orthonormal by up to this much. */
    private static final double SAVED_RESIDUE = 2e-4;

    private FrameNumbers() {}

    /** Zeros lose their sign, without which a matrix would not match its rotation id. */
    static double[] numbersOf(Affine frame) {
        double[] numbers = new double[ValueType.FRAME.width()];
        for (Axis axis : Axis.values()) {
            numbers[axis.index()] = frame.position().along(axis);
        }
        System.arraycopy(frame.matrix().toRowMajor(), 0, numbers, 3, numbers.length - 3);
        Arrays.setAll(numbers, i -> numbers[i] + 0.0);
        return numbers;
    }

    /** Returns the cube orientation that a matrix is within a tolerance of, if there is one. */
    public static Optional<Orientation> orientationOf(Matrix3 matrix, double tolerance) {
        for (Orientation orientation : Orientation.all()) {
            if (Matrix3.from(orientation).distanceTo(matrix) <= tolerance) {
                return Optional.of(orientation);
            }
        }
        return Optional.empty();
    }

    /** Returns a cube orientation's exact matrix in place of one that differs from it only as saved floats do. */
    static Matrix3 withoutResidue(Matrix3 matrix) {
        return orientationOf(matrix, SAVED_RESIDUE).map(Matrix3::from).orElse(matrix);
    }

    static Matrix3 matrixOf(double[] f) {
        return new Matrix3(f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11]);
    }

    /** Returns nothing if a number is not finite. */
    static Optional<Affine> toAffine(double[] frame) {
        Vec3 position = new Vec3(frame[0], frame[1], frame[2]);
        Matrix3 matrix = matrixOf(frame);
        return position.isFinite() && matrix.isFinite() ? Optional.of(new Affine(position, matrix)) : Optional.empty();
    }

    /** Returns whether a frame neither scales nor shears, so that it can be undone. */
    static boolean isRigid(Affine frame) {
        return frame.matrix().times(frame.matrix().transposed()).distanceTo(Matrix3.IDENTITY) < DISTORTED;
    }
}
