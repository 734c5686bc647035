package dev.thisway.cli;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import java.util.Locale;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The moves of a command line, in the order in which they were typed. */
final class MoveOptions {
    /** Lines for a command's help. */
    static final String HELP = "%nMoves apply from left to right, about the game's own axes. Clockwise is as seen from"
            + " the positive end of the axis, so --cw y is clockwise from above in every game.%n";

    private Moves moves = Moves.NONE;

    Moves moves() {
        return moves;
    }

    @Option(
            names = "--cw",
            paramLabel = "AXIS[:DEGREES]",
            parameterConsumer = InOrder.class,
            description = "Turn clockwise about x, y or z, by 90 degrees if not given. A bare angle is about y.")
    void clockwise(String text) {
        turn(text, 1);
    }

    @Option(
            names = "--ccw",
            paramLabel = "AXIS[:DEGREES]",
            parameterConsumer = InOrder.class,
            description = "Turn counter-clockwise.")
    void counterClockwise(String text) {
        turn(text, -1);
    }

    @Option(
            names = "--mirror",
            paramLabel = "AXIS",
            parameterConsumer = InOrder.class,
            description = "Negate x, y or z; also written east-west, up-down and north-south.")
    void mirror(String text) {
        moves = moves.thenMirror(axis(text));
    }

    private void turn(String text, int sign) {
        int colon = text.indexOf(':');
        if (colon >= 0) {
            moves = moves.thenCw(axis(text.substring(0, colon)), sign * degrees(text.substring(colon + 1)));
        } else if (text.matches("[-+.\\d].*")) {
            moves = moves.thenCw(Axis.Y, sign * degrees(text));
        } else {
            moves = moves.thenCw(axis(text), sign * 90);
        }
    }

    private static Axis axis(String text) {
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

    /** Hands each value to its setter as it is met, so that an option can repeat and a value can start with a minus. */
    static final class InOrder implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // The interface dictates the Stack.
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            String name = ((OptionSpec) option).longestName();
            if (args.isEmpty() || args.peek().startsWith("--")) {
                throw new ParameterException(command.commandLine(), name + " needs " + option.paramLabel());
            }
            try {
                option.setValue(args.pop());
            } catch (ParameterException e) {
                Throwable cause = e.getCause() == null ? e : e.getCause();
                throw new ParameterException(command.commandLine(), name + ": " + cause.getMessage());
            }
        }
    }
}
