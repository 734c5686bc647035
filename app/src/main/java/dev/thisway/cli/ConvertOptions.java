package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerRange;
import dev.thisway.engine.Keep;
import dev.thisway.text.Kind;
import dev.thisway.engine.RotationForm;
import dev.thisway.text.value.Decimals;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** What a conversion is to do, whatever its input. A method throws {@link UsageException} for a wrong value. */
final class ConvertOptions {
    private static final Option FROM = Command.valued("from", "ENGINE", "The engine of the input.");
    private static final Option TO = Command.valued("to", "ENGINE", "The engine of the output.");
    private static final Option AS = Command.valued("as", "FORM", "Write euler, quaternion, matrix or axis-angle.");
    private static final Option KIND =
            Command.valued("kind", "KIND", "What three numbers are: position, euler, scale or direction.");
    private static final Option KEEP =
            Command.valued("keep", "WHAT", "Besides up, keep forward (the default), a model's front, or the compass.");
    private static final Option CAMERA =
            Command.flag("camera", "The object is a camera or light, which in Blender looks down its -z.");
    private static final Option SCALE =
            Command.valued("scale", "FACTOR", "Multiply lengths by this, and not by the units.");
    private static final Option RADIANS =
            Command.flag("radians", "Bare numbers, CSV and JSON have radians, and not degrees.");
    private static final Option SIMPLEST =
            Command.flag("simplest", "Give the angles that turn least: 0 180 0, and not 180 0 180.");
    private static final Option ALLOW =
            Command.valued("allow", "WHAT", "roll: drop a roll that the target cannot hold.");

    static final List<Option> ALL = List.of(FROM, TO, AS, KIND, KEEP, CAMERA, SCALE, RADIANS, SIMPLEST, ALLOW);

    private final Arguments arguments;
    private final @Nullable String form;
    private final @Nullable String kind;
    private final String keep;
    private final @Nullable String scale;

    ConvertOptions(Arguments arguments) {
        this.arguments = arguments;
        form = arguments.value(AS).orElse(null);
        kind = arguments.value(KIND).orElse(null);
        keep = arguments.value(KEEP).orElse("forward");
        scale = arguments.value(SCALE).orElse(null);
    }

    static Engine engine(Arguments arguments, Option option) {
        String name = arguments.required(option);
        try {
            return Engine.parse(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(Command.nameOf(option) + ": " + e.getMessage());
        }
    }

    Conversion conversion() {
        Engine source = engine(arguments, FROM);
        Engine target = engine(arguments, TO);
        Conversion conversion = source.to(
                        arguments.has(SIMPLEST)
                                ? target.withEuler(target.euler().with(EulerRange.SIMPLEST))
                                : target)
                .keeping(keep());
        conversion = arguments.has(CAMERA) || lower(keep).equals("camera") ? conversion.forCameras() : conversion;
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
        return arguments.has(RADIANS) ? AngleUnit.RADIANS : AngleUnit.DEGREES;
    }

    boolean dropsRoll() {
        return AllowOption.accepts(arguments.values(ALLOW), "roll");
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
