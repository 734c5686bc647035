package dev.thisway.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text for a terminal. */
final class Terminal {
    private Terminal() {}

    /** Spells out control characters, with which a name from a file could otherwise take over the screen. */
    static String safe(String text) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
                safe.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Fills a column of a width, leaving at least one space. */
    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(1, width - text.length()));
    }

    /** Returns a command that this system's shell reads back as these words. */
    static String command(List<String> words) {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        return words.stream()
                .map(windows ? Terminal::quotedForWindows : Terminal::quotedForUnix)
                .collect(Collectors.joining(" "));
    }

    private static String quotedForUnix(String word) {
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Backslashes are special only before a quote. */
    static String quotedForWindows(String word) {
        return word.matches("[\\w+=:,./\\\\-]+")
                ? word
                : '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"';
    }
}
