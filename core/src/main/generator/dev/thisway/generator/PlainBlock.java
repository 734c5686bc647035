package dev.thisway.generator;

import dev.thisway.generator.Node.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Scalar statements in a form that HotSpot turns into vector instructions, with every result unchanged.
 *
 * <p>HotSpot unrolls a loop and pairs each operation with its twin in the next copy. It tells the users of a value
 * apart only by their kind, the kinds of their operands, and the value's place among those. If two users look alike it
 * may pair them crosswise, and the whole loop stays scalar. So each operation is spelled in the first way that looks
 * new: with its factors exchanged, a constant or shared number in disguise, or a copy of an operand. Sums and products are fused
 * operations, whose operands HotSpot does not reorder, and a choice is arithmetic, because comparisons stay scalar.
 */
final class PlainBlock extends Block {
    /** A constant has no kind of its own: see {@link #spellings}. */
    private record Term(String name, String kind, boolean invariant) {}

    private record Use(Term value, int place, String pattern, List<String> kinds) {}

    private static final String FUSED = Dialect.SCALAR.pattern(Op.MUL_ADD);
    private static final String NEGATE = Dialect.SCALAR.pattern(Op.NEGATE);
    private static final String SUBTRACT = Dialect.SCALAR.pattern(Op.SUBTRACT);
    private static final String CEIL = "Math.ceil(%s)";
    private static final String CONSTANT = "constant";
    private static final String LOAD = "load";
    private static final Term ONE = constant(1);

    /** The number that changes no sum, not even the sign of a zero. */
    private static final Term NOTHING = constant(-0.0);

    /** Brings sizes from 1e-160 to 1e160 below 1 and not to 0. Formulas test only parts of rotations and angles. */
    private static final double SHRINK = 0x1p-540;

    private final Map<Node, Term> terms = new HashMap<>();
    private final Map<String, Term> printed = new HashMap<>();
    private final Map<List<Object>, Term> computed = new HashMap<>();
    private final Map<Term, Term> copies = new HashMap<>();
    private final Set<Use> uses = new HashSet<>();

    PlainBlock() {
        super("double");
    }

    private static Term constant(double value) {
        return new Term(Double.toString(value), CONSTANT, true);
    }

    @Override
    void load(Node node, String expression) {
        terms.put(node, print(expression, LOAD, node.op() == Op.SHARED));
    }

    @Override
    void compute(Node operation) {
        Term[] args = operation.args().stream().map(this::termOf).toArray(Term[]::new);
        terms.put(
                operation,
                switch (operation.op()) {
                    case ADD -> apply(FUSED, args[1], ONE, args[0]);
                    case MULTIPLY -> apply(FUSED, args[0], args[1], NOTHING);
                    case IF_POSITIVE -> choose(operation, args[0], args[1], args[2]);
                    default -> apply(Dialect.SCALAR.pattern(operation.op()), args);
                });
    }

    @Override
    String nameOf(Node node) {
        return named(termOf(node)).name();
    }

    private Term termOf(Node node) {
        return node.isConstant() ? constant(node.value()) : Objects.requireNonNull(terms.get(node));
    }

    /** The step is 1 above zero and otherwise 0, so the blend is exact if both sides are finite. */
    private Term choose(Node choice, Term test, Term yes, Term no) {
        Node tested = choice.args().get(0);
        Term unnegated = tested.op() == Op.NEGATE ? terms.get(tested.args().get(0)) : null;
        Term step = apply(
                CEIL,
                unnegated != null
                        ? apply(FUSED, unnegated, constant(-SHRINK), NOTHING)
                        : apply(FUSED, test, constant(SHRINK), NOTHING));
        double high = choice.args().get(1).value();
        double low = choice.args().get(2).value();
        if (choice.isChoiceOfConstants() && high - low == -1) {
            return apply(SUBTRACT, no, step);
        }
        if (choice.isChoiceOfConstants() && (high - low) + low == high) {
            return apply(FUSED, step, constant(high - low), no);
        }
        return apply(FUSED, step, yes, apply(FUSED, apply(SUBTRACT, ONE, step), no, NOTHING));
    }

    private Term apply(String pattern, Term... operands) {
        List<Object> key = List.of(pattern, List.of(operands));
        Term known = computed.get(key);
        Term term = known != null ? known : spellAnew(pattern, List.of(operands));
        computed.put(key, term);
        return term;
    }

    private Term spellAnew(String pattern, List<Term> operands) {
        List<List<Term>> choices = choices(pattern, operands);
        for (List<Term> choice : choices) {
            List<Use> needed = usesOf(pattern, choice);
            if (needed.stream().noneMatch(uses::contains)) {
                uses.addAll(needed);
                return print(pattern, choice);
            }
        }
        Use clash = usesOf(pattern, choices.get(choices.size() - 1)).stream()
                .filter(uses::contains)
                .findFirst()
                .orElseThrow();
        copies.put(clash.value(), print(FUSED, List.of(NOTHING, ONE, clash.value())));
        return spellAnew(pattern, operands);
    }

    /** Lists the equivalent operands. The last choice has the newest copy of each. */
    private List<List<Term>> choices(String pattern, List<Term> operands) {
        List<List<Term>> choices = List.of(List.of());
        for (Term operand : operands) {
            List<List<Term>> longer = new ArrayList<>();
            for (Term spelling : spellings(operand)) {
                for (List<Term> start : choices) {
                    longer.add(new ArrayList<>(start));
                    longer.get(longer.size() - 1).add(spelling);
                }
            }
            choices = longer;
        }
        if (!pattern.equals(FUSED)) {
            return choices;
        }
        return choices.stream()
                .flatMap(terms -> List.of(terms, List.of(terms.get(1), terms.get(0), terms.get(2))).stream())
                // JDK 25 moves a negated factor to the second place.
                .filter(terms -> !terms.get(0).kind().equals(NEGATE)
                        || terms.get(1).kind().equals(NEGATE))
                .toList();
    }

    /** {@code LoopMath.one} is no constant to the JIT, so a product or quotient with it has another kind. */
    private List<Term> spellings(Term term) {
        List<Term> all = new ArrayList<>();
        for (Term copy = term; copy != null; copy = copies.get(copy)) {
            all.add(copy);
        }
        if (term.kind().equals(CONSTANT) || (term.invariant() && term.kind().equals(LOAD))) {
            all.add(new Term(term.name() + " * one", "disguise *", true));
            all.add(new Term(term.name() + " / one", "disguise /", true));
        }
        return all;
    }

    private static List<Use> usesOf(String pattern, List<Term> operands) {
        List<String> kinds = operands.stream().map(Term::kind).toList();
        return IntStream.range(0, operands.size())
                .filter(place -> !operands.get(place).invariant())
                .mapToObj(place -> new Use(operands.get(place), place, pattern, kinds))
                .toList();
    }

    private Term named(Term term) {
        return term.kind().startsWith("disguise") ? print(term.name(), term.kind(), true) : term;
    }

    private Term print(String pattern, List<Term> operands) {
        Object[] names = operands.stream().map(operand -> named(operand).name()).toArray();
        String kind = pattern.equals(CEIL) ? Dialect.SCALAR.pattern(Op.RINT) : pattern;
        return print(pattern.formatted(names), kind, operands.stream().allMatch(Term::invariant));
    }

    private Term print(String expression, String kind, boolean invariant) {
        return printed.computeIfAbsent(expression, key -> new Term(declare(invariant, expression), kind, invariant));
    }
}
