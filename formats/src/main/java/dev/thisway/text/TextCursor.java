package dev.thisway.text;

import java.util.List;

/** A place in pasted text. A method that finds nothing to take leaves the place as it was. */
final class TextCursor {
    private static final int QUOTED_LENGTH = 40;
    private static final List<String> TO_RADIANS = List.of("math.rad(", "math.radians(", "radians(", "deg_to_rad(");

    private final String text;
    int at;

    TextCursor(String text) {
        this.text = text;
    }

    /** Returns the next character, or a line break at the end. */
    char peek() {
        return charAt(at);
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\n';
    }

    boolean atEnd() {
        return at >= text.length();
    }

    boolean isAt(String characters) {
        return !atEnd() && characters.indexOf(peek()) >= 0;
    }

    boolean take(String characters) {
        boolean found = isAt(characters);
        at += found ? 1 : 0;
        return found;
    }

    void skip(String characters) {
        while (isAt(characters)) {
            at++;
        }
    }

    void skipSpace() {
        skip(" \t\r\n");
    }

    /** Takes letters, digits and underscores that start with a letter or an underscore. */
    String word() {
        int start = at;
        while (peek() == '_' || Character.isLetter(peek()) || (at > start && isDigit(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Takes everything up to the next space. */
    String nonSpace() {
        int start = at;
        while (!Character.isWhitespace(peek())) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Takes what may stand between a name and its value, and returns whether a colon or an equals sign did. */
    boolean assignment() {
        skip("\"' \t");
        boolean found = take(":=");
        skip(found ? " \t\r\n" : "");
        return found;
    }

    /** Takes a number, or returns NaN. It may be a script's degrees made into radians, as in {@code math.rad(90)}. */
    double number() {
        int start = at;
        for (String function : TO_RADIANS) {
            if (startsWith(function)) {
                at += function.length();
                double degrees = literal();
                boolean closed = !Double.isNaN(degrees) && take(")");
                at = closed ? at : start;
                return closed ? Math.toRadians(degrees) : Double.NaN;
            }
        }
        return literal();
    }

    /** It may end in the f or d of a float or double. */
    private double literal() {
        int digits = at + (isAt("+-") ? 1 : 0);
        int whole = afterDigits(digits);
        int end = charAt(whole) == '.' ? afterDigits(whole + 1) : whole;
        if (whole == digits && end <= whole + 1) {
            return Double.NaN;
        }
        int exponent = end + ("+-".indexOf(charAt(end + 1)) >= 0 ? 2 : 1);
        if (Character.toLowerCase(charAt(end)) == 'e' && isDigit(exponent)) {
            end = afterDigits(exponent);
        }
        int next = end + ("fFdD".indexOf(charAt(end)) >= 0 ? 1 : 0);
        if (Character.isLetterOrDigit(charAt(next)) || ".+-_".indexOf(charAt(next)) >= 0) {
            return Double.NaN;
        }
        double number = Double.parseDouble(text.substring(at, end));
        if (Double.isInfinite(number)) {
            throw new IllegalArgumentException("the number at " + quote() + " is too large");
        }
        at = next;
        return number;
    }

    private int afterDigits(int start) {
        int end = start;
        while (isDigit(end)) {
            end++;
        }
        return end;
    }

    private boolean isDigit(int index) {
        return charAt(index) >= '0' && charAt(index) <= '9';
    }

    boolean startsWith(String prefix) {
        return text.startsWith(prefix, at);
    }

    /** Returns how the rest begins, for a message. */
    String quote() {
        int end = at;
        while (end < at + QUOTED_LENGTH && charAt(end) != '\n' && charAt(end) != '\r') {
            end++;
        }
        return atEnd() ? "the end" : "'" + text.substring(at, end) + (end == at + QUOTED_LENGTH ? "…'" : "'");
    }
}
