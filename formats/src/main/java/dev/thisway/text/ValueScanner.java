package dev.thisway.text;

import dev.thisway.engine.Engine;
import dev.thisway.text.value.ChoiceException;
import dev.thisway.text.value.SpelledName;
import dev.thisway.text.value.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values in pasted text. Text with labels, such as a block of a scene file, may hold other things too. Text
 * without must be understood whole, since the part that is not could change its meaning.
 */
final class ValueScanner {
    private static final String PUNCTUATION = "()[]{},;\"'`/";
    private static final Set<String> KEYWORDS = Set.of(
            "var",
            "let",
            "const",
            "local",
            "auto",
            "private",
            "public",
            "static",
            "readonly",
            "return",
            "print",
            "Log",
            "log");
    private static final Set<String> TYPES =
            Set.of("Quaternion", "Vector3", "Matrix", "FVector", "FRotator", "FQuat", "float", "double");

    /** After one of these, a name's value depends on how the script runs. */
    private static final Set<String> BRANCHES = Set.of("if", "for", "while", "function", "func", "def", "repeat");

    private static final Set<String> ORDER_NAMES = Set.of("rotation_mode", "rotation_order", "order");

    /** How the names begin of methods that move an object on from its stated place. */
    private static final List<String> MOVING_CALLS =
            List.of("rotate", "translate", "look", "apply", "global_rotate", "global_translate");

    /** The form in which an axis and an angle are written for an engine that has none of its own. */
    static final TextPattern AXIS_ANGLE = TextPattern.of("axis ($axis_x, $axis_y, $axis_z), angle $angle");

    /** One value, with the label before it. */
    record Value(@Nullable ValueLabel label, NamedNumbers slots) {
        boolean hasLabel(String word) {
            return label != null && label.word().equals(word);
        }
    }

    /**
     * A value whose numbers need to make sense only if it is used.
     *
     * @param spelling its text
     */
    private record Found(
            @Nullable ValueLabel label,
            @Nullable NamedNumbers slots,
            @Nullable LooseNumbers loose,
            String spelling) {}

    private final TextCursor text;
    private final EngineText source;
    private final Engine engine;
    private final EngineSyntax syntax;
    private final Expression expression;

    private final List<Found> used = new ArrayList<>();

    /** Values whose names are not exact labels. */
    private final List<Map.Entry<String, Found>> others = new ArrayList<>();

    private final Map<String, Found> variables = new HashMap<>();
    private final Set<String> otherNames = new LinkedHashSet<>();
    private @Nullable String firstUnread;
    private @Nullable String statedOrder;
    private boolean labelled;
    private boolean branches;
    private boolean isMember;
    private int depth;

    ValueScanner(String text, EngineText source) {
        this.source = source;
        this.engine = source.engine();
        this.syntax = source.syntax();
        this.text = syntax.cursorOn(text);
        this.expression = new Expression(this.text, source, new Variables());
    }

    /** A value that an expression uses is a step on the way, and no answer. */
    private final class Variables implements Function<String, @Nullable Operand> {
        @Override
        public @Nullable Operand apply(String name) {
            Found found = variables.get(name);
            if (found == null || found.slots == null) {
                return null;
            }
            used.removeIf(each -> each.slots == found.slots);
            others.removeIf(each -> each.getValue().slots == found.slots);
            return expression.operandOf(found.slots, found.spelling);
        }
    }

    /**
     * Returns at least one value, and adds to {@code notes} what was passed over.
     *
     * @param hasKind whether the user has said what the text is
     */
    List<Value> values(boolean hasKind, List<String> notes) {
        for (text.skipSpace(); !text.atEnd(); text.skipSpace()) {
            step();
        }
        List<Found> chosen = choose(hasKind);
        if (!labelled && firstUnread != null) {
            throw new IllegalArgumentException("expected numbers or " + engine + "'s text, got " + firstUnread);
        }
        if (!labelled && depth != 0) {
            throw new IllegalArgumentException("a bracket is not matched, so the text may have been cut");
        }
        if (!otherNames.isEmpty()) {
            notes.add("not converted: " + String.join(", ", otherNames));
        }
        List<Value> values = new ArrayList<>();
        for (Found found : chosen) {
            NamedNumbers slots = found.loose != null ? found.loose.toNamed(source, found.label) : found.slots;
            values.add(new Value(found.label, Objects.requireNonNull(slots)));
            refuseOtherOrder(values.get(values.size() - 1));
        }
        if (values.isEmpty()) {
            throw new IllegalArgumentException("the text has no position, rotation or scale");
        }
        return values;
    }

