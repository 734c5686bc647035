package dev.thisway.build.minecraft.dialect;

import dev.thisway.build.Cause;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Doors and tall plants, whose halves each hold a part of the state. Upside down, neither half could hold the other's
 * part. So both are turned as if up stayed up, and then change places.
 */
final class TallBlocks<S> {
    private final StateDialect<S> dialect;
    private final StateTurner states;
    private final StateTurner upright;

    TallBlocks(StateDialect<S> dialect, StateTurner states) {
        this.dialect = dialect;
        this.states = states;
        this.upright = states.turn().isInverted()
                ? new StateTurner(
                        new WorldTurn(states.turn().orientation().then(Orientation.mirror(Axis.Y))),
                        states.rules(),
                        List.of())
                : states;
    }

    Outcome<S> turn(S state) {
        // A tipped door falls apart, and its hinge would depend on a facing that this half need not hold.
        if (states.turn().isTipped() && isHalf(state, "upper")) {
            return new Outcome<>(state, dialect.turn(state, states).causes());
        } else if (!states.turn().isInverted() || !(isHalf(state, "lower") || isHalf(state, "upper"))) {
            return dialect.turn(state, states);
        }
        Outcome<S> outcome = dialect.turn(state, upright);
        for (Cause cause : states.apply(dialect.decode(state).state()).causes()) {
            outcome = outcome.with(cause);
        }
        return outcome;
    }

    private boolean isHalf(S state, String half) {
        return half.equals(dialect.decode(state).state().properties().get("half"));
    }

    /** Exchanges each lower half with the upper one that has come to lie beneath it. */
    Blocks<S> setUpright(Blocks<S> inverted) {
        Map<Cell, S> uppers = new HashMap<>();
        int[] upperIndexes = inverted.indexesOf(state -> isHalf(state, "upper"));
        for (int index : upperIndexes) {
            uppers.put(inverted.layout().cellAt(index), inverted.stateAt(index));
        }
        Map<Cell, S> lowered = new HashMap<>();
        Blocks.Editor<S> editor = inverted.edit();
        for (int index : inverted.indexesOf(state -> isHalf(state, "lower"))) {
            Cell below = inverted.layout().cellAt(index).plus(Sides.DOWN.toCell());
            S upper = uppers.get(below);
            if (upper != null) {
                editor.set(index, upper);
                lowered.put(below, inverted.stateAt(index));
            }
        }
        for (int index : upperIndexes) {
            S lower = lowered.get(inverted.layout().cellAt(index));
            if (lower != null) {
                editor.set(index, lower);
            }
        }
        return editor.done();
    }
}
