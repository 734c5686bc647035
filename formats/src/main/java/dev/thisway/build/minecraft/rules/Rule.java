package dev.thisway.build.minecraft.rules;

import dev.thisway.build.Assumption;
import dev.thisway.build.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One rule, without the ids that it is for.
 *
 * @param condition empty, or a property and the values for which the rule holds
 */
public record Rule(Verb verb, List<String> words, List<String> condition) {
    private static final String WHEN = "when";

    /**
     * Reads what follows the equals sign.
     *
     * @throws UsageException if it is no rule
     */
    public static Rule parse(String text) {
        List<String> all = new ArrayList<>(
                List.of(text.replace(',', ' ').replace('\t', ' ').split(" ", 0)));
        all.removeAll(List.of(""));
        int when = all.indexOf(WHEN);
        int end = when > 0 && when + 2 < all.size() ? when : all.size();
        for (Verb verb : Verb.values()) {
            if (end > 0 && verb.name().equalsIgnoreCase(all.get(0))) {
                List<String> words = List.copyOf(all.subList(1, end));
                if (!verb.takes(words)
                        || (verb != Verb.FORM && Set.copyOf(words).size() < words.size())) {
                    throw new UsageException("expected '" + verb.usage() + "', with no word twice, got '" + text + "'");
                }
                return new Rule(verb, words, List.copyOf(all.subList(Math.min(end + 1, all.size()), all.size())));
            }
        }
        throw new UsageException("expected a rule that begins with one of "
                + String.join(
                        ", ", List.of(Verb.values()).stream().map(Verb::word).toList()) + ", got '" + text + "'");
    }

    /** Tells whether a text fits a pattern in which {@code *} stands for any text. */
    public static boolean fits(String pattern, String text) {
        // Each id meets hundreds of patterns, and the last character rules out most.
        char last = pattern.isEmpty() ? '*' : pattern.charAt(pattern.length() - 1);
        boolean mayFit = last == '*' || last == '?' || (!text.isEmpty() && text.charAt(text.length() - 1) == last);
        return mayFit && new Assumption(pattern, "").matches(text);
    }

    /** Returns the properties or tags that it explains. */
    public List<String> names() {
        return verb.namesAmong(words);
    }

    /** Returns the words after the first. */
    public List<String> values() {
        return words.subList(1, words.size());
    }

    public boolean holdsFor(Map<String, String> properties) {
        return condition.isEmpty()
                || condition.subList(1, condition.size()).contains(properties.getOrDefault(condition.get(0), ""));
    }
}
