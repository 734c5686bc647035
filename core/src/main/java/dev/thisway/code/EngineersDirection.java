package dev.thisway.code;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Y;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The six directions as Space Engineers numbers and names them, and the pairs of them that orient a block. */
final class EngineersDirection {
    private static final List<Direction> DIRECTIONS = List.of(NEG_Z, POS_Z, NEG_X, POS_X, POS_Y, NEG_Y);
    private static final List<String> NAMES = List.of("Forward", "Backward", "Left", "Right", "Up", "Down");

    private EngineersDirection() {}

    static @Nullable Orientation orientation(int value) {
        if (value >= 36 || value / 6 / 2 == value % 6 / 2) {
            return null;
        }
        return Orientation.fromTopAndFront(DIRECTIONS.get(value % 6), DIRECTIONS.get(value / 6));
    }

    static String label(int value) {
        return NAMES.get(value / 6) + "," + NAMES.get(value % 6);
    }

    /** Turns two numbers, or the attributes of a blueprint's {@code BlockOrientation}, into a label. */
    static String toNames(String text) {
        Matcher numbers = Pattern.compile("([0-5])[, ]+([0-5])").matcher(text.strip());
        if (numbers.matches()) {
            return label(6 * Integer.parseInt(numbers.group(1)) + Integer.parseInt(numbers.group(2)));
        }
        Matcher forward = attribute("forward", text);
        Matcher up = attribute("up", text);
        return forward.find() && up.find() ? forward.group(1) + "," + up.group(1) : text;
    }

    private static Matcher attribute(String name, String text) {
        return Pattern.compile("(?i)\\b" + name + " ?[=:] ?\"?(\\w+)").matcher(text);
    }
}
