package dev.thisway.build.look;

import dev.thisway.build.io.Bundled;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A bundled table that tells something from a block's name. Each line starts with a pattern, and the first counts. */
public final class NameRules<T> {
    /** No real state is longer, and matching a long one would be slow. */
    private static final int LONGEST = 200;

    private record Rule<T>(Pattern pattern, T value) {}

    private final List<Rule<T>> rules;

    NameRules(Class<?> beside, String file, Function<List<String>, T> parser) {
        rules = Bundled.words(beside, file).stream()
                .map(line -> new Rule<>(
                        Pattern.compile(line.get(0), Pattern.CASE_INSENSITIVE),
                        parser.apply(line.subList(1, line.size()))))
                .toList();
    }

    /** Reads a game's {@code shapes.txt}, in which each pattern is followed by the parts of a shape. */
    public static NameRules<Shape> ofShapes(Class<?> beside) {
        return new NameRules<>(beside, "shapes.txt", Shapes::parse);
    }

    public Optional<T> find(String name) {
        String start = name.substring(0, Math.min(name.length(), LONGEST));
        return rules.stream()
                .filter(rule -> rule.pattern.matcher(start).find())
                .map(Rule::value)
                .findFirst();
    }
}
