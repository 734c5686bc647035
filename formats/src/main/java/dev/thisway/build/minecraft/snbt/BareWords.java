package dev.thisway.build.minecraft.snbt;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a word without quotes stands for: a number, a boolean, or else itself. */
final class BareWords {
    private static final Pattern WHOLE = Pattern.compile("([-+]?(?:0|[1-9]\\d*+))([bBsSlLiI]?)");
    private static final Pattern FRACTION =
            Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?([fFdD]?)");

    private BareWords() {}

    static boolean allows(char c) {
        return c < 128 && (Character.isLetterOrDigit(c) || "_-.+".indexOf(c) >= 0);
    }

    static Object valueOf(String word) {
        if (word.equals("true") || word.equals("false")) {
            return (byte) (word.equals("true") ? 1 : 0);
        }
        Matcher whole = WHOLE.matcher(word);
        if (whole.matches()) {
            return wholeNumber(whole.group(1), whole.group(2), word);
        }
        Matcher fraction = FRACTION.matcher(word);
        if (!fraction.matches() || word.chars().allMatch(Character::isDigit)) {
            return word;
        }
        return fraction.group(3).equalsIgnoreCase("f") ? (Object) Float.valueOf(word) : (Object) Double.valueOf(word);
    }

    /** The game takes a number that does not fit its type for a string. */
    private static Object wholeNumber(String digits, String suffix, String word) {
        try {
            return switch (suffix) {
                case "b", "B" -> Byte.valueOf(digits);
                case "s", "S" -> Short.valueOf(digits);
                case "l", "L" -> Long.valueOf(digits);
                default -> Integer.valueOf(digits);
            };
        } catch (NumberFormatException e) {
            return word;
        }
    }
}
