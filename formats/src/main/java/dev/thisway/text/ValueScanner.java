package dev.thisway.text;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values in pasted text. Text with labels, such as a block of a scene file, may hold other things too. Text
 * without must be understood whole, since the part that is not could change its meaning.
 */
final class ValueScanner {
    private static final String PUNCTUATION = "()[]{},;\"'`/";
    private static final Set<String> KEYWORDS = Set.of("var", "let", "const", "local");
    private static final Set<String> ORDER_NAMES = Set.of("rotation_mode", "rotation_order", "order");

    /** As Godot numbers them. */
    private static final List<String> ORDERS = List.of("XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX");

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

    /** A value whose numbers need to make sense only if it is used. */
    private record Found(
            @Nullable ValueLabel label,
            @Nullable NamedNumbers slots,
            @Nullable LooseNumbers loose) {}

    private final TextCursor text;
    private final Engine engine;
    private final EngineSyntax syntax;
    private final AngleUnit bareUnit;

    private final List<Found> used = new ArrayList<>();
    private final List<Found> underOtherNames = new ArrayList<>();
    private final Set<String> otherNames = new LinkedHashSet<>();
    private @Nullable String firstUnread;
    private @Nullable String statedOrder;
    private boolean labelled;
    private int depth;

    ValueScanner(String text, Engine engine, AngleUnit bareUnit) {
        this.text = new TextCursor(text);
        this.engine = engine;
        this.syntax = EngineSyntaxes.of(engine);
        this.bareUnit = bareUnit;
    }

    /** Returns at least one value, and adds to {@code notes} what was passed over. */
    List<Value> values(List<String> notes) {
        for (text.skipSpace(); !text.atEnd(); text.skipSpace()) {
            step();
        }
        if (!labelled && firstUnread != null) {
            throw new IllegalArgumentException("expected numbers or " + engine + "'s text, got " + firstUnread);
        }
        if (!labelled && depth != 0) {
            throw new IllegalArgumentException("a bracket is not matched, so the text may have been cut");
        }
        if (!used.isEmpty() && !otherNames.isEmpty()) {
            notes.add("not converted: " + String.join(", ", otherNames));
        }
        List<Value> values = new ArrayList<>();
        for (Found found : used.isEmpty() ? underOtherNames : used) {
            NamedNumbers slots = found.loose != null ? found.loose.toSlots(engine, syntax, bareUnit) : found.slots;
            values.add(new Value(found.label, Objects.requireNonNull(slots)));
        }
        for (Value value : values) {
            refuseOtherOrder(value);
        }
        if (values.isEmpty()) {
            throw new IllegalArgumentException("the text has no position, rotation or scale");
        }
        return values;
    }

    private void step() {
        int start = text.at;
        // A form that begins with a quote is a member of a JSON object.
        boolean quoted = text.isAt("\"");
        Found found = value(null, false);
        if (found == null) {
            depth += text.isAt("([{") ? 1 : text.isAt(")]}") ? -1 : 0;
            if (!text.take(PUNCTUATION)) {
                name();
            }
        } else if (found.loose != null && found.loose.isOneBareNumber()) {
            passOver(start);
        } else {
            labelled |= quoted && found.loose == null;
            used.add(found);
        }
    }

    /** Deals with a word that starts no value. */
    private void name() {
        int start = text.at;
        String word = text.word();
        if (word.isEmpty()) {
            // A number that could not be read is passed over whole, so that its tail is not taken for one.
            text.at++;
            text.skip("0123456789.");
            passOver(start);
            return;
        }
        if (text.take(".") || KEYWORDS.contains(word)) {
            return;
        }
        if (text.isAt("(") && passOverCall(word, start)) {
            return;
        }
        // Before a bracket, a word such as Quaternion is a constructor with the wrong arguments.
        ValueLabel label = text.isAt("(") ? null : ValueLabel.find(word);
        boolean assigned = text.assignment();
        if (label != null && label.owner() != null && !label.owner().equals(engine.name())) {
            throw foreign(List.of(label.owner()));
        }
        if (assigned && ORDER_NAMES.contains(word)) {
            noteOrder();
        }
        Found found = assigned || label != null ? value(label, true) : null;
        if (label != null && found != null) {
            labelled = true;
            used.add(found);
            refuseUnit();
        } else if (label != null && assigned && !opensGroup(label)) {
            throw new IllegalArgumentException("cannot read the " + word + " at " + text.quote());
        } else if (found != null) {
            underOtherNames.add(found);
            otherNames.add(word);
        } else if (label == null || !assigned) {
            passOver(start);
        }
    }

    /** Takes the arguments of an unknown call if they are numbers, so that they are not read as a value. */
    private boolean passOverCall(String word, int start) {
        int open = text.at;
        if (MOVING_CALLS.stream().anyMatch(word.toLowerCase(Locale.ROOT)::startsWith)) {
            text.at = start;
            throw new IllegalArgumentException("expressions are not worked out, as at " + text.quote());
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

    /** Looks at the value of a property that names an Euler order, and leaves the place as it was. */
    private void noteOrder() {
        int start = text.at;
        int index = engine.name().equals("godot") ? "012345".indexOf(text.peek()) : -1;
        text.skip("\"'");
        String word = text.word();
        String letters = index >= 0 ? ORDERS.get(index) : word.substring(word.lastIndexOf('_') + 1);
        statedOrder = ORDERS.contains(letters) ? letters : statedOrder;
        text.at = start;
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
        NamedNumbers own = longest(syntax.readable(), true);
        own = own != null ? own : longest(List.of(AXIS_ANGLE.in(bareUnit)), true);
        // After a name, a plain x, y and z can be anyone's.
        if (own == null && !(named && (text.startsWith("{\"") || text.startsWith("X=")))) {
            refuseForeign();
        }
        LooseNumbers loose = own == null ? LooseNumbers.read(text) : null;
        if (own == null && loose == null) {
            return null;
        }
        refuseArithmetic();
        return new Found(label, own, loose);
    }

    private @Nullable NamedNumbers longest(List<TextPattern> templates, boolean anyCase) {
        int start = text.at;
        int end = start;
        NamedNumbers best = null;
        for (TextPattern template : templates) {
            text.at = start;
            NamedNumbers slots = template.read(text, anyCase);
            if (slots != null && text.at > end) {
                best = slots;
                end = text.at;
            }
        }
        text.at = end;
        return best;
    }

    private void refuseForeign() {
        int start = text.at;
        List<String> owners = new ArrayList<>();
        for (Engine other : Engine.all()) {
            if (longest(EngineSyntaxes.of(other).readable(), false) != null) {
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

    /** A word straight after a value, such as "rad" or "cm", would change its meaning. */
    private void refuseUnit() {
        int start = text.at;
        String word = text.word();
        boolean isName = word.isEmpty() || ValueLabel.find(word) != null || text.assignment() || text.isAt("(.");
        text.at = start;
        if (!isName) {
            throw new IllegalArgumentException("expected nothing after the value, got " + text.quote()
                    + "; lengths are in the engine's unit, and bare angles in " + bareUnit);
        }
    }

    private void refuseArithmetic() {
        text.skip(" \t");
        boolean otherSlash = text.startsWith("//") || text.startsWith("/>") || text.startsWith("/tp");
        if ((text.isAt("*/+^.") && !otherSlash) || text.startsWith("- ")) {
            throw new IllegalArgumentException("expressions are not worked out, as at " + text.quote());
        }
    }
}
