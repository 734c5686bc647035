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
 * @param sides the two values of a {@link Quantity#SIDE}
 */
record PropertyRule(
        List<String> names,
        boolean isRange,
        Quantity kind,
        ValueSpace space,
        List<Double> defaults,
        List<Double> sides) {
    private static final Map<String, List<PropertyRule>> BY_CLASS = load();

    /** Returns the rules of a class, by the first name of each. */
    static Map<String, PropertyRule> of(String className, ClassFamily family) {
        Map<String, PropertyRule> rules = new LinkedHashMap<>();
        for (String key : List.of(family.name().toLowerCase(Locale.ROOT), className)) {
            for (PropertyRule rule : BY_CLASS.getOrDefault(key, List.of())) {
                rules.put(rule.name(), rule);
            }
        }
        return rules;
    }

    /** Returns the rule for a property that a family is known to have. */
    static PropertyRule of(String className, ClassFamily family, String property) {
        return Objects.requireNonNull(of(className, family).get(property), property);
    }

    String name() {
        return names.get(0);
    }

    private static Map<String, List<PropertyRule>> load() {
        Map<String, List<PropertyRule>> byClass = new HashMap<>();
        for (List<String> row : Bundled.words(PropertyRule.class, "properties.txt")) {
            PropertyRule rule = parse(row);
            for (String name : row.get(0).split(",", -1)) {
                byClass.computeIfAbsent(name, added -> new ArrayList<>()).add(rule);
            }
        }
        return byClass;
    }

    private static PropertyRule parse(List<String> row) {
        String names = row.get(1);
        Quantity kind = Quantity.valueOf(row.get(2).toUpperCase(Locale.ROOT));
        ValueSpace space = ValueSpace.valueOf(row.get(3).toUpperCase(Locale.ROOT));
        String numbers = row.get(4).replace("identity", "0,0,0,1,0,0,0,1,0,0,0,1");
        List<Double> defaults = new ArrayList<>();
        if (!numbers.equals("-")) {
            for (String number : numbers.split(",", -1)) {
                defaults.add(Double.valueOf(number));
            }
        }
        List<String> each = List.of(names.replace("..", "/").split("/", -1));
        return kind == Quantity.SIDE
                ? new PropertyRule(each, false, kind, space, List.of(), defaults)
                : new PropertyRule(each, names.contains(".."), kind, space, defaults, List.of());
    }
}
