package dev.thisway.text.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Rounded numbers for people and editors: no exponent, no trailing zeros, no -0, and the same on every JDK. */
public final class Decimals {
    private Decimals() {}

    /** Rounds to a number of places after the point. */
    public static String fixed(double value, int places) {
        return plain(new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN));
    }

    /** Rounds to a number of significant digits. */
    public static String significant(double value, int digits) {
        return plain(new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN)));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
