package dev.thisway.text;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Support;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import dev.thisway.text.Scan.Value;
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
    /** Reads text whose numbers have decimal points. */
    Pasted read(String text) {
        List<String> notes = new ArrayList<>();
        List<Value> values = new Scan(text, engine, bareUnit).values(notes);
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
        if (kind != null && (!found.contains(kind) || (first.slots().listed && values.size() < found.size()))) {
            throw mismatch(kind, found);
        }
        return new Pasted(readings, notes);
    }

    private static @Nullable Kind kindOf(Value value) {
        return value.label() == null ? null : value.label().kind();
    }

    private Placement combine(List<Value> values, List<String> notes) {
        Placement all = Placement.NOTHING;
        Rotation beforeScale = null;
        for (Value value : values) {
            Kind said = kindOf(value);
            Placement part = interpret(value, said != null ? said : kind != null ? kind : Kind.POSITION, notes);
            if (said != null && !part.kinds().equals(List.of(said))) {
                throw mismatch(said, part.kinds());
            }
            if (value.label() != null && value.label().actsBeforeScale()) {
                beforeScale = part.rotation();
            } else {
                all = all.and(part);
            }
        }
        if (beforeScale == null || (beforeScale.angle().degrees() == 0 && all.rotation() != null)) {
            return all;
        }
        return Slots.decompose(new Transform(Vec3.ZERO, beforeScale, Vec3.ONE).then(all.toTransform()), notes);
    }

    private Placement interpret(Value value, Kind vectorKind, List<String> notes) {
        Slots slots = value.slots();
        Label label = value.label();
        if (label != null && slots.isVector()) {
            slots.unit = label.isInDegrees() ? AngleUnit.DEGREES : slots.unit;
            slots.order = label.orderIn(engine.name());
        }
        return slots.toPlacement(engine, Dialects.of(engine), vectorKind, notes);
    }

    private static IllegalArgumentException mismatch(Kind expected, List<Kind> found) {
        List<String> names = new ArrayList<>();
        for (Kind each : found) {
            names.add("a " + each);
        }
        return new IllegalArgumentException("expected a " + expected + ", got " + String.join(" and ", names));
    }
}
