package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Move;
import dev.thisway.cube.Moves;
import dev.thisway.space.Vec3;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
            Command.valued("move", "X,Y,Z", "Roblox: shift along the world's axes, in studs.");

    static final List<Option> ALL = List.of(CW, CCW, MIRROR, SHIFT);

    private Moves moves = Moves.NONE;

    /** The steps whose axis was named by the world, as in up-down, and taken to be that of a game with y up. */
    private final BitSet byCompass = new BitSet();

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

    /** Returns the moves for a game whose vertical need not be y. */
    Moves moves(Compass compass) {
        List<Direction> world = List.of(compass.east(), compass.up(), compass.north());
        Moves mapped = Moves.NONE;
        for (int i = 0; i < moves.steps().size(); i++) {
            Move step = moves.steps().get(i);
            if (byCompass.get(i) && step instanceof Move.Turn turn) {
                step = new Move.Turn(world.get(turn.axis().index()).axis(), turn.clockwiseDegrees());
            } else if (byCompass.get(i) && step instanceof Move.Mirror mirror) {
                step = new Move.Mirror(world.get(mirror.axis().index()).axis());
            }
            mapped = mapped.then(step);
        }
        return mapped;
    }

    private void add(Option option, String text) {
        if (option.equals(MIRROR)) {
            moves = moves.thenMirror(axis(text));
        } else if (option.equals(SHIFT)) {
            Vec3 by = point(text, "X,Y,Z");
            moves = moves.thenShift(by.x(), by.y(), by.z());
        } else {
            turn(text, option.equals(CW) ? 1 : -1);
        }
    }

    /** Reads three numbers with commas between them, which may be spaced as an editor shows them. */
    static Vec3 point(String text, String expected) {
        String number = "\\s*([-+]?(?:\\d{1,15}(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d\\d?)?)\\s*";
        Matcher three = Pattern.compile(number + "," + number + "," + number).matcher(text);
        if (!three.matches()) {
            throw new UsageException("expected " + expected + ", such as 10,0,-2.5, got '" + text + "'");
        }
        return new Vec3(
                Double.parseDouble(three.group(1)),
                Double.parseDouble(three.group(2)),
                Double.parseDouble(three.group(3)));
    }

    private void turn(String text, int sign) {
        int colon = text.indexOf(':');
        if (colon >= 0) {
            moves = moves.thenCw(axis(text.substring(0, colon)), sign * degrees(text.substring(colon + 1)));
        } else if (!text.isEmpty() && "-+.0123456789".indexOf(text.charAt(0)) >= 0) {
            moves = moves.thenCw(axis("up-down"), sign * degrees(text));
        } else {
            moves = moves.thenCw(axis(text), sign * 90);
        }
    }

    private Axis axis(String text) {
        byCompass.set(moves.steps().size(), text.contains("-"));
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "x", "east-west", "west-east" -> Axis.X;
            case "y", "up-down", "down-up" -> Axis.Y;
            case "z", "north-south", "south-north" -> Axis.Z;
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
