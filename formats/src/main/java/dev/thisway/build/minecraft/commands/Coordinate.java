package dev.thisway.build.minecraft.commands;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/**
 * One number of a position or an angle. It is a decimal, so that what is written back has no rounding in it.
 *
 * @param prefix {@code ~} if it is relative, {@code ^} if it is local, and else empty
 */
record Coordinate(String prefix, BigDecimal value, String text) {
    static final Coordinate HERE = parse("~");
    static final BigDecimal HALF = new BigDecimal("0.5");

    static Coordinate parse(String text) {
        String prefix = text.startsWith("~") || text.startsWith("^") ? text.substring(0, 1) : "";
        String digits = text.substring(prefix.length());
        return new Coordinate(prefix, digits.isEmpty() ? BigDecimal.ZERO : new BigDecimal(digits), text);
    }

    static List<Coordinate> parseAll(String text) {
        return Arrays.stream(text.split(" ", -1)).map(Coordinate::parse).toList();
    }

    static String join(List<Coordinate> coordinates) {
        return String.join(" ", coordinates.stream().map(Coordinate::text).toList());
    }

    boolean isAbsolute() {
        return prefix.isEmpty();
    }

    boolean isLocal() {
        return prefix.equals("^");
    }

    /** Returns one of the same kind. It keeps its spelling if the number is the same. */
    Coordinate with(BigDecimal other) {
        if (other.compareTo(value) == 0) {
            return this;
        }
        boolean bare = !isAbsolute() && other.signum() == 0;
        return new Coordinate(prefix, other, prefix + (bare ? "" : other.toPlainString()));
    }

    Coordinate times(int sign) {
        return sign > 0 ? this : with(value.negate());
    }

    Coordinate plus(int whole) {
        return with(value.add(BigDecimal.valueOf(whole)));
    }

    static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }
}
