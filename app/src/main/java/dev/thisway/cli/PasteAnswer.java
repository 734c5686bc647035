package dev.thisway.cli;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.EulerConvention;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import dev.thisway.text.EngineText;
import dev.thisway.text.Kind;
import dev.thisway.text.Pasted;
import dev.thisway.text.Placement;
import dev.thisway.engine.RollException;
import dev.thisway.engine.RotationForm;
import dev.thisway.text.value.Decimals;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to pasted text. */
final class PasteAnswer implements ConvertCommand.Answer {
    private final Conversion conversion;
    private final EngineText target;
    private final @Nullable RotationForm wanted;
    private final boolean dropsRoll;
    private final boolean json;

    private final List<Placement> readings;
    private final List<String> notes;

    PasteAnswer(ConvertOptions options, String text, boolean json) {
        this.conversion = options.conversion();
        this.target = new EngineText(conversion.to(), options.unit());
        this.wanted = options.form();
        this.dropsRoll = options.dropsRoll();
        this.json = json;
        EngineText source = new EngineText(conversion.from(), options.unit());
        Pasted pasted = source.read(text, options.kind());
        // Whoever asks for a form of rotation has given a rotation.
        pasted = pasted.isAmbiguous() && wanted != null ? source.read(text, Kind.ROTATION) : pasted;
        this.readings = pasted.readings();
        this.notes = new ArrayList<>(pasted.notes());
    }

    @Override
    public List<String> writeTo(Writer out) throws IOException {
        boolean ambiguous = readings.size() > 1;
        List<String> lines = new ArrayList<>();
        Placement all = Placement.NOTHING;
        for (Placement reading : readings) {
            String heading = ambiguous ? Terminal.padded("as " + nameOf(reading) + ":", 13) : "";
            Placement result = held(reading.convertedBy(conversion));
            try {
                lines.add(heading + target.write(result, formFor(result)));
                all = all.and(result);
            } catch (RollException e) {
                if (!ambiguous) {
                    throw e;
                }
                notes.add("as euler it is refused: " + e.getMessage());
            }
        }
        if (ambiguous) {
            notes.add(0, "the text does not say what it is; --kind picks one reading");
        } else {
            notes.add(0, "read " + String.join(", ", namesOf(all.kinds())));
            noteAngles(all.rotation());
        }
        StringWriter text = new StringWriter();
        if (json) {
            Json.print(new PrintWriter(text), toJson(all));
        }
        out.write(json ? text.toString() : String.join("\n", lines) + "\n");
        return notes;
    }

    private static String nameOf(Placement reading) {
        return reading.rotation() != null ? "euler" : reading.kinds().get(0).toString();
    }

    private static List<String> namesOf(List<Kind> kinds) {
        List<String> names = new ArrayList<>();
        for (Kind kind : kinds) {
            names.add(kind.toString());
        }
        return names;
    }

    private RotationForm formFor(Placement result) {
        return wanted != null ? wanted : target.usualForm(result);
    }

    /** Takes out a roll that is only rounding, or that the user allows to go. */
    private Placement held(Placement result) {
        Rotation rotation = result.rotation();
        if (rotation == null || formFor(result) != RotationForm.EULER) {
            return result;
        }
        EulerConvention euler = conversion.to().euler();
        double roll = euler.lostRoll(rotation).degrees();
        if (roll != 0 && dropsRoll) {
            notes.add("dropped a roll of " + Decimals.fixed(roll, 3) + " degrees");
        }
        return roll == 0 || dropsRoll ? result.withRotation(euler.nearestHeld(rotation)) : result;
    }

    /** Editors show degrees, whatever their text has. */
    private void noteAngles(@Nullable Rotation rotation) {
        if (rotation != null && conversion.to().euler().support() == EulerConvention.Support.FULL) {
            notes.add("result in degrees: " + target.describe(rotation));
        }
    }

    private Map<String, Object> toJson(Placement result) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("from", conversion.from());
        object.put("to", conversion.to());
        object.put("kept", conversion.kept().name().toLowerCase(Locale.ROOT));
        Map<String, Object> units = new LinkedHashMap<>();
        units.put("from", conversion.from().unit().name());
        units.put("to", conversion.to().unit().name());
        units.put("factor", conversion.lengthFactor());
        units.put("angles", target.bareUnit());
        object.put("units", units);
        if (readings.size() > 1) {
            object.put("ambiguous", true);
        }
        AngleUnit unit = target.bareUnit();
        for (Kind kind : result.kinds()) {
            Vec3 vector = result.vector(kind);
            if (vector != null) {
                object.put(kind.toString(), SpaceJson.of(vector));
            } else if (result.rotation() != null) {
                object.putAll(SpaceJson.of(result.rotation(), conversion.to(), unit));
            }
        }
        object.put("notes", notes);
        return object;
    }
}
