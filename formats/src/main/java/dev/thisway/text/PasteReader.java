package dev.thisway.text;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Support;
import dev.thisway.space.Vec3;
import dev.thisway.text.ValueScanner.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts the values of a text together.
 *
 * @param kind what a vector without a label is, if the user said so
 */
record PasteReader(
        Engine engine, AngleUnit bareUnit, @Nullable Kind kind) {
    /** Editors show angles to three decimals. */
    private static final double SAME_DEGREES = 0.002;

    /** Reads text whose numbers have decimal points. */
    Pasted read(String text) {
        List<String> notes = new ArrayList<>();
        List<Value> values = new ValueScanner(text, engine, bareUnit).values(notes);
        Value first = values.get(0);
        List<Placement> readings = new ArrayList<>();
        if (kind == null && values.size() == 1 && first.slots().isVector() && kindOf(first) == null) {
            for (Kind each : List.of(Kind.POSITION, Kind.ROTATION, Kind.SCALE)) {
                if (each != Kind.ROTATION || engine.euler().support() != Support.NONE) {
                    readings.add(interpret(first, each, notes));
                }
            }
        } else {
            readings.add(combine(values, notes));
        }
        List<Kind> found = readings.get(0).kinds();
        // Six numbers that are said to be positions are two of them, and no position with angles.
        boolean twoVectors = first.slots().listed
                && first.slots().has("x")
                && (first.slots().has("rx") || first.slots().has("roll"));
        if (kind != null && (!found.contains(kind) || twoVectors)) {
            throw mismatch(kind, found);
        }
        Vec3 scale = readings.get(0).toTransform().scale();
        if (kind == Kind.ROTATION && scale.x() * scale.y() * scale.z() < 0) {
            throw new IllegalArgumentException("expected a rotation, but the transform mirrors");
        }
        return new Pasted(readings, notes);
    }

    private static @Nullable Kind kindOf(Value value) {
        return value.label() == null ? null : value.label().kind();
    }

    private Placement combine(List<Value> values, List<String> notes) {
        DisplayEntity display = DisplayEntity.in(values, engine);
        Placement all = Placement.NOTHING;
        for (Value value : values) {
            Kind said = kindOf(value);
            Placement part = interpret(value, said != null ? said : kind != null ? kind : Kind.POSITION, notes);
            if (said != null && !part.kinds().equals(List.of(said))) {
                throw mismatch(said, part.kinds());
            }
            if ((display == null || !display.takes(value, part)) && !repeats(part, all)) {
                all = all.and(part);
            }
        }
        return display == null ? all : display.around(all, notes);
    }

    /** An editor may show one rotation in two forms. */
    private static boolean repeats(Placement part, Placement earlier) {
        return part.rotation() != null
                && earlier.rotation() != null
                && part.kinds().size() == 1
                && part.rotation().angleTo(earlier.rotation()).degrees() <= SAME_DEGREES;
    }

    private Placement interpret(Value value, Kind vectorKind, List<String> notes) {
        NamedNumbers slots = value.slots();
        ValueLabel label = value.label();
        if (label != null && slots.isVector()) {
            if (vectorKind == Kind.ROTATION && !label.takesAnglesIn(engine)) {
                throw new IllegalArgumentException("expected more than three numbers after " + label.word());
            }
            slots.unit = label.word().endsWith("_degrees") ? AngleUnit.DEGREES : slots.unit;
            slots.order = label.orderIn(engine.name());
        }
        return slots.toPlacement(engine, EngineSyntaxes.of(engine), vectorKind, notes);
    }

    private static IllegalArgumentException mismatch(Kind expected, List<Kind> found) {
        List<String> names = new ArrayList<>();
        for (Kind each : found) {
            names.add("a " + each);
        }
        return new IllegalArgumentException("expected a " + expected + ", got " + String.join(" and ", names));
    }
}
