package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.stream.Stream;

/** The words that {@code rules.txt} has for turns. */
final class TurnNames {
    private TurnNames() {}

    static Orientation orientation(String word) {
        return switch (word) {
            case "same" -> Orientation.IDENTITY;
            case "cw" -> Orientation.quarterTurns(Axis.Y, 1);
            case "ccw" -> Orientation.quarterTurns(Axis.Y, -1);
            case "x" -> Orientation.mirror(Axis.X);
            case "y" -> Orientation.mirror(Axis.Y);
            case "z" -> Orientation.mirror(Axis.Z);
            case "x=z" -> Orientation.mirrorExchanging(Direction.POS_X, Direction.POS_Z);
            case "x=-z" -> Orientation.mirrorExchanging(Direction.POS_X, Direction.NEG_Z);
            default -> throw new IllegalArgumentException("there is no turn " + word);
        };
    }

    /** Reads generators, separated by commas. */
    static Symmetry symmetry(String words) {
        if (words.equals("any")) {
            return Symmetry.ALL;
        }
        return Symmetry.generatedBy(
                Stream.of(words.split(",", -1)).map(TurnNames::orientation).toArray(Orientation[]::new));
    }
}
