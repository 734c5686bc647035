package dev.thisway.build.roblox.rules;

import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * One row of {@code properties.txt}.
 *
 * @param names the property's spellings, today's first; or a range's lower and upper end
 * @param defaults what the engine assumes for a property that is left out, or nothing if it is to stay out
 * @param sides the two values of a {@link Kind#SIDE}
 */
record Rule(List<String> names, boolean isRange, Kind kind, Space space, List<Double> defaults, List<Double> sides) {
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
        for (List<String> row : Bundled.words(Rule.class, "properties.txt")) {
            Rule rule = parse(row);
            for (String name : row.get(0).split(",", -1)) {
                byClass.computeIfAbsent(name, added -> new ArrayList<>()).add(rule);
            }
        }
        return byClass;
    }

    private static Rule parse(List<String> row) {
        String names = row.get(1);
        Kind kind = Kind.valueOf(row.get(2).toUpperCase(Locale.ROOT));
        Space space = Space.valueOf(row.get(3).toUpperCase(Locale.ROOT));
        String numbers = row.get(4).replace("identity", "0,0,0,1,0,0,0,1,0,0,0,1");
        List<Double> defaults = new ArrayList<>();
        if (!numbers.equals("-")) {
            for (String number : numbers.split(",", -1)) {
                defaults.add(Double.valueOf(number));
            }
        }
        List<String> each = List.of(names.replace("..", "/").split("/", -1));
        return kind == Kind.SIDE
                ? new Rule(each, false, kind, space, List.of(), defaults)
                : new Rule(each, names.contains(".."), kind, space, defaults, List.of());
    }
}
