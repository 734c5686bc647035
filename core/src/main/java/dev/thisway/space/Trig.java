package dev.thisway.space;

import static dev.thisway.space.internal.Hardware.mulAdd;

/**
 * Sine, cosine and arc tangent without branches or tables, within 1e-15 of the JDK's. They take {@link Math#PI}
 * for a half turn, which makes quarter turns exact. The polynomials are Chebyshev fits.
 */
final class Trig {
    private static final double QUARTER_TURN = Math.PI / 2;
    private static final double EIGHTH_TURN = Math.PI / 4;
    private static final double TAN_SIXTEENTH_TURN = 0.41421356237309503;

    private Trig() {}

    record SinCos(double sin, double cos) {}

    /** Beyond two turns, the error grows to the rounding of the argument itself. */
    @Formula
    static SinCos sinCos(double radians) {
        double quarters = Math.rint(radians * (1 / QUARTER_TURN));
        double rest = mulAdd(quarters, -QUARTER_TURN, radians);
        double sin = smallSin(rest);
        double cos = smallCos(rest);
        double quadrant = mulAdd(Math.rint(quarters * 0.25), -4, quarters);
        double quadrantCos = 1 - Math.abs(quadrant);
        double quadrantSin = quadrant * (quadrantCos + 1);
        return new SinCos(mulAdd(sin, quadrantCos, cos * quadrantSin), mulAdd(cos, quadrantCos, -(sin * quadrantSin)));
    }

    /** The last coefficient is rounded so that sine and cosine are the same double at an eighth of a turn. */
    @Formula
    private static double smallSin(double x) {
        double z = x * x;
        double zz = z * z;
        double high = mulAdd(z, 1.59182e-10, -2.505113165023518e-08);
        double middle = mulAdd(z, 2.7557316101617874e-06, -0.00019841269836756774);
        double low = mulAdd(z, 0.008333333333330948, -0.16666666666666666);
        return mulAdd(x * z, mulAdd(zz, mulAdd(zz, high, middle), low), x);
    }

    @Formula
    private static double smallCos(double x) {
        double z = x * x;
        double zz = z * z;
        double high = mulAdd(z, -1.1382623647474604e-11, 2.087614614655861e-09);
        double middle = mulAdd(z, -2.7557317271145144e-07, 2.480158729876456e-05);
        double low = mulAdd(z, -0.0013888888888887398, 0.041666666666666664);
        return mulAdd(zz, mulAdd(zz, mulAdd(zz, high, middle), low), mulAdd(z, -0.5, 1));
    }

    /** Returns the angle of the point (x, y), above -pi and up to pi. The origin has none. */
    @Formula
    static double atan2(double y, double x) {
        double side = Math.copySign(1.0, x);
        double angle = Math.copySign(mulAdd(side, acuteAtan2(Math.abs(y), Math.abs(x)), (1 - side) * QUARTER_TURN), y);
        return angle == -Math.PI ? Math.PI : angle;
    }

    /** The arc tangent where neither coordinate is negative. It turns the point back by the nearest eighth turn. */
    @Formula
    static double acuteAtan2(double y, double x) {
        double sin = 0.5 + Math.copySign(0.5, mulAdd(x, -TAN_SIXTEENTH_TURN, y));
        double cos = 0.5 + Math.copySign(0.5, mulAdd(y, -TAN_SIXTEENTH_TURN, x));
        double tangent = mulAdd(y, cos, -(x * sin)) / mulAdd(x, cos, y * sin);
        return mulAdd(1 + sin - cos, EIGHTH_TURN, smallAtan(tangent));
    }

    @Formula
    private static double smallAtan(double x) {
        double z = x * x;
        double zz = z * z;
        double sum = mulAdd(zz, -0.019175404711104935, mulAdd(z, 0.03923044778479309, -0.050854078345894844));
        sum = mulAdd(zz, sum, mulAdd(z, 0.05858140904866328, -0.06664510525508936));
        sum = mulAdd(zz, sum, mulAdd(z, 0.07692183125376892, -0.0909090457530649));
        sum = mulAdd(zz, sum, mulAdd(z, 0.11111111015187018, -0.14285714284665682));
        sum = mulAdd(zz, sum, mulAdd(z, 0.19999999999995516, -0.3333333333333333));
        return mulAdd(x * z, sum, x);
    }
}
