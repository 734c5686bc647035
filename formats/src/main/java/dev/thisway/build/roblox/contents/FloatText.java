package dev.thisway.build.roblox.contents;

import dev.thisway.build.io.Digits;
import java.util.Locale;

/** Floats as Roblox's XML spells them. The digits are the same on every JDK. */
public final class FloatText {
    private FloatText() {}

    /**
     * Reads a decimal, or a word for infinity or NaN. Old files have those of Microsoft's C library, such as 1.#INF.
     *
     * @throws NumberFormatException if it is neither
     */
    public static float parse(String text) {
        char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
        if (((last >= '0' && last <= '9') || last == '.') && text.indexOf('#') < 0 && text.indexOf('x') < 0) {
            return Digits.parseFloat(text);
        }
        String word = text.toUpperCase(Locale.ROOT);
        if (word.matches("[-+]?(INF|INFINITY|1\\.#INF0*)")) {
            return word.startsWith("-") ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY;
        }
        if (word.matches("[-+]?(NAN(\\(\\w*\\))?|1\\.#(IND|[QS]NAN)0*)")) {
            return Float.NaN;
        }
        throw new NumberFormatException(text);
    }

    /** Returns the shortest text that reads back as the same float. */
    public static String print(float number) {
        if (!Float.isFinite(number)) {
            return Float.isNaN(number) ? "NAN" : number > 0 ? "INF" : "-INF";
        }
        boolean isSmallWhole = number == (int) number && Math.abs(number) < 1 << 24;
        return isSmallWhole ? Integer.toString((int) number) : Digits.of(number);
    }
}
