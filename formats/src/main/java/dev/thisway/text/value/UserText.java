package dev.thisway.text.value;

import java.text.Normalizer;

/** Users' text, made plain for reading and short for messages. */
public final class UserText {
    private static final int QUOTED_LENGTH = 40;

    private UserText() {}

    /** Undoes what web pages and word processors do to minus signs, quotes, spaces and digits. */
    public static String untypeset(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\u2212', '\u2013' -> plain.append('-');
                case '\u201c', '\u201d', '\u2018', '\u2019' -> plain.append('"');
                case '\u00a0', '\u202f', '\u3000' -> plain.append(' ');
                case '\ufeff', '\u200b' -> {}
                default -> plain.append(c > '\uff00' ? Normalizer.normalize("" + c, Normalizer.Form.NFKC) : c);
            }
        }
        return plain.toString();
    }

    /** Returns how the line from {@code start} on begins, for a message. */
    public static String quote(String text, int start) {
        int end = start;
        int limit = Math.min(text.length(), start + QUOTED_LENGTH);
        while (end < limit && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return start >= text.length()
                ? "the end"
                : "'" + text.substring(start, end) + (end == start + QUOTED_LENGTH ? "…'" : "'");
    }

    /** Returns the number of a word, or throws. */
    public static double number(String word) {
        double number = PlainDecimal.parse(word.strip());
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException("expected a finite number, got " + quote(word.strip(), 0));
        }
        return number;
    }
}
