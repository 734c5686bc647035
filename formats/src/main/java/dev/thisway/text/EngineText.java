package dev.thisway.text;

import dev.thisway.engine.RollException;
import dev.thisway.engine.RotationForm;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.space.Rotation;
import java.text.Normalizer;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Reads what an engine prints or copies, and writes what it takes when pasted. The engine's own text always has the
 * engine's unit of angle. docs/converting.md lists the forms.
 *
 * @param bareUnit of angles among plain numbers
 */
public record EngineText(Engine engine, AngleUnit bareUnit) {
    /** In characters. One object's text is a few hundred. */
    public static final int LONGEST = 20_000;

    /** Returns an engine's text, with plain numbers in degrees. */
    public static EngineText of(Engine engine) {
        return new EngineText(engine, AngleUnit.DEGREES);
    }

    /**
     * Reads one object's position, rotation and scale, or some of them.
     *
     * @throws IllegalArgumentException that says what is wrong, and names the engine if the text is another's
     */
    public Pasted read(String text) {
        return read(text, null);
    }

    /** As {@link #read(String)}. If {@code kind} is given, it is what a vector without a label stands for. */
    public Pasted read(String text, @Nullable Kind kind) {
        if (text.length() > LONGEST) {
            throw new IllegalArgumentException("the text is past the limit of " + LONGEST
                    + " characters; give one object at a time, or a CSV table with a header");
        }
        if (text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("it is not UTF-8 text; save it as that");
        }
        return DecimalCommas.read(untypeset(text), new PasteReader(engine, bareUnit, kind));
    }

    /** Undoes what web pages and word processors do to minus signs, quotes, spaces and digits. */
    static String untypeset(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\u2212', '\u2013' -> plain.append('-');
                case '\u201c', '\u201d', '\u2018', '\u2019' -> plain.append('"');
                case '\u00a0', '\u202f', '\u3000' -> plain.append(' ');
                case '\ufeff', '\u200b' -> {}
                default -> plain.append(c > '\uff00' ? Normalizer.normalize("" + c, Normalizer.Form.NFKC) : c);
            }
        }
        return plain.toString();
    }

    /** Returns a rotation as the engine's editor shows it, such as "pitch -10, yaw 20, roll -30", in degrees. */
    public String describe(Rotation rotation) {
        StringJoiner pattern = new StringJoiner(", ");
        for (Field field : engine.euler().fields()) {
            pattern.add(field.name() + " $r" + field.axis().axis());
        }
        return TextPattern.of(pattern.toString())
                .fill(EditorDigits.slots(
                        Placement.of(rotation), NumberGroup.ANGLES_BY_AXIS, false, engine, AngleUnit.DEGREES));
    }

    /** Returns the form that {@link #write(Placement)} gives the rotation. */
    public RotationForm usualForm(Placement placement) {
        return new PasteWriter(engine, bareUnit, placement).usualForm();
    }

    /**
     * Writes a placement in the engine's usual form: as one value where the engine has one, else as labelled lines.
     *
     * @throws RollException if that form is angles that cannot hold the rotation
     */
    public String write(Placement placement) {
        return write(placement, usualForm(placement));
    }

    /** As {@link #write(Placement)}, with the rotation in a chosen form. */
    public String write(Placement placement, RotationForm form) {
        Placement held = placement;
        if (placement.rotation() != null && form == RotationForm.EULER) {
            RollException.check(placement.rotation(), engine);
            held = placement.withRotation(engine.euler().nearestHeld(placement.rotation()));
        }
        return new PasteWriter(engine, bareUnit, held).write(form);
    }
}

