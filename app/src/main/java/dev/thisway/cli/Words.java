package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.build.Verdict;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The arguments of a command that takes values, such as {@code -1,0,0}, which look like options. */
final class Words {
    private Words() {}

    static void allowLeadingMinus(CommandSpec command) {
        command.parser().unmatchedOptionsArePositionalParams(true);
    }

    /** Returns the words as one text, unless one is a mistyped option. */
    static String join(CommandSpec command, List<String> words) {
        for (String word : words) {
            int dashes = word.startsWith("--") ? 2 : word.startsWith("-") ? 1 : 0;
            if (dashes > 0 && word.length() > dashes && Character.isLetter(word.charAt(dashes))) {
                throw new UnmatchedArgumentException(command.commandLine(), "Unknown option: '" + word + "'");
            }
        }
        return String.join(" ", words);
    }

    /** Returns whether the words of {@code --allow} accept a command's one kind of loss. */
    static boolean allow(List<String> words, String cause) {
        if (words.isEmpty()) {
            return false;
        }
        Allowance allowance = Allowance.NOTHING.and(String.join(",", words));
        for (String word : allowance.words()) {
            if (!word.equals(cause) && !Allowance.GROUPS.contains(word)) {
                throw new UsageException("cannot allow '" + word + "'; expected " + cause + " or all");
            }
        }
        return allowance.permits(new Cause(cause, Verdict.NEAREST, ""));
    }
}
