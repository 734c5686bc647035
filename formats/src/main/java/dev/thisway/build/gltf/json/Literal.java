package dev.thisway.build.gltf.json;

/** A number, boolean or null as it is spelled, so that one which is not changed keeps every digit. */
public record Literal(String text) {
    /** Above this, not every whole number is a double. */
    private static final double LARGEST_WHOLE = 1e15;

    private static final int INT_DIGITS = 9;

    static Literal of(double number) {
        if (!Double.isFinite(number)) {
            throw new Damage("it holds a number that is not finite, or that the move makes too large");
        }
        boolean isWhole = number == Math.rint(number) && Math.abs(number) < LARGEST_WHOLE;
        return new Literal(isWhole ? Long.toString((long) number) : Double.toString(number));
    }

    /** Returns its value, or NaN if it is no number. Most are small indices, for which the general way is slow. */
    double toDouble() {
        int whole = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i == INT_DIGITS) {
                return isNumber() ? Double.parseDouble(text) : Double.NaN;
            }
            whole = 10 * whole + digit;
        }
        return whole;
    }

    public boolean isNumber() {
        return text.charAt(0) <= '9';
    }
}
