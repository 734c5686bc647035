package dev.thisway.text.value;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.LengthUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A label or a column's name, taken apart: {@code headPos.x [mm/s]} has the words head, pos and x, and a unit.
 *
 * @param words in lower case, without the unit
 * @param unit as it is written, or empty
 * @param unitAt where that stands in the text
 * @param isRate whether the unit is per second
 */
public record SpelledName(String text, List<String> words, String unit, int unitAt, boolean isRate) {
    private static final Set<String> PER_SECOND = Set.of("s", "sec", "per", "s2", "ss");

    /** They say no more than a column without a unit does. */
    private static final Set<String> NO_UNIT = Set.of("unit", "units", "unitless", "uu");

    private record Word(String text, int at) {}

    public static SpelledName of(String text) {
        List<Word> words = split(text);
        int bracket = Math.max(text.lastIndexOf('['), text.lastIndexOf('('));
        for (int i = words.size() - 1; i > 0; i--) {
            Word word = words.get(i);
            boolean isUnit = Units.angle(word.text) != null || Units.length(word.text) != null;
            boolean opensBracket = bracket >= 0 && word.at > bracket && words.get(i - 1).at < bracket;
            boolean isRate = i + 1 < words.size() && PER_SECOND.contains(words.get(i + 1).text);
            // Short units are also words, as in "m_LocalPosition", "head_m00" and "left_foot_x".
            boolean isAlone =
                    word.text.startsWith("deg") || (word.text.startsWith("rad") && Units.angle(word.text) != null);
            if (isUnit
                    && (i == words.size() - 1 || isRate || isAlone)
                    && !(word.text.equals("foot") && !opensBracket)) {
                List<Word> rest = new ArrayList<>(words.subList(0, i));
                rest.addAll(isRate ? List.of() : words.subList(i + 1, words.size()));
                String unit = text.substring(word.at, word.at + word.text.length());
                return new SpelledName(text, texts(rest), unit, word.at, isRate);
            }
        }
        return new SpelledName(text, texts(words), "", 0, false);
    }

    private static List<String> texts(List<Word> words) {
        List<String> texts = new ArrayList<>();
        for (Word word : words) {
            if (!NO_UNIT.contains(word.text)) {
                texts.add(word.text);
            }
        }
        return texts;
    }

    /** A word is a run of digits, or of letters up to the next capital, or a degree sign. */
    private static List<Word> split(String text) {
        List<Word> words = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= text.length(); at++) {
            if (at == text.length() || startsWord(text, at)) {
                if (Character.isLetterOrDigit(text.charAt(start)) || text.charAt(start) == '°') {
                    words.add(new Word(lower(text.substring(start, at)), start));
                }
                start = at;
            }
        }
        return words;
    }

    /** Keeps the length, which {@link String#toLowerCase} does not. */
    private static String lower(String word) {
        char[] letters = word.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.toLowerCase(letters[i]);
        }
        return new String(letters);
    }

    private static boolean startsWord(String text, int at) {
        char before = text.charAt(at - 1);
        char c = text.charAt(at);
        if (Character.isDigit(c) || Character.isDigit(before)) {
            return !(Character.isDigit(c) && Character.isDigit(before));
        }
        if (!Character.isLetter(c) || !Character.isLetter(before)) {
            return true;
        }
        boolean lowerFollows = at + 1 < text.length() && Character.isLowerCase(text.charAt(at + 1));
        return Character.isUpperCase(c) && (Character.isLowerCase(before) || lowerFollows);
    }

    public @Nullable AngleUnit angleUnit() {
        return Units.angle(lower(unit));
    }

    public @Nullable LengthUnit lengthUnit() {
        return Units.length(lower(unit));
    }

    /** Returns the text with another unit in place of its own, if it has one. */
    public String withUnit(String other) {
        return unit.isEmpty() ? text : text.substring(0, unitAt) + other + text.substring(unitAt + unit.length());
    }

    /** Returns the last word, or nothing. */
    public String last() {
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }
}