    /** Values under other names count only where there are no better ones. */
    private List<Found> choose(boolean hasKind) {
        boolean hasLikely = false;
        for (Map.Entry<String, Found> other : others) {
            hasLikely |= other.getValue().label != null;
        }
        List<Found> chosen = new ArrayList<>(used);
        for (Map.Entry<String, Found> other : others) {
            Found found = other.getValue();
            if (!used.isEmpty() || (hasLikely && found.label == null)) {
                refuseIfMissed(other.getKey(), found, chosen);
                otherNames.add(other.getKey());
            } else if (found.label == null && found.loose != null && found.loose.needsLayout() && !hasKind) {
                throw notUnderstood(other.getKey());
            } else {
                chosen.add(found);
            }
        }
        return chosen;
    }

    /** A name such as headRotation or heading may be passed over only if the text gives that part in another way. */
    private static void refuseIfMissed(String name, Found other, List<Found> chosen) {
        Kind kind = other.label != null
                ? other.label.kind()
                : Vocabulary.isBearing(SpelledName.of(name).last()) ? Kind.ROTATION : null;
        if (other.label == null && other.loose != null && other.loose.needsLayout() && name.length() <= 2) {
            kind = Kind.ROTATION;
        }
        for (Found found : chosen) {
            if (found.label == null || found.label.kind() == null || found.label.kind() == kind) {
                return;
            }
        }
        if (kind != null) {
            throw notUnderstood(name);
        }
    }

    private static ChoiceException notUnderstood(String name) {
        return new ChoiceException(
                ChoiceException.Choice.KIND,
                "the label '" + name
                        + "' is not understood; remove it, or write position, rotation, scale, wxyz, xyzw, rpy or rvec");
    }

    private void step() {
        int start = text.at;
        // A form that begins with a quote is a member of a JSON object.
        boolean hasOwnLabel = text.isAt("\"") || text.startsWith("transformation") || text.startsWith("origin ");
        Found found = value(null, false);
        if (found == null) {
            depth += text.isAt("([{") ? 1 : text.isAt(")]}") ? -1 : 0;
            if (!text.take(PUNCTUATION)) {
                name(false);
            }
        } else if (found.loose != null && found.loose.isOneBareNumber()) {
            passOver(start);
        } else {
            labelled |= hasOwnLabel && found.loose == null;
            used.add(found);
        }
    }

    /** Deals with a word that starts no value. */
    private void name(boolean isDeclared) {
        int start = text.at;
        String word = text.word();
        boolean isPlain = !isMember;
        isMember = false;
        if (word.isEmpty()) {
            mark(start);
            return;
        }
        if (BRANCHES.contains(word)) {
            branches = true;
            variables.clear();
            text.arithmetic.variables.clear();
        }
        if (KEYWORDS.contains(word) || (TYPES.contains(word) && declares())) {
            text.skip(" \t");
            if (Character.isLetter(text.peek()) && declares()) {
                name(true);
            }
            return;
        }
        boolean copies = text.startsWith(".copy(") && ValueLabel.find(word) != null;
        if (!copies && text.take(".")) {
            isMember = true;
            return;
        }
        String spelling = word + remark();
        if (text.isAt("(") && passOverCall(word, start)) {
            return;
        }
        // Before a bracket, a word such as Quaternion is a constructor with the wrong arguments.
        ValueLabel label = text.isAt("(") ? null : ValueLabel.find(spelling);
        text.at += copies ? ".copy(".length() : 0;
        boolean mayHaveType = isDeclared && text.startsWith(": ");
        boolean assigned = copies || text.assignment();
        if (mayHaveType && declares()) {
            // GDScript and TypeScript put the type here.
            text.word();
            text.assignment();
        }
        afterName(
                word,
                label != null && (assigned || label.isExact()) ? label : null,
                assigned,
                isPlain && !branches,
                start);
    }

