package dev.thisway.text.value;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.LengthUnit;
import org.jspecify.annotations.Nullable;

/** The words for units, in lower case. */
public final class Units {
    private Units() {}

    public static @Nullable AngleUnit angle(String word) {
        return switch (word) {
            case "°", "deg", "degs", "degree", "degrees" -> AngleUnit.DEGREES;
            case "rad", "rads", "radian", "radians" -> AngleUnit.RADIANS;
            default -> null;
        };
    }

    public static @Nullable LengthUnit length(String word) {
        return switch (word) {
            case "m", "meter", "meters", "metre", "metres", "blocks", "nodes" -> LengthUnit.METRE;
            case "cm", "centimeters", "centimetres" -> LengthUnit.CENTIMETRE;
            case "mm", "millimeters", "millimetres" -> new LengthUnit("mm", 1000);
            case "um", "µm" -> new LengthUnit("µm", 1);
            case "km" -> new LengthUnit("km", 1_000_000_000);
            case "in", "inch", "inches" -> LengthUnit.INCH;
            case "ft", "foot", "feet" -> new LengthUnit("ft", 304_800);
            case "stud", "studs" -> LengthUnit.STUD;
            default -> null;
        };
    }

    public static String symbolOf(AngleUnit unit) {
        return unit == AngleUnit.DEGREES ? "deg" : "rad";
    }
}
