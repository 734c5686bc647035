package dev.thisway.build;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * The losses that a user accepts. Allowing one thing never lets another through.
 *
 * @param words ids of causes; {@code nearest} or {@code unknown} for every cause with that verdict; or {@code all}
 */
public record Allowance(Set<String> words) {
    public static final Allowance NOTHING = new Allowance(Set.of());

    /** The words that stand for many causes. */
    public static final Set<String> GROUPS = Set.of("nearest", "unknown", "all");

    public Allowance {
        words = Set.copyOf(words);
    }

    /** Returns this and more words, separated by commas or spaces, in any letter case. */
    public Allowance and(String more) {
        Set<String> all = new HashSet<>(words);
        for (String word : more.toLowerCase(Locale.ROOT).split("[,\\s]+", -1)) {
            if (!word.isEmpty()) {
                all.add(word);
            }
        }
        return new Allowance(all);
    }

    public Allowance and(Allowance more) {
        Set<String> all = new HashSet<>(words);
        all.addAll(more.words);
        return new Allowance(all);
    }

    public boolean permits(Cause cause) {
        return !cause.verdict().isLoss()
                || words.contains(cause.id())
                || words.contains(cause.verdict().toString())
                || words.contains("all");
    }
}
