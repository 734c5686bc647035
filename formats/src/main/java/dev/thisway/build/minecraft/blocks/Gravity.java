package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Cause;
import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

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
        Predicate<Cell> isAir = airIn(blocks);
        Orientation back = states.turn().orientation().inverse();
        List<Cell> steps = ways.stream().map(way -> back.apply(way).toCell()).toList();
        for (int index : loose) {
            Cell cell = blocks.layout().cellAt(index);
            if (steps.stream().anyMatch(step -> isAir.test(cell.plus(step)))) {
                Cause cause = trait == Trait.LIQUID ? Causes.LIQUIDS : Causes.FALLING;
                tally.amend(Verdict.EXACT, cause, blocks.stateAt(index).name(), 1, Place.of(cell));
            }
        }
    }

    /** A cell that the build leaves alone is not air: the world may hold anything there. */
    private static Predicate<Cell> airIn(Blocks<BlockState> blocks) {
        if (blocks.layout() instanceof Layout.Dense dense) {
            return cell -> dense.bounds().contains(cell)
                    && blocks.stateAt(dense.grid().indexOf(cell)).isAir();
        }
        Set<Cell> air = new HashSet<>();
        for (int index : blocks.indexesOf(BlockState::isAir)) {
            air.add(blocks.layout().cellAt(index));
        }
        return air::contains;
    }
}
