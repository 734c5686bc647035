package dev.thisway.text.value;

import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Conversion;
import dev.thisway.engine.LengthUnit;
import java.util.List;
import java.util.Locale;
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

    /**
     * Throws if prose such as "positions in mm" names another unit than the source's.
     *
     * @param what the prose is, for the message
     */
    public static void checkLengthsIn(String prose, String what, Conversion conversion) {
        String before = "";
        for (String word : prose.toLowerCase(Locale.ROOT).split("\\P{L}++", -1)) {
            LengthUnit stated =
                    List.of("in", "unit", "units").contains(before) && !word.equals("in") ? length(word) : null;
            if (stated != null && conversion.withSourceUnit(stated).lengthFactor() != conversion.lengthFactor()) {
                throw new IllegalArgumentException("the " + what + " speaks of " + word
                        + "; if that is the unit of the positions, name the source as " + conversion.from() + ",unit="
                        + word);
            }
            before = word;
        }
    }
}
