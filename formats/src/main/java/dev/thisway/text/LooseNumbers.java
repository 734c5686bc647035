package dev.thisway.text;

import dev.thisway.engine.RotationForm;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers in no engine's particular form: a list in any brackets, or names and values in any order. */
final class LooseNumbers {
    private static final String SEPARATORS = " \t\r\n,;\"'";
    private static final int DEEPEST = 4;
    private static final List<String> XYZ = NumberGroup.POSITION.names;

    private final List<Double> numbers = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** For each number, whether a comma stands between it and the one before. */
    private final List<Boolean> afterComma = new ArrayList<>();

    private boolean bracketed;
    private boolean degreeSign;

    private LooseNumbers() {}

    /** Takes as many numbers as belong together, with their brackets closed. */
    static @Nullable LooseNumbers read(TextCursor text) {
        LooseNumbers loose = new LooseNumbers();
        int end = text.at;
        int count = 0;
        int depth = 0;
        boolean comma = false;
        text.take("\"'");
        boolean starts = !text.isAt(SEPARATORS);
        while (starts && depth >= 0 && depth <= DEEPEST) {
            if (text.isAt(SEPARATORS)) {
                comma |= text.peek() == ',';
                text.at++;
                continue;
            }
            if (text.take("([{")) {
                loose.bracketed |= loose.numbers.isEmpty();
                depth++;
            } else if (text.take(")]}")) {
                depth--;
            } else if (loose.takeNumber(text, comma)) {
                comma = false;
            } else {
                break;
            }
            if (depth == 0 && !loose.numbers.isEmpty()) {
                end = text.at;
                count = loose.numbers.size();
            }
        }
        text.at = end;
        loose.numbers.subList(count, loose.numbers.size()).clear();
        return count == 0 ? null : loose;
    }

    private boolean takeNumber(TextCursor text, boolean comma) {
        String name = text.word().toLowerCase(Locale.ROOT);
        boolean named = !name.isEmpty();
        if (named && ((NumberGroup.withName(name) == null && !name.equals("w")) || names.contains(name))) {
            return false;
        }
        if (named) {
            text.assignment();
        }
        double number = text.number();
        if (Double.isNaN(number) || (!numbers.isEmpty() && named == names.isEmpty())) {
            return false;
        }
        degreeSign |= text.take("°");
        numbers.add(number);
        afterComma.add(comma);
        if (named) {
            names.add(name);
        }
        return true;
    }

    boolean isOneBareNumber() {
        return count() == 1 && names.isEmpty();
    }

    private int count() {
        return numbers.size();
    }

    /** Says what each number is, by its name or by how many there are. */
    NamedNumbers toSlots(Engine engine, EngineSyntax syntax, AngleUnit bareUnit) {
        AngleUnit unit = degreeSign ? AngleUnit.DEGREES : bracketed && syntax.ownsBrackets() ? syntax.unit() : bareUnit;
        if (!names.isEmpty()) {
            return fill(slotsOfNames(names.subList(0, count())), unit);
        }
        checkSeparators();
        for (TextPattern layout : layouts(engine, syntax)) {
            NamedNumbers slots = layout.slots().size() == count() ? fillIfFits(layout.slots(), unit) : null;
            if (slots != null) {
                slots.listed = true;
                return slots;
            }
        }
        throw new IllegalArgumentException(count() == 16 ? "a 4 by 4 matrix must end in 0, 0, 0, 1" : wrongCount());
    }

    /** Returns what lists of numbers can be: first as the engine has them, then as any engine does. */
    static List<TextPattern> layouts(Engine engine, EngineSyntax syntax) {
        String angles = "$"
                + String.join(", $", NumberGroup.of(RotationForm.EULER, engine).namesIn(engine));
        List<TextPattern> layouts = new ArrayList<>(syntax.layouts());
        for (String pattern : List.of(
                "$a, $b, $c",
                EngineSyntaxes.XYZW,
                EngineSyntaxes.XYZ + ", " + angles,
                EngineSyntaxes.XYZ + ", " + EngineSyntaxes.XYZW,
                EngineSyntaxes.ROWS,
                EngineSyntaxes.ROWS_3X4 + ", $0, $0, $0, $1",
                EngineSyntaxes.COLUMNS_4X4)) {
            layouts.add(TextPattern.of(pattern));
        }
        return layouts;
    }

    private String wrongCount() {
        List<String> owners = new ArrayList<>();
        for (Engine other : Engine.all()) {
            for (TextPattern layout : EngineSyntaxes.of(other).layouts()) {
                if (layout.slots().size() == count() && count() > 2) {
                    owners.add(other.name());
                }
            }
        }
        return "expected 3 numbers, 4 for a quaternion, 6 or 7 with a position, or 9 or 16 for a matrix; got " + count()
                + (owners.isEmpty() ? "" : ", as in the text of " + String.join(" or ", owners));
    }

    /** In "1,5 2 3" the comma cannot be parting two numbers, as it is in "1,2,3 4,5,6". */
    private void checkSeparators() {
        List<Boolean> commas = afterComma.subList(1, count());
        int run = 1;
        for (int i = 0; i <= commas.size() && commas.contains(true) && commas.contains(false); i++) {
            boolean continues = i < commas.size() && commas.get(i);
            if (!continues && run < 3) {
                throw new IllegalArgumentException("some numbers are parted by commas and some not; use one kind of"
                        + " separator, a decimal point and no thousands separator");
            }
            run = continues ? run + 1 : 1;
        }
    }

    private static List<String> slotsOfNames(List<String> given) {
        boolean quaternion = given.contains("w");
        boolean vector = given.size() == 3 && given.containsAll(XYZ);
        List<String> slots = new ArrayList<>();
        for (String name : given) {
            boolean component = name.length() == 1;
            slots.add(
                    vector ? NamedNumbers.VECTOR.get(XYZ.indexOf(name)) : quaternion && component ? "q" + name : name);
        }
        for (String slot : slots) {
            NumberGroup group = NumberGroup.withName(slot);
            if (group != null && group.form != RotationForm.EULER && !slots.containsAll(group.names)) {
                throw new IllegalArgumentException(
                        "expected all of " + String.join(", ", group.names) + ", got only " + String.join(", ", given));
            }
        }
        return slots;
    }

    private NamedNumbers fill(List<String> slots, AngleUnit unit) {
        NamedNumbers filled = new NamedNumbers(unit, null);
        for (int i = 0; i < count(); i++) {
            filled.put(slots.get(i), numbers.get(i));
        }
        return filled;
    }

    private @Nullable NamedNumbers fillIfFits(List<String> slots, AngleUnit unit) {
        for (int i = 0; i < count(); i++) {
            if (!NamedNumbers.fits(slots.get(i), numbers.get(i))) {
                return null;
            }
        }
        return fill(slots, unit);
    }
}

