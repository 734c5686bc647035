package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What geometry alone gets wrong, as written in {@code rules.txt}. */
final class Rules {
    private static final Map<String, Orientation> ORIENTATIONS = Map.of(
            "same", Orientation.IDENTITY,
            "cw", Orientation.quarterTurns(Axis.Y, 1),
            "ccw", Orientation.quarterTurns(Axis.Y, -1),
            "x", Orientation.mirror(Axis.X),
            "y", Orientation.mirror(Axis.Y),
            "z", Orientation.mirror(Axis.Z),
            "x=z", Orientation.mirrorExchanging(Direction.POS_X, Direction.POS_Z),
            "x=-z", Orientation.mirrorExchanging(Direction.POS_X, Direction.NEG_Z));

    private static final List<Rule> ALL =
            Resources.words("rules.txt").stream().map(Rule::parse).toList();

    private Rules() {}

    /** Returns a node's traits. Where two rules give the same trait, the later one counts. */
    static Map<Trait, String> traitsOf(Definition node, Set<String> allNames) {
        Map<Trait, String> traits = new EnumMap<>(Trait.class);
        for (Rule rule : ALL) {
            rule.apply(node, allNames, traits);
        }
        traits.values().removeIf("no"::equals);
        return traits;
    }

    static Orientation orientation(String word) {
        return Objects.requireNonNull(ORIENTATIONS.get(word), word);
    }

    /** Reads generators, separated by commas. */
    static Symmetry symmetry(String words) {
        return Symmetry.generatedBy(
                Stream.of(words.split(",", -1)).map(Rules::orientation).toArray(Orientation[]::new));
    }

    private record Rule(
            List<Pattern> required, List<Pattern> excluded, List<String> beside, Map<Trait, String> traits) {
        static Rule parse(List<String> words) {
            List<String> conditions = words.subList(0, words.indexOf("->"));
            return new Rule(
                    conditions.stream()
                            .filter(c -> !c.matches("[!+].*"))
                            .map(Pattern::compile)
                            .toList(),
                    marked(conditions, "!").map(Pattern::compile).toList(),
                    marked(conditions, "+").toList(),
                    NodeKind.parseTraits(words.subList(conditions.size() + 1, words.size())));
        }

        private static Stream<String> marked(List<String> conditions, String mark) {
            return conditions.stream().filter(c -> c.startsWith(mark)).map(c -> c.substring(1));
        }

        void apply(Definition node, Set<String> allNames, Map<Trait, String> found) {
            if (required.stream().allMatch(p -> has(node, p))
                    && excluded.stream().noneMatch(p -> has(node, p))
                    && beside.stream().allMatch(name -> allNames.contains(expand(name, node)))) {
                traits.forEach((trait, value) -> found.put(trait, expand(value, node)));
            }
        }

        private static boolean has(Definition node, Pattern pattern) {
            return node.tags().stream().anyMatch(tag -> pattern.matcher(tag).matches());
        }

        /** Fills in the groups that the first condition found in the name. */
        private String expand(String template, Definition node) {
            Matcher name = required.get(0).matcher(node.name());
            StringBuilder expanded = new StringBuilder();
            if (!template.contains("$") || !name.matches()) {
                return template;
            }
            name.appendReplacement(expanded, template);
            return expanded.toString();
        }
    }
}
