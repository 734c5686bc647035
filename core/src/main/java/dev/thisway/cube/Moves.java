package dev.thisway.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Turns, mirrors and shifts in a game's own axes, applied first to last: {@code Moves.cw(Y).thenMirror(X)}. Clockwise is as
 * seen in the game from the positive end of the axis, so the same moves look the same in every game.
 */
public record Moves(List<Move> steps) {
    public static final Moves NONE = new Moves(List.of());

    public Moves {
        steps = List.copyOf(steps);
    }

    /** Returns a clockwise quarter turn. */
    public static Moves cw(MoveAxis axis) {
        return NONE.thenCw(axis);
    }

    /** Returns a clockwise turn. Block builds take only multiples of 90 degrees. */
    public static Moves cw(MoveAxis axis, double degrees) {
        return NONE.thenCw(axis, degrees);
    }

    /** Returns a counter-clockwise quarter turn. */
    public static Moves ccw(MoveAxis axis) {
        return NONE.thenCcw(axis);
    }

    /** Returns a counter-clockwise turn. Block builds take only multiples of 90 degrees. */
    public static Moves ccw(MoveAxis axis, double degrees) {
        return NONE.thenCcw(axis, degrees);
    }

    /** Returns the mirror that negates one coordinate. */
    public static Moves mirror(MoveAxis axis) {
        return NONE.thenMirror(axis);
    }

    /** Returns a shift, which block builds refuse. */
    public static Moves shift(double x, double y, double z) {
        return NONE.thenShift(x, y, z);
    }

    /** Returns moves that amount to an orientation in a game's coordinates. */
    public static Moves of(Orientation orientation, Compass compass) {
        Moves start = orientation.isMirror() ? mirror(Axis.X) : NONE;
        for (int quarters = 0; ; quarters++) {
            Moves moves = start.thenQuarters(Axis.Z, quarters >> 4)
                    .thenQuarters(Axis.X, (quarters >> 2) & 3)
                    .thenQuarters(Axis.Y, quarters & 3);
            if (moves.toOrientation(compass).equals(orientation)) {
                return moves;
            }
        }
    }

    private Moves thenQuarters(Axis axis, int count) {
        return count == 0 ? this : thenCw(axis, 90 * count);
    }

    /** Adds a clockwise quarter turn. */
    public Moves thenCw(MoveAxis axis) {
        return thenCw(axis, 90);
    }

    public Moves thenCw(MoveAxis axis, double degrees) {
        return then(new Move.Turn(axis, degrees));
    }

    /** Adds a counter-clockwise quarter turn. */
    public Moves thenCcw(MoveAxis axis) {
        return thenCcw(axis, 90);
    }

    public Moves thenCcw(MoveAxis axis, double degrees) {
        return thenCw(axis, -degrees);
    }

    public Moves thenMirror(MoveAxis axis) {
        return then(new Move.Mirror(axis));
    }

    public Moves thenShift(double x, double y, double z) {
        return then(new Move.Shift(x, y, z));
    }

    public Moves then(Move step) {
        List<Move> longer = new ArrayList<>(steps);
        longer.add(step);
        return new Moves(longer);
    }

    /**
     * Composes the steps in a game's coordinates.
     *
     * @throws IllegalArgumentException if a step does not map blocks onto blocks
     */
    public Orientation toOrientation(Compass compass) {
        Orientation composed = Orientation.IDENTITY;
        for (Move step : steps) {
            composed = composed.then(step.toOrientation(compass));
        }
        return composed;
    }

    @Override
    public String toString() {
        return steps.isEmpty() ? "no move" : steps.stream().map(Move::toString).collect(Collectors.joining(", "));
    }
}
