package dev.thisway.text.value;

import dev.thisway.cube.Direction;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Axes;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention;
import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.engine.LengthUnit;
import dev.thisway.space.EulerOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one side of a conversion writes its numbers: an engine, and what an engine alone does not say.
 *
 * @param unit of angles that have none of their own, if the user has said
 * @param scalarFirst whether four bare numbers are w, x, y and z; null leaves that to the engine
 * @param inverse whether its poses take the world to the object, as a view matrix does
 */
public record Convention(
        Engine engine, @Nullable AngleUnit unit, @Nullable Boolean scalarFirst, boolean inverse) {
    public static Convention of(Engine engine) {
        return new Convention(engine, null, null, false);
    }

    /**
     * Reads an engine's name, words that change it, or both, parted by commas: {@code ros,wxyz} or {@code
     * axes=+x+z+y,unit=0.01,order=ZXY,angles=-z+x+y,degrees}.
     */
    public static Convention parse(String text) {
        String[] words = text.split(",", -1);
        boolean named = !words[0].strip().startsWith("axes=");
        Convention convention = of(named ? Engine.parse(words[0]) : Engine.OPENGL);
        for (int i = named ? 1 : 0; i < words.length; i++) {
            convention = convention.with(words[i].strip().toLowerCase(Locale.ROOT));
        }
        return convention;
    }

    private Convention with(String word) {
        String value = word.substring(word.indexOf('=') + 1);
        return switch (word.substring(0, word.length() - value.length()) + (word.contains("=") ? "" : word)) {
            case "degrees", "radians" -> new Convention(engine, Units.angle(word), scalarFirst, inverse);
            case "wxyz", "xyzw" -> new Convention(engine, unit, word.equals("wxyz"), inverse);
            case "inverse" -> inverted();
            case "unit=" -> with(engine.withUnit(lengthUnit(value)));
            case "axes=" -> {
                List<Direction> axes = directions(value);
                yield with(custom(new Axes(axes.get(0), axes.get(1), axes.get(2)), engine.unit(), product(), turns()));
            }
            case "order=" ->
                with(custom(
                        engine.axes(),
                        engine.unit(),
                        Engine.THREEJS.euler().withOrder(value).order(),
                        turns()));
            case "angles=" -> with(custom(engine.axes(), engine.unit(), product(), directions(value)));
            default ->
                throw new IllegalArgumentException(
                        "expected axes=, unit=, order=, angles=, degrees, radians, wxyz, xyzw or inverse, got '" + word
                                + "'");
        };
    }

    private Convention with(Engine other) {
        return new Convention(other, unit, scalarFirst, inverse);
    }

    private EulerOrder product() {
        return engine.euler().order();
    }

    private List<Direction> turns() {
        return engine.euler().fields().stream().map(Field::axis).toList();
    }

    /**
     * Returns an engine that has no text of its own.
     *
     * @param turns what the first, second and third angle turn about
     */
    public static Engine custom(Axes axes, LengthUnit unit, EulerOrder order, List<Direction> turns) {
        List<Field> fields = new ArrayList<>();
        for (Direction turn : turns) {
            fields.add(new Field(NumberGroup.ANGLES_BY_NAME.names.get(NumberGroup.placeOf(turn.axis(), axes)), turn));
        }
        return Engine.of("custom", axes, unit, EulerConvention.of(order, fields.get(0), fields.get(1), fields.get(2)));
    }

    private static List<Direction> directions(String text) {
        List<Direction> directions = new ArrayList<>();
        for (int at = 0; at < text.length(); at += 2) {
            for (Direction direction : Direction.values()) {
                if (text.startsWith(direction.toString(), at)) {
                    directions.add(direction);
                }
            }
        }
        if (text.length() != 6 || directions.size() != 3) {
            throw new IllegalArgumentException("expected three signed axes such as +x+y-z, got '" + text + "'");
        }
        return directions;
    }

    private static LengthUnit lengthUnit(String text) {
        LengthUnit named = Units.length(text);
        double micrometres = PlainDecimal.parse(text) * 1e6;
        if (named == null
                && !(micrometres >= 1 && micrometres < 1e15 && Math.abs(micrometres - Math.rint(micrometres)) < 1e-3)) {
            throw new IllegalArgumentException(
                    "expected a unit such as cm, or its length in metres with up to six decimals, got '" + text + "'");
        }
        return named != null ? named : new LengthUnit("units", Math.round(micrometres));
    }

    public Convention inverted() {
        return new Convention(engine, unit, scalarFirst, !inverse);
    }

    /** Returns a copy with this unit, unless it has one. */
    public Convention orIn(@Nullable AngleUnit other) {
        return unit != null ? this : new Convention(engine, other, scalarFirst, inverse);
    }

    public AngleUnit unitOrDegrees() {
        return unit == null ? AngleUnit.DEGREES : unit;
    }
}
