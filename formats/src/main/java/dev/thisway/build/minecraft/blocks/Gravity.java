package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Cause;
import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.List;

/** The second pass after a build is tipped or inverted: sand that has lost its support, and water that would spill. */
public final class Gravity {
    private static final List<Direction> SPILLS = List.of(Sides.DOWN, Sides.NORTH, Sides.EAST, Sides.SOUTH, Sides.WEST);

    private Gravity() {}

    /** Reports on the blocks as they were before the turn, once their states have been counted. */
    public static void check(Blocks<BlockState> blocks, StateTurner states, Tally tally) {
        if (!states.turn().isUpright()) {
            check(blocks, states, Trait.FALLING, List.of(Sides.DOWN), tally);
            check(blocks, states, Trait.LIQUID, SPILLS, tally);
        }
    }

    private static void check(
            Blocks<BlockState> blocks, StateTurner states, Trait trait, List<Direction> ways, Tally tally) {
        int[] loose = blocks.indexesOf(
                state -> states.kindOf(state).is(trait) && states.apply(state).cause() == null);
        if (loose.length == 0) {
            return;
        }
        Neighbourhood around = new Neighbourhood(blocks);
        Orientation back = states.turn().orientation().inverse();
        List<Cell> steps = ways.stream().map(way -> back.apply(way).toCell()).toList();
        for (int index : loose) {
            Cell cell = blocks.layout().cellAt(index);
            if (steps.stream().anyMatch(step -> around.has(cell.plus(step), BlockState::isAir))) {
                Cause cause = trait == Trait.LIQUID ? Causes.LIQUIDS : Causes.FALLING;
                tally.amend(Verdict.EXACT, cause, blocks.stateAt(index).name(), 1, Place.of(cell));
            }
        }
    }
}
