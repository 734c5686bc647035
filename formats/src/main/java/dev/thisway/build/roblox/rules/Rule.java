package dev.thisway.build.roblox.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;

/**
 * One row of {@code properties.txt}.
 *
 * @param names the property's spellings, today's first; or a range's lower and upper end
 * @param defaults what the engine assumes for a property that is left out, or nothing if it is to stay out
 */
record Rule(List<String> names, boolean isRange, Kind kind, Space space, List<Double> defaults) {
    private static final Map<String, List<Rule>> BY_CLASS = load();

    /** Returns the rules of a class, by the first name of each. */
    static Map<String, Rule> of(String className, Family family) {
        Map<String, Rule> rules = new LinkedHashMap<>();
        for (String key : List.of(family.name().toLowerCase(Locale.ROOT), className)) {
            for (Rule rule : BY_CLASS.getOrDefault(key, List.of())) {
                rules.put(rule.name(), rule);
            }
        }
        return rules;
    }

    /** Returns the rule for a property that a family is known to have. */
    static Rule of(String className, Family family, String property) {
        return Objects.requireNonNull(of(className, family).get(property), property);
    }

    String name() {
        return names.get(0);
    }

    private static Map<String, List<Rule>> load() {
        Map<String, List<Rule>> byClass = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(Rule.class.getResourceAsStream("properties.txt"))) {
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    StringTokenizer cells = new StringTokenizer(line);
                    String[] classes = cells.nextToken().split(",", -1);
                    Rule rule = parse(cells);
                    for (String name : classes) {
                        byClass.computeIfAbsent(name, added -> new ArrayList<>())
                                .add(rule);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return byClass;
    }

    private static Rule parse(StringTokenizer cells) {
        String names = cells.nextToken();
        Kind kind = Kind.valueOf(cells.nextToken().toUpperCase(Locale.ROOT));
        Space space = Space.valueOf(cells.nextToken().toUpperCase(Locale.ROOT));
        String numbers = cells.nextToken().replace("identity", "0,0,0,1,0,0,0,1,0,0,0,1");
        List<Double> defaults = new ArrayList<>();
        for (String number : numbers.equals("-") ? new String[0] : numbers.split(",", -1)) {
            defaults.add(Double.valueOf(number));
        }
        List<String> each = List.of(names.replace("..", "/").split("/", -1));
        return new Rule(each, names.contains(".."), kind, space, List.copyOf(defaults));
    }
}
