package dev.thisway.build.minecraft.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rule for a tag. Its path is the keys that lead to it, as in {@code /listener.source.pos}, with lists left
 * out. A rule's name is the end of a path, or a whole one.
 */
public final class TagRules {
    public static final String ROOT = "/";

    /** Files can have any number of distinct keys, so only this many paths are remembered. */
    private static final int MOST_REMEMBERED = 10_000;

    private final List<Rule> rules;
    private final Map<String, List<Rule>> byPath = new HashMap<>();

    TagRules(List<Rule> rules) {
        this.rules = rules;
    }

    public static String pathOf(String parent, String key) {
        return parent.equals(ROOT) ? parent + key : parent + '.' + key;
    }

    public List<Rule> all() {
        return rules;
    }

    /** Returns the weightiest rule that explains a tag of a block with these properties. */
    public @Nullable Rule find(String path, Map<String, String> properties) {
        return first(remembered(path), properties);
    }

    /** Returns the next rule, for a tag whose value the last one does not know. */
    public @Nullable Rule findAfter(Rule last, String path, Map<String, String> properties) {
        List<Rule> naming = remembered(path);
        return first(naming.subList(naming.lastIndexOf(last) + 1, naming.size()), properties);
    }

    private static @Nullable Rule first(List<Rule> rules, Map<String, String> properties) {
        for (Rule rule : rules) {
            if (rule.holdsFor(properties)) {
                return rule;
            }
        }
        return null;
    }

    private List<Rule> remembered(String path) {
        List<Rule> naming = byPath.get(path);
        if (naming == null) {
            naming = naming(path);
            if (byPath.size() < MOST_REMEMBERED) {
                byPath.put(path, naming);
            }
        }
        return naming;
    }

    private List<Rule> naming(String path) {
        List<Rule> found = new ArrayList<>();
        for (Rule rule : rules) {
            for (String name : rule.names()) {
                if (names(name, path)) {
                    found.add(rule);
                    break;
                }
            }
        }
        return found;
    }

    private static boolean names(String name, String path) {
        if (name.indexOf('*') >= 0) {
            return Rule.fits(ROOT + name, path) || Rule.fits("*." + name, path) || Rule.fits(name, path);
        }
        int start = path.length() - name.length();
        return path.endsWith(name) && (start <= ROOT.length() || path.charAt(start - 1) == '.');
    }
}
