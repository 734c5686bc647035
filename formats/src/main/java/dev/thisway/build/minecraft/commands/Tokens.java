package dev.thisway.build.minecraft.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds where arguments end. Spaces and commas inside brackets or quotes end nothing. */
final class Tokens {
    private static final Pattern COORDINATE = Pattern.compile("[~^]|[~^]?-?(\\d{1,20}(\\.\\d{0,30})?|\\.\\d{1,30})");

    /** Before 1.20.5 a particle's options follow it as words. */
    private static final Map<String, Integer> PARTICLE_OPTIONS = Map.of(
            "dust", 4,
            "dust_color_transition", 7,
            "block", 1,
            "block_marker", 1,
            "falling_dust", 1,
            "item", 1,
            "sculk_charge", 1,
            "shriek", 1);

    private Tokens() {}

    /** Returns where an argument of a type ends, or -1 if none starts there. */
    static int endOf(ArgumentType type, String text, int start) {
        if (type == ArgumentType.REST || type == ArgumentType.MESSAGE) {
            return text.length();
        }
        int end = next(text, start, ' ');
        int words = type == ArgumentType.PARTICLE
                ? 1 + PARTICLE_OPTIONS.getOrDefault(text.substring(start, end).replace("minecraft:", ""), 0)
                : type.numbers;
        for (int word = 1; word < words; word++) {
            if (end == text.length()) {
                return -1;
            }
            end = next(text, end + 1, ' ');
        }
        return type.numbers == 0 || areCoordinates(text.substring(start, end)) ? end : -1;
    }

    private static boolean areCoordinates(String text) {
        return List.of(text.split(" ", -1)).stream().allMatch(COORDINATE.asMatchPredicate());
    }

    /** Splits what is between a pair of brackets at its commas. */
    static List<String> split(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (start <= text.length()) {
            int end = next(text, start, ',');
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        return parts;
    }

    /** Returns the place of the next such character outside all brackets and quotes, or else the text's length. */
    static int next(String text, int start, char wanted) {
        int depth = 0;
        char quote = 0;
        boolean escaped = false;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            if (quote != 0) {
                quote = c == quote && !escaped ? 0 : quote;
                escaped = c == '\\' && !escaped;
            } else if (c == wanted && depth == 0) {
                return at;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else {
                depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            }
        }
        NotUnderstood.unless(depth == 0 && quote == 0);
        return text.length();
    }
}