    /** Passes over a character that starts no word. */
    private void mark(int start) {
        boolean changes = text.take("+-*") && text.isAt("=");
        text.at = start;
        boolean shifts = text.take("~^") && text.isAt("-.123456789");
        text.at = start;
        if (changes || shifts) {
            throw new IllegalArgumentException(
                    "a change of a value that is not given cannot be worked out, as at " + text.quote());
        }
        // A number that could not be read is passed over whole, so that its tail is not taken for one.
        text.at++;
        text.skip("0123456789.");
        passOver(start);
    }

    /** Returns whether a name and then its value follow, and leaves the place as it was. */
    private boolean declares() {
        int start = text.at;
        text.skip(" \t");
        String name = text.word();
        boolean declares =
                !name.isEmpty() && !List.of("x", "w").contains(name.toLowerCase(Locale.ROOT)) && text.assignment();
        text.at = start;
        return declares;
    }

    /** Takes a unit or an order in brackets, as in "position (cm):", and returns it. */
    private String remark() {
        int start = text.at;
        text.skip(" ");
        String remark = text.take("([") ? text.take("°") ? "°" : text.word() : "";
        boolean closed = !remark.isEmpty() && text.take(")]");
        int end = text.at;
        boolean isRemark = closed && text.assignment();
        text.at = isRemark ? end : start;
        return isRemark ? " (" + remark + ")" : "";
    }

    private void afterName(String word, @Nullable ValueLabel label, boolean assigned, boolean isVariable, int start) {
        if (label != null
                && label.owner() != null
                && !engine.name().replace("tscn", "godot").startsWith(label.owner())) {
            throw foreign(List.of(label.owner()));
        }
        if (assigned && ORDER_NAMES.contains(word)) {
            noteOrder();
            return;
        }
        boolean isExact = label != null && label.isExact();
        if (assigned && !isExact && takesNumber(word, isVariable)) {
            return;
        }
        Found found = assigned || label != null ? value(label, true) : null;
        if (assigned && isVariable) {
            text.arithmetic.variables.remove(word);
            variables.remove(word);
        }
        if (found != null && isVariable) {
            variables.put(word, found);
        }
        if (found != null && label != null) {
            refuseUnit(found);
        }
        if (isExact && found != null) {
            labelled = true;
            used.add(found);
        } else if (label != null && isExact && assigned && !opensGroup(label)) {
            throw new IllegalArgumentException("cannot read the " + word + " at " + text.quote());
        } else if (found != null) {
            others.add(Map.entry(word, found));
        } else if (!isExact || !assigned) {
            passOver(start);
        }
    }

    /** Takes a line's only number as the value of a name, for later expressions. */
    private boolean takesNumber(String name, boolean isVariable) {
        int start = text.at;
        if (!isVariable || !text.mentions(name)) {
            return false;
        }
        double number = expression.readNumber();
        text.skip(" \t");
        boolean isWhole = !Double.isNaN(number) && (text.atEnd() || text.isAt(";\r\n"));
        if (!isWhole) {
            text.at = start;
            return false;
        }
        variables.remove(name);
        text.arithmetic.variables.put(name, number);
        return true;
    }

    /** Takes the arguments of an unknown call if they are numbers, so that they are not read as a value. */
    private boolean passOverCall(String word, int start) {
        int open = text.at;
        if (MOVING_CALLS.stream().anyMatch(word.toLowerCase(Locale.ROOT)::startsWith)) {
            text.at = start;
            throw new IllegalArgumentException("a call that moves an object is not worked out, as at " + text.quote());
        }
        text.take("(");
        text.skip("0123456789+-.eEfF, \t\r\n");
        if (!text.take(")")) {
            text.at = open;
            return false;
        }
        otherNames.add(word + "(…)");
        passOver(start);
        return true;
    }

