package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerRange;
import dev.thisway.engine.Keep;
import dev.thisway.text.Decimals;
import dev.thisway.text.Kind;
import dev.thisway.text.RotationForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a conversion is to do, whatever its input. A method throws {@link UsageException} for a wrong value. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertOptions {
    @Option(names = "--from", paramLabel = "ENGINE", required = true, description = "The engine of the input.")
    private String from;

    @Option(names = "--to", paramLabel = "ENGINE", required = true, description = "The engine of the output.")
    private String to;

    @Option(names = "--as", paramLabel = "FORM", description = "Write euler, quaternion, matrix or axis-angle.")
    private @Nullable String form;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "What three numbers are: position, euler, scale or direction.")
    private @Nullable String kind;

    @Option(
            names = "--keep",
            paramLabel = "WHAT",
            description = "Besides up, keep forward (the default), a model's front, or the compass.")
    private String keep = "forward";

    @Option(names = "--camera", description = "The object is a camera or light, which in Blender looks down its -z.")
    private boolean camera;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "Multiply lengths by this, and not by the units.")
    private @Nullable String scale;

    @Option(names = "--radians", description = "Bare numbers, CSV and JSON have radians, and not degrees.")
    private boolean radians;

    @Option(names = "--simplest", description = "Give the angles that turn least: 0 180 0, and not 180 0 180.")
    private boolean simplest;

    @Option(names = "--allow", paramLabel = "WHAT", description = "roll: drop a roll that the target cannot hold.")
    private List<String> allowed = new ArrayList<>();

    static Engine engine(String option, String name) {
        try {
            return Engine.parse(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(option + ": " + e.getMessage());
        }
    }

    Conversion conversion() {
        Engine target = engine("--to", to);
        Conversion conversion = engine("--from", from)
                .to(simplest ? target.withEuler(target.euler().with(EulerRange.SIMPLEST)) : target)
                .keeping(keep());
        conversion = camera || lower(keep).equals("camera") ? conversion.forCameras() : conversion;
        try {
            return scale == null ? conversion : conversion.withLengthFactor(factor(scale));
        } catch (IllegalArgumentException e) {
            throw new UsageException("--scale: expected a positive number such as 0.01, got '" + scale + "'");
        }
    }

    /** A comma is a decimal mark only after a zero, since 1,000 can be a thousand. */
    private static double factor(String text) {
        return Double.parseDouble(text.startsWith("0,") ? text.replace(',', '.') : text);
    }

    private Keep keep() {
        return switch (lower(keep)) {
            case "forward", "camera", "camera-forward" -> Keep.FORWARD;
            case "front" -> Keep.FRONT;
            case "compass", "north" -> Keep.COMPASS;
            default -> throw wrong("--keep", "forward, front or compass", keep);
        };
    }

    @Nullable
    RotationForm form() {
        for (RotationForm known : RotationForm.values()) {
            if (form != null && known.toString().equals(lower(form))) {
                return known;
            }
        }
        if (form != null) {
            throw wrong("--as", "euler, quaternion, matrix or axis-angle", form);
        }
        return null;
    }

    @Nullable
    Kind kind() {
        if (kind == null) {
            return null;
        }
        return switch (lower(kind)) {
            case "position", "location" -> Kind.POSITION;
            case "euler", "rotation" -> Kind.ROTATION;
            case "scale" -> Kind.SCALE;
            case "direction" -> Kind.DIRECTION;
            default -> throw wrong("--kind", "position, euler, scale or direction", kind);
        };
    }

    AngleUnit unit() {
        return radians ? AngleUnit.RADIANS : AngleUnit.DEGREES;
    }

    boolean dropsRoll() {
        return Words.allow(allowed, "roll");
    }

    /** Says in one line what is kept, and the units. */
    String describe() {
        Conversion conversion = conversion();
        String kept = switch (conversion.kept()) {
            case FORWARD -> "up, right and forward";
            case FRONT -> "up and a model's front";
            case COMPASS -> "up, east and north";
        };
        return conversion.from() + " → " + conversion.to() + ", keeping " + kept
                + (conversion.isForCameras() ? ", for a camera" : "") + "; "
                + (scale == null
                        ? conversion.from().unit().name() + " → "
                                + conversion.to().unit().name()
                        : "lengths")
                + " (× " + Decimals.significant(conversion.lengthFactor(), 7) + ")";
    }

    private static String lower(String word) {
        return word.strip().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static UsageException wrong(String option, String expected, String found) {
        return new UsageException(option + ": expected " + expected + ", got '" + found + "'");
    }
}
