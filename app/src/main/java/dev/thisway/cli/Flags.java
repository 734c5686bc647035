package dev.thisway.cli;

import dev.thisway.build.Advice;
import dev.thisway.build.Cause;
import dev.thisway.build.Suggestion;
import dev.thisway.build.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Spells the options that the library suggests as flags, quoted so that they can be pasted into a shell. */
final class Flags {
    private Flags() {}

    static String explain(UsageException problem) {
        return withRemedies(problem.problem(), problem.remedies());
    }

    static String explain(Cause cause) {
        return withRemedies(cause.explanation(), cause.remedies());
    }

    /** Returns the lines to show. */
    static List<String> explain(Advice advice) {
        List<String> lines = new ArrayList<>();
        lines.add(advice.options().isEmpty() ? advice.text() : advice.text() + " " + spell(advice.options(), " "));
        advice.lines().forEach(line -> lines.add("    " + line));
        return lines;
    }

    private static String withRemedies(String text, List<Suggestion> remedies) {
        return remedies.isEmpty() ? text : text + "; give " + spell(remedies, " or ");
    }

    private static String spell(List<Suggestion> suggestions, String between) {
        StringJoiner spelled = new StringJoiner(between);
        for (Suggestion suggestion : suggestions) {
            String flag = "--" + suggestion.option();
            String value = suggestion.value();
            // On its own, a value that begins with a dash would be read as another flag.
            spelled.add(Terminal.command(
                    value.isEmpty()
                            ? List.of(flag)
                            : value.startsWith("-") ? List.of(flag + "=" + value) : List.of(flag, value)));
        }
        return spelled.toString();
    }
}
