package dev.thisway.build.gltf.json;

/** A number, boolean or null as it is spelled, so that one which is not changed keeps every digit. */
public record Literal(String text) {
    /** Above this, not every whole number is a double. */
    private static final double LARGEST_WHOLE = 1e15;

    static Literal of(double number) {
        if (!Double.isFinite(number)) {
            throw new Damage("it holds a number that is not finite, or that the move makes too large");
        }
        boolean isWhole = number == Math.rint(number) && Math.abs(number) < LARGEST_WHOLE;
        return new Literal(isWhole ? Long.toString((long) number) : Double.toString(number));
    }

    public boolean isNumber() {
        return text.charAt(0) <= '9';
    }
}