    /** Takes the value of a property that names an Euler order. */
    private void noteOrder() {
        int index = List.of("godot", "tscn").contains(engine.name()) ? "012345".indexOf(text.peek()) : -1;
        text.skip("\"'0123456789");
        String word = text.word();
        String letters = index >= 0 ? Vocabulary.ORDERS.get(index) : word.substring(word.lastIndexOf('_') + 1);
        statedOrder = Vocabulary.ORDERS.contains(letters) ? letters : statedOrder;
    }

    /** Whether a change of order turns an object depends on the engine and on when it is set, so it is not guessed. */
    private void refuseOtherOrder(Value value) {
        NamedNumbers slots = value.slots();
        ValueLabel label = value.label();
        boolean angles = slots.has("rx") || (slots.isVector() && label != null && label.kind() == Kind.ROTATION);
        String order = slots.order != null ? slots.order : engine.euler().orderName();
        if (angles && statedOrder != null && !statedOrder.equalsIgnoreCase(order)) {
            throw new IllegalArgumentException("the text names the Euler order " + statedOrder + ", but its angles"
                    + " would be read as " + order + "; if they are in that order, name the source as "
                    + engine.name() + ":" + statedOrder);
        }
    }

    /** Returns whether a label for a whole transform is followed by the names of its parts. */
    private boolean opensGroup(ValueLabel label) {
        int start = text.at;
        text.skip(" \t\r\n{(\"");
        boolean named = !text.word().isEmpty() && text.assignment();
        text.at = start;
        return label.kind() == null && named;
    }

    private void passOver(int start) {
        int end = text.at;
        text.at = start;
        firstUnread = firstUnread == null ? text.quote() : firstUnread;
        text.at = end;
    }

    private @Nullable Found value(@Nullable ValueLabel label, boolean named) {
        int start = text.at;
        NamedNumbers own = TextPattern.readLongest(syntax.readable(), text, true);
        if (own == null) {
            own = TextPattern.readLongest(List.of(AXIS_ANGLE), text, true);
            if (own != null) {
                own.unit = source.bareUnit();
                own.lacksUnit = own.unit == null;
            }
        }
        if (own == null || Expression.continuesAt(text)) {
            int end = text.at;
            text.at = start;
            NamedNumbers worked = expression.read();
            own = worked != null ? worked : own;
            text.at = worked != null ? text.at : end;
        }
        // After a name, a plain x, y and z can be anyone's.
        if (own == null && !(named && (text.startsWith("{\"") || text.startsWith("X=")))) {
            refuseForeign();
        }
        LooseNumbers loose = own == null ? LooseNumbers.read(text) : null;
        if (own == null && loose == null) {
            return null;
        }
        if (Expression.continuesAt(text) && !(loose != null && loose.isOneBareNumber() && !named)) {
            throw new IllegalArgumentException(
                    "only constant expressions of known calls are worked out, and not " + text.quote());
        }
        return new Found(label, own, loose, text.since(start));
    }

    private void refuseForeign() {
        int start = text.at;
        List<String> owners = new ArrayList<>();
        for (Engine other : Engine.all()) {
            if (TextPattern.readLongest(EngineSyntaxes.of(other).readable(), text, false) != null) {
                owners.add(other.name());
            }
            text.at = start;
        }
        if (!owners.isEmpty()) {
            throw foreign(owners);
        }
    }

    private IllegalArgumentException foreign(List<String> owners) {
        return new IllegalArgumentException("this is text from " + String.join(" or ", owners) + ", not from " + engine
                + "; name that engine as the source, or give the numbers alone");
    }

    /** A word straight after a value would change its meaning, so it must be a unit or the next name. */
    private void refuseUnit(Found found) {
        String unit = LooseNumbers.unitAfter(text);
        if (!unit.isEmpty() && found.loose != null) {
            found.loose.state(unit);
        } else if (!unit.isEmpty() && found.slots != null) {
            found.slots.state(SpelledName.of("value " + unit));
        }
        text.skip(" \t");
        int start = text.at;
        String word = text.word();
        boolean isName = word.isEmpty() || ValueLabel.find(word) != null || text.assignment() || text.isAt("(.");
        text.at = start;
        if (!isName) {
            throw new IllegalArgumentException("expected a unit or nothing after the value, got " + text.quote());
        }
    }
}
