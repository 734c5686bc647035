package dev.thisway.cli;

import java.io.Console;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text for a terminal. */
final class Terminal {
    private Terminal() {}

    /** Returns whether a person reads standard output as it comes. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
    static boolean isWatched() {
        Console console = System.console();
        try {
            // Java 22 to 24 have a console in a pipe too.
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Spells out control characters, with which a name from a file could otherwise take over the screen. */
    static String safe(String text) {
        return safe(text, "");
    }

    /** Does the same, but lets some through. */
    static String safe(String text, String kept) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isControl(c) && kept.indexOf(c) < 0) {
                safe.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** The marks that reverse the direction of text are among the format characters. */
    private static boolean isControl(char c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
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
