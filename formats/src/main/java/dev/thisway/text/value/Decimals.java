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

    /** As {@link #significant}, as a number. */
    public static double rounded(double value, int digits) {
        return new BigDecimal(value)
                .round(new MathContext(digits, RoundingMode.HALF_EVEN))
                .doubleValue();
    }

    /** Moves the point of a finite number to the right, and keeps every digit. */
    public static String shifted(String number, int places) {
        // An exponent could ask for any amount of zeros.
        boolean isPlain = number.length() <= 40 && !number.matches(".*[eE][-+]?\\d{3,}");
        return plain((isPlain ? new BigDecimal(number) : BigDecimal.valueOf(PlainDecimal.parse(number)))
                .scaleByPowerOfTen(places));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
