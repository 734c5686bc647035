package dev.thisway.space;

import static dev.thisway.space.internal.Hardware.mulAdd;

import dev.thisway.space.Trig.SinCos;

/** The four numbers of a quaternion, with the scalar {@code w} last. To use them, make a {@link Rotation}. */
public record Quaternion(double x, double y, double z, double w) {
    /** Stands in for a zero sine, so that slerp between equal rotations divides by something. */
    private static final double TINY = 1e-100;

    /** How far rounding can move a whole number that is computed from a quaternion. */
    private static final double WHOLE = 1e-13;

    @Formula
    static Quaternion fromAxisAngle(Vec3 unitAxis, double radians) {
        SinCos half = Trig.sinCos(radians * 0.5);
        Vec3 vector = unitAxis.times(half.sin());
        return new Quaternion(vector.x(), vector.y(), vector.z(), half.cos()).withoutNegativeZeros();
    }

    /** Each branch has a multiple of the quaternion. The diagonal picks one that is far from zero. */
    @Formula
    static Quaternion fromMatrix(Matrix3 m) {
        double x, y, z, w, pivot;
        if (m.m22() >= 0) {
            if (m.m00() + m.m11() >= 0) {
                x = m.m21() - m.m12();
                y = m.m02() - m.m20();
                z = m.m10() - m.m01();
                w = pivot = (1 + m.m22()) + (m.m00() + m.m11());
            } else {
                x = m.m02() + m.m20();
                y = m.m21() + m.m12();
                z = pivot = (1 + m.m22()) - (m.m00() + m.m11());
                w = m.m10() - m.m01();
            }
        } else if (m.m00() >= m.m11()) {
            x = pivot = (1 - m.m22()) + (m.m00() - m.m11());
            y = m.m10() + m.m01();
            z = m.m02() + m.m20();
            w = m.m21() - m.m12();
        } else {
            x = m.m10() + m.m01();
            y = pivot = (1 - m.m22()) - (m.m00() - m.m11());
            z = m.m21() + m.m12();
            w = m.m02() - m.m20();
        }
        return new Quaternion(x, y, z, w).scaled(0.5 / Math.sqrt(pivot));
    }

    @Formula
    Vec3 vector() {
        return new Vec3(x, y, z);
    }

    @Formula
    double dot(Quaternion other) {
        return (x * other.x + y * other.y) + (z * other.z + w * other.w);
    }

    @Formula
    double squaredLength() {
        return mulAdd(x, x, mulAdd(y, y, mulAdd(z, z, w * w)));
    }

    @Formula
    Quaternion scaled(double factor) {
        return new Quaternion(x * factor, y * factor, z * factor, w * factor);
    }

    @Formula
    Quaternion plus(Quaternion other) {
        return new Quaternion(x + other.x, y + other.y, z + other.z, w + other.w);
    }

    /** They would print badly, and the equality of records tells them from zeros. */
    @Formula
    Quaternion withoutNegativeZeros() {
        return plus(new Quaternion(0, 0, 0, 0));
    }

    @Formula
    Quaternion conjugate() {
        return new Quaternion(0 - x, 0 - y, 0 - z, w);
    }

    /** Returns Hamilton's product, in which {@code b} acts first. Neither needs to have length 1. */
    @Formula
    public Quaternion times(Quaternion b) {
        // Summed in pairs, so that products of quarter turns keep components of exactly equal size.
        return new Quaternion(
                (w * b.x + x * b.w) + (y * b.z - z * b.y),
                (w * b.y + y * b.w) + (z * b.x - x * b.z),
                (w * b.z + z * b.w) + (x * b.y - y * b.x),
                (w * b.w - x * b.x) - (y * b.y + z * b.z));
    }

    /** Divides out what rounding left of the length, so that a quarter turn has only 0, 1 and -1 in its matrix. */
    @Formula
    Matrix3 toMatrix() {
        double xx = x * x;
        double yy = y * y;
        double zz = z * z;
        double ww = w * w;
        double inverse = 1 / ((ww + xx) + (yy + zz));
        double twice = inverse + inverse;
        double xy = x * y;
        double xz = x * z;
        double yz = y * z;
        double wx = w * x;
        double wy = w * y;
        double wz = w * z;
        return new Matrix3(
                inverse * ((ww + xx) - (yy + zz)),
                twice * (xy - wz),
                twice * (xz + wy),
                twice * (xy + wz),
                inverse * ((ww - xx) + (yy - zz)),
                twice * (yz - wx),
                twice * (xz - wy),
                twice * (yz + wx),
                inverse * ((ww - xx) - (yy - zz)));
    }

    /**
     * Turns a vector, whatever this quaternion's length. Two cross products take half the work of the matrix, but only
     * the matrix is exact for the 24 cube rotations. In those, w squared is a whole number of quarters.
     *
     * @param quarters four times w squared at length 1, which a caller with a unit quaternion has without dividing
     */
    @Formula
    Vec3 turn(Vec3 v, double quarters) {
        double twice = 2 / squaredLength();
        Vec3 arm = vector().cross(v);
        Vec3 quick = vector().crossPlus(arm, arm.times(w)).timesPlus(twice, v);
        Vec3 exact = toMatrix().times(v);
        double turnedX = quick.x();
        double turnedY = quick.y();
        double turnedZ = quick.z();
        if (Math.abs(quarters - Math.rint(quarters)) < WHOLE) {
            turnedX = exact.x();
            turnedY = exact.y();
            turnedZ = exact.z();
        }
        return new Vec3(turnedX, turnedY, turnedZ);
    }

    /** The sine is inexact for close rotations, but the weights depend on it only to second order there. */
    @Formula
    Quaternion slerp(Quaternion end, double fraction) {
        double dot = dot(end);
        double cos = Math.abs(dot);
        double sin = Math.sqrt(Math.abs(mulAdd(cos, -cos, 1))) + TINY;
        SinCos part = Trig.sinCos(fraction * Trig.acuteAtan2(sin, cos));
        double endWeight = fraction == 1 ? 1 : part.sin() / sin;
        double startWeight = fraction == 1 ? 0 : mulAdd(-cos, endWeight, part.cos());
        return scaled(startWeight).plus(end.scaled(endWeight * Math.copySign(1.0, dot + 0.0)));
    }
}
