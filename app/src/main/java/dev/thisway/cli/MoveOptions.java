package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.build.spi.TypedPoint;
import dev.thisway.cube.Axis;
import dev.thisway.cube.MoveAxis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.WorldAxis;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Option;

/** The moves of a command line, in the order in which they were typed. */
final class MoveOptions {
    /** A paragraph for a command's help. */
    static final String HELP = "Moves apply from left to right, about the game's own axes. Clockwise is as seen from"
            + " the positive end of the axis, so --cw y is clockwise from above in every game.";

    private static final Option CW = Command.valued(
            "cw",
            "AXIS[:DEGREES]",
            "Turn clockwise about x, y or z, by 90 degrees if not given. A bare angle is about the vertical.");
    private static final Option CCW = Command.valued("ccw", "AXIS[:DEGREES]", "Turn counter-clockwise.");
    private static final Option MIRROR =
            Command.valued("mirror", "AXIS", "Negate x, y or z; also written east-west, up-down and north-south.");
    private static final Option SHIFT =
            Command.valued("move", "X,Y,Z", "Shift along the world's axes, in the game's unit. Not for blocks.");

    static final List<Option> ALL = List.of(CW, CCW, MIRROR, SHIFT);

    private Moves moves = Moves.NONE;

    MoveOptions(Arguments arguments) {
        for (Option use : arguments.uses(ALL)) {
            try {
                add(use, use.getValue());
            } catch (IllegalArgumentException e) {
                throw new UsageException(Command.nameOf(use) + ": " + e.getMessage());
            }
        }
    }

    Moves moves() {
        return moves;
    }

    private void add(Option option, String text) {
        if (option.equals(MIRROR)) {
            moves = moves.thenMirror(axis(text));
        } else if (option.equals(SHIFT)) {
            Vec3 by = TypedPoint.parse(text, "X,Y,Z");
            moves = moves.thenShift(by.x(), by.y(), by.z());
        } else {
            turn(text, option.equals(CW) ? 1 : -1);
        }
    }

    private void turn(String text, int sign) {
        int colon = text.indexOf(':');
        if (colon >= 0) {
            moves = moves.thenCw(axis(text.substring(0, colon)), sign * degrees(text.substring(colon + 1)));
        } else if (!text.isEmpty() && "-+.0123456789".indexOf(text.charAt(0)) >= 0) {
            moves = moves.thenCw(WorldAxis.UP_DOWN, sign * degrees(text));
        } else {
            moves = moves.thenCw(axis(text), sign * 90);
        }
    }

    private static MoveAxis axis(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "x" -> Axis.X;
            case "y" -> Axis.Y;
            case "z" -> Axis.Z;
            case "east-west", "west-east" -> WorldAxis.EAST_WEST;
            case "up-down", "down-up" -> WorldAxis.UP_DOWN;
            case "north-south", "south-north" -> WorldAxis.NORTH_SOUTH;
            default -> throw new IllegalArgumentException("expected the axis x, y or z, got '" + text + "'");
        };
    }

    private static double degrees(String text) {
        String number = text.strip().replace("°", "").replace(',', '.');
        if (!number.matches("[-+]?(\\d{1,15}(\\.\\d*)?|\\.\\d+)")) {
            throw new IllegalArgumentException("expected an angle in degrees, got '" + text + "'");
        }
        return Double.parseDouble(number);
    }
}
