package dev.thisway.build;

import java.util.List;

/**
 * What a user could do next about this one build.
 *
 * @param options to give together, which complete the text
 * @param lines of a file for the user to save, if any
 */
public record Advice(String text, List<Suggestion> options, List<String> lines) {
    public Advice {
        options = List.copyOf(options);
        lines = List.copyOf(lines);
    }
}
