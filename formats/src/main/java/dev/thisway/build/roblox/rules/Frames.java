package dev.thisway.build.roblox.rules;

import dev.thisway.roblox.CFrame;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.Optional;

/** Frames as files list them: the position, then the matrix by rows. */
final class Frames {
    /** Far above the rounding in saved frames, whose determinants are within 0.001 of 1 or -1. */
    private static final double SINGULAR = 0.01;

    private Frames() {}

    static double[] identity() {
        return CFrame.IDENTITY.components();
    }

    /** It is taken of every part, so it makes no objects. */
    static double determinant(double[] f) {
        return f[3] * (f[7] * f[11] - f[8] * f[10])
                - f[4] * (f[6] * f[11] - f[8] * f[9])
                + f[5] * (f[6] * f[10] - f[7] * f[9]);
    }

    private static Matrix3 matrixOf(double[] f) {
        return new Matrix3(f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11]);
    }

    /** Returns nothing if a number is not finite. */
    static Optional<Affine> toAffine(double[] frame) {
        Vec3 position = new Vec3(frame[0], frame[1], frame[2]);
        Matrix3 matrix = matrixOf(frame);
        return position.isFinite() && matrix.isFinite() ? Optional.of(new Affine(position, matrix)) : Optional.empty();
    }

    static boolean isInvertible(Affine frame) {
        return Math.abs(frame.matrix().determinant()) > SINGULAR;
    }
}
