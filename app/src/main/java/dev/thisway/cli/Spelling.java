package dev.thisway.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Guesses which word a mistyped one was meant to be. */
final class Spelling {
    private Spelling() {}

    /** Returns a remark that names the words that are one slip away or begin as this one does, or nothing. */
    static String hint(String typed, List<String> words) {
        String word = typed.toLowerCase(Locale.ROOT).replaceFirst("=.*", "");
        List<String> near = words.stream()
                .filter(known -> known.startsWith(word) || isOneSlip(word, known))
                .toList();
        return near.isEmpty() ? "" : "; did you mean " + String.join(" or ", near) + "?";
    }

    /** A slip adds, drops or changes a letter, or swaps two. */
    private static boolean isOneSlip(String one, String other) {
        int start = Math.max(0, Arrays.mismatch(one.toCharArray(), other.toCharArray()));
        int end = one.length();
        int otherEnd = other.length();
        while (end > start && otherEnd > start && one.charAt(end - 1) == other.charAt(otherEnd - 1)) {
            end--;
            otherEnd--;
        }
        String rest = one.substring(start, end);
        String otherRest = other.substring(start, otherEnd);
        return Math.max(rest.length(), otherRest.length()) <= 1
                || (rest.length() == 2 && otherRest.contentEquals(new StringBuilder(rest).reverse()));
    }
}
