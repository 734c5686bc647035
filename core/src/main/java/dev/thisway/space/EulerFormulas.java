package dev.thisway.space;

import dev.thisway.space.Trig.SinCos;

/**
 * Euler angles to and from quaternions, once for all 24 orders. The axes are renamed so that x is the outer axis and y
 * the middle one, and z is negated where that renaming would mirror.
 *
 * <p>A quaternion then splits into two complex numbers. The argument of one is half the sum of the outer angles, that
 * of the other half their difference, and their lengths give the middle angle. No step loses accuracy near gimbal
 * lock: one of the numbers merely shrinks, and its argument matters less in proportion.
 */
final class EulerFormulas {
    /** In radians. Rounding moves a locked rotation less far than this, and moving it back costs no more. */
    static final double LOCK = 1e-15;

    private EulerFormulas() {}

    @Formula
    static Quaternion toQuaternion(EulerOrder order, double first, double second, double third) {
        SinCos outer = Trig.sinCos(0.5 * (order.intrinsic ? first : third));
        SinCos middle = Trig.sinCos(0.5 * second);
        SinCos roll = Trig.sinCos(0.5 * (order.intrinsic ? third : first));
        double rollSin = order.repeats ? roll.sin() : order.parity * roll.sin();
        double cc = outer.cos() * roll.cos();
        double cs = outer.cos() * rollSin;
        double sc = outer.sin() * roll.cos();
        double ss = outer.sin() * rollSin;
        double c = middle.cos();
        double s = middle.sin();
        Quaternion renamed = new Quaternion(
                order.repeats ? c * (sc + cs) : c * sc + s * cs,
                order.repeats ? s * (cc + ss) : s * cc - c * ss,
                order.parity * (order.repeats ? s * (sc - cs) : c * cs + s * sc),
                order.repeats ? c * (cc - ss) : c * cc - s * ss);
        return inOwnAxes(order, renamed.withoutNegativeZeros());
    }

    @Formula
    private static Quaternion inOwnAxes(EulerOrder order, Quaternion renamed) {
        return new Quaternion(
                order.outer == 0 ? renamed.x() : order.middle == 0 ? renamed.y() : renamed.z(),
                order.outer == 1 ? renamed.x() : order.middle == 1 ? renamed.y() : renamed.z(),
                order.outer == 2 ? renamed.x() : order.middle == 2 ? renamed.y() : renamed.z(),
                renamed.w());
    }

    @Formula
    private static double component(Quaternion q, int axis) {
        return axis == 0 ? q.x() : axis == 1 ? q.y() : q.z();
    }

    /** Returns the first, second and third angle in radians. Lock is where the middle angle's distance has this sine. */
    @Formula
    static Vec3 toAngles(EulerOrder order, Quaternion q, double lockSine) {
        double x = component(q, order.outer);
        double y = component(q, order.middle);
        double z = order.parity * component(q, 3 - order.outer - order.middle);
        double w = q.w();
        return fromHalves(
                order,
                order.repeats ? w : w + y,
                order.repeats ? x : x + z,
                order.repeats ? y : w - y,
                order.repeats ? z : x - z,
                order.repeats ? 0.5 * ((w * w + x * x) - (y * y + z * z)) : 2 * (w * y + x * z),
                order.repeats ? 0.5 * lockSine : lockSine);
    }

    /**
     * The half sum is the argument of a + bi, and the half difference that of c + di. {@code excess} is half the
     * difference of their squared lengths, from the caller, who can keep it accurate when it is small.
     */
    @Formula
    private static Vec3 fromHalves(
            EulerOrder order, double a, double b, double c, double d, double excess, double lock) {
        double product = Math.sqrt((a * a + b * b) * (c * c + d * d));
        if (product <= lock) {
            // The vanished number takes the other's argument, which gives the whole turn to the outer angle.
            product = 0;
            a = excess > 0 ? a : c;
            b = excess > 0 ? b : d;
            c = a;
            d = b;
        }
        double outer = Trig.atan2(b * c + a * d, a * c - b * d);
        double roll = Trig.atan2((order.repeats ? 1 : order.parity) * (b * c - a * d), a * c + b * d);
        double size = Math.abs(excess);
        double acute = Trig.acuteAtan2(order.repeats ? product : size, order.repeats ? size : product);
        double middle = (order.repeats && excess < 0 ? Math.PI : 0) + Math.copySign(acute, excess + 0.0);
        return new Vec3(order.intrinsic ? outer : roll, middle, order.intrinsic ? roll : outer);
    }
}
