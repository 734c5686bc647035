package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.build.Verdict;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The words of {@code --allow}. */
final class AllowOption {
    private AllowOption() {}

    /** Returns whether they accept a command's one kind of loss. */
    static boolean accepts(List<String> words, String id) {
        Cause cause = new Cause(id, Verdict.NEAREST, "");
        return !words.isEmpty() && read(words, Set.of(id)).permits(cause);
    }

    /** Reads them, for a command that can report these causes. */
    static Allowance read(List<String> words, Set<String> causeIds) {
        Allowance allowance = Allowance.NOTHING.and(String.join(",", words));
        Set<String> known = new TreeSet<>(Allowance.GROUPS);
        known.addAll(causeIds);
        for (String word : allowance.words()) {
            if (!known.contains(word)) {
                throw new UsageException("cannot allow '" + word + "'; expected some of " + String.join(", ", known));
            }
        }
        return allowance;
    }
}
