package dev.thisway.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads pasted text in which a comma between digits may be a decimal mark, where only one meaning is possible. */
final class DecimalCommas {
    private static final Pattern DECIMAL = Pattern.compile("(?<![\\w.])(\\d++),(\\d++)(?!\\.)");

    /** Once the commas are paired off, a whole number left against one could have been paired instead. */
    private static final Pattern UNPAIRED = Pattern.compile("(?<![\\w.])\\d++,\\d|\\d,\\d++(?!\\.)");

    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?<![\\w.])\\d++(?![.\\w])");
    private static final Pattern SPACED = Pattern.compile("\\d,?[\\s;]++[-+]?\\d");
    private static final Pattern CHAIN = Pattern.compile("\\d,\\d++,\\d");

    /** Text with no letters has no engine's syntax, and so may have been typed with thousands separators. */
    private static final Pattern THOUSANDS = Pattern.compile("(?<![\\d.])[1-9]\\d{0,2},\\d{3}(?!\\d)");

    private static final Pattern LETTER = Pattern.compile("\\p{L}{2}|\\w ?[:=]");

    private DecimalCommas() {}

    static Pasted read(String text, PasteReader reader) {
        String pointed = DECIMAL.matcher(text).replaceAll("$1.$2");
        boolean spaced = has(SPACED, text) && !has(CHAIN, text);
        if (pointed.equals(text) || has(UNPAIRED, pointed) || !(spaced || has(LETTER, text))) {
            return reader.read(text);
        }
        Pasted separated;
        try {
            separated = reader.read(text);
        } catch (IllegalArgumentException notSeparators) {
            try {
                return asDecimals(text, reader.read(pointed));
            } catch (IllegalArgumentException notDecimals) {
                throw has(CHAIN, text) ? notSeparators : notDecimals;
            }
        }
        return spaced ? choose(text, pointed, separated, reader) : separated;
    }

    private static Pasted choose(String text, String pointed, Pasted separated, PasteReader reader) {
        Pasted decimal;
        try {
            decimal = reader.read(pointed);
        } catch (IllegalArgumentException notDecimals) {
            return separated;
        }
        if (decimal.readings().equals(separated.readings())) {
            return separated;
        }
        // In "1,5, 2,5, 3,5" every number has its comma, and the separators are the ones with a space.
        if (has(WHOLE_NUMBER, pointed) || text.contains(".")) {
            throw new IllegalArgumentException(
                    "a comma between digits can be a decimal mark or a separator here; write decimal points");
        }
        return asDecimals(text, decimal);
    }

    private static Pasted asDecimals(String text, Pasted decimal) {
        boolean onlyThousands = !has(DECIMAL, THOUSANDS.matcher(text).replaceAll("0"));
        if (onlyThousands && !has(LETTER, text) && !text.contains(";") && !text.contains("(")) {
            throw new IllegalArgumentException("a comma before three digits can be a decimal mark or a thousands"
                    + " separator; write decimal points, and no thousands separators");
        }
        List<String> notes = new ArrayList<>(decimal.notes());
        notes.add("commas between digits were read as decimal marks");
        return new Pasted(decimal.readings(), notes);
    }

    private static boolean has(Pattern pattern, String text) {
        return pattern.matcher(text).find();
    }
}
