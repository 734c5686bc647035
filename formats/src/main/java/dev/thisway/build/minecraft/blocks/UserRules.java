package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Assumption;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What a user says about modded blocks and entities. Every rule whose glob matches an id counts. */
public final class UserRules {
    /** Ids are in lower case, so a glob with any other character would match nothing, and silently. */
    private static final Pattern LINE = Pattern.compile("[a-z0-9_.:/*?-]++\\s*+=[\\w\\s.,:-]++");

    private static final List<Direction> LISTED =
            List.of(Sides.NORTH, Sides.EAST, Sides.SOUTH, Sides.WEST, Sides.UP, Sides.DOWN);

    /** The first word of a rule. */
    public enum Verb {
        CUBE("cube"),
        PLAIN("plain NAME..."),
        DIRECTIONS("directions PROPERTY [NORTH EAST SOUTH WEST [UP DOWN]]"),
        AXES("axes PROPERTY X Z [Y]"),
        HANDS("hands PROPERTY LEFT RIGHT"),
        OFFSET("offset TAG..."),
        POSITION("position TAG...");

        private final String usage;

        Verb(String usage) {
            this.usage = usage;
        }

        private boolean takes(int words) {
            return switch (this) {
                case CUBE -> words == 0;
                case PLAIN, OFFSET, POSITION -> words > 0;
                case DIRECTIONS -> words == 1 || words == 5 || words == 7;
                case AXES -> words == 3 || words == 4;
                case HANDS -> words == 3;
            };
        }
    }

    private record Rule(Verb verb, List<String> words) {}

    private final List<Assumption> assumptions;
    private final Map<String, List<Rule>> byId = new ConcurrentHashMap<>();

    public UserRules(List<Assumption> assumptions) {
        this.assumptions = List.copyOf(assumptions);
    }

    /**
     * Reads {@code GLOB = RULE}.
     *
     * @throws UsageException if it is anything else
     */
    public static Assumption parseLine(String line) {
        if (!LINE.matcher(line).matches()) {
            throw new UsageException("expected a rule such as 'mymod:*_casing = cube', got '" + line + "'");
        }
        Assumption assumption = Assumption.parse(line);
        check(assumption);
        return assumption;
    }

    /** Throws {@link UsageException} if an assumption's value is no rule. */
    public static void check(Assumption assumption) {
        parse(assumption.value());
    }

    private static Rule parse(String text) {
        List<String> words = List.of(text.split("[,\\s]+", 0));
        List<String> usages = new ArrayList<>();
        for (Verb verb : Verb.values()) {
            if (!words.isEmpty() && verb.name().equalsIgnoreCase(words.get(0))) {
                List<String> rest = words.subList(1, words.size());
                if (!verb.takes(rest.size()) || Set.copyOf(rest).size() < rest.size()) {
                    throw new UsageException("expected '" + verb.usage + "', with no word twice, got '" + text + "'");
                }
                return new Rule(verb, rest);
            }
            usages.add(verb.name().toLowerCase(Locale.ROOT));
        }
        throw new UsageException(
                "expected a rule that begins with one of " + String.join(", ", usages) + ", got '" + text + "'");
    }

    private List<Rule> matching(String id) {
        return byId.computeIfAbsent(id, this::find);
    }

    private List<Rule> find(String id) {
        List<Rule> rules = new ArrayList<>();
        for (Assumption assumption : assumptions) {
            if (assumption.matches(id)) {
                rules.add(parse(assumption.value()));
            }
        }
        return rules;
    }

    public boolean concern(String id) {
        return !matching(id).isEmpty();
    }

    /** Returns the names that the rules with one verb give for an id. */
    public Set<String> names(String id, Verb verb) {
        Set<String> names = new HashSet<>();
        for (Rule rule : matching(id)) {
            names.addAll(rule.verb == verb ? rule.words : List.of());
        }
        return names;
    }

    void apply(Draft draft) {
        for (Rule rule : matching(draft.name())) {
            if (rule.verb == Verb.CUBE) {
                draft.settleShape();
            } else if (rule.verb == Verb.PLAIN) {
                rule.words.forEach(draft::keep);
            } else if (draft.has(rule.words.get(0))) {
                turnValue(draft, rule.verb, rule.words.get(0), rule.words.subList(1, rule.words.size()));
            }
        }
    }

    private static void turnValue(Draft draft, Verb verb, String property, List<String> values) {
        if (verb == Verb.HANDS && !draft.turn.isTipped()) {
            draft.swapIf(draft.turn.swapsHands(), property, values.get(0), values.get(1));
        } else if (verb == Verb.DIRECTIONS) {
            List<String> words =
                    values.isEmpty() ? LISTED.stream().map(Sides::nameOf).toList() : values;
            choose(draft, property, words, LISTED, draft.turn::apply);
        } else if (verb == Verb.AXES) {
            List<Axis> axes = List.of(Axis.X, Axis.Z, Axis.Y);
            choose(
                    draft,
                    property,
                    values,
                    axes,
                    axis -> draft.turn.apply(axis.positive()).axis());
        }
    }

    /** Turns a value by what it means. There may be fewer values than meanings. */
    private static <T> void choose(
            Draft draft, String property, List<String> values, List<T> meanings, UnaryOperator<T> turn) {
        int index = values.indexOf(draft.get(property));
        if (index < 0) {
            return;
        }
        int image = meanings.indexOf(turn.apply(meanings.get(index)));
        draft.set(property, values.get(image < values.size() ? image : index));
        if (image >= values.size()) {
            draft.reportLoss();
        } else if (values.size() == meanings.size()) {
            draft.settleShape();
        }
    }
}
