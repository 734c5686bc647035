package dev.thisway.roblox;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The 12 numbers as Roblox prints them. */
final class CFrameText {
    private static final int COUNT = 12;
    private static final MathContext DIGITS = new MathContext(9, RoundingMode.HALF_EVEN);
    private static final Pattern SEPARATOR = Pattern.compile("\\s*,\\s*|\\s+");

    /** Java's own parser would also take "1f", "0x1p3" and "NaN". */
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private CFrameText() {}

    static String print(double[] numbers) {
        StringJoiner text = new StringJoiner(", ");
        for (double number : numbers) {
            text.add(print(number));
        }
        return text.toString();
    }

    /** C's {@code %.9g}. Java's keeps trailing zeros, and its digits depend on the JDK. */
    private static String print(double number) {
        String sign = Math.copySign(1, number) < 0 ? "-" : "";
        BigDecimal size = new BigDecimal(Math.abs(number)).round(DIGITS).stripTrailingZeros();
        int exponent = size.precision() - size.scale() - 1;
        if (exponent >= -4 && exponent < DIGITS.getPrecision()) {
            return sign + size.toPlainString();
        }
        String exponentText = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        return sign + size.scaleByPowerOfTen(-exponent).toPlainString() + exponentText;
    }

    static double[] parse(String text) {
        String[] fields = text.isBlank() ? new String[0] : SEPARATOR.split(text.strip(), -1);
        if (fields.length != COUNT) {
            throw new IllegalArgumentException("text must have 12 numbers, got " + fields.length);
        }
        double[] numbers = new double[COUNT];
        for (int i = 0; i < COUNT; i++) {
            if (!DECIMAL.matcher(fields[i]).matches()) {
                throw new IllegalArgumentException(
                        "number " + (i + 1) + " of text must be a finite decimal, got \"" + fields[i] + "\"");
            }
            numbers[i] = Double.parseDouble(fields[i]);
        }
        return numbers;
    }
}
