package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The second pass for railway points. Where three rails meet, the game bends the middle one to the south or east while
 * it has no signal, however the build is turned. So a turn can exchange its two ways, if a source ever notifies it.
 */
public final class RailPoints {

    private static final Set<String> CURVES = Set.of("north_east", "north_west", "south_east", "south_west");

    /** A line that was laid before its branch stays straight until a source first notifies it. */
    private static final Set<String> STRAIGHT = Set.of("north_south", "east_west");

    private RailPoints() {}

    /** Reports on the blocks as they were before the turn, once their states have been counted. */
    public static void check(Blocks<BlockState> blocks, StateTurner states, Tally tally) {
        check(blocks, states, tally, true);
    }

    /** Does so for the curves among a few blocks of a world, beyond which anything may stand. */
    public static void checkPart(Blocks<BlockState> blocks, StateTurner states, Tally tally) {
        check(blocks, states, tally, false);
    }

    private static void check(Blocks<BlockState> blocks, StateTurner states, Tally tally, boolean isWhole) {
        int[] rails = blocks.indexesOf(state -> {
            String shape = state.properties().getOrDefault("shape", "");
            return states.kindOf(state).is(Trait.POINTS)
                    && (CURVES.contains(shape) || (isWhole && STRAIGHT.contains(shape)))
                    && states.turn().isUpright();
        });
        if (rails.length == 0) {
            return;
        }
        Neighbourhood around = new Neighbourhood(blocks);
        Sources sources = new Sources(around, states, isWhole);
        for (int index : rails) {
            Cell cell = blocks.layout().cellAt(index);
            List<Direction> open = new ArrayList<>(Sides.HORIZONTAL);
            open.removeIf(side -> joins(around, cell, side, states));
            if (open.size() == 1 && isReversed(open.get(0), states.turn())) {
                String name = blocks.stateAt(index).name();
                if (sources.reach(cell)) {
                    report(name, cell, tally);
                } else if (isWhole) {
                    states.idlePoints().add(name, cell);
                }
            }
        }
    }

    static void report(String name, Cell cell, Tally tally) {
        tally.amend(Verdict.EXACT, Causes.CIRCUITS, name, 1, Place.of(cell));
    }

    private static boolean isReversed(Direction open, WorldTurn turn) {
        return turn.apply(Sides.clockwise(open).axis().positive()).sign() < 0;
    }

    /** Tells whether the rail on one side runs towards a cell. Tracks that merely pass by make no points. */
    private static boolean joins(Neighbourhood around, Cell cell, Direction side, StateTurner states) {
        Predicate<BlockState> runsHere = state -> {
            String shape = state.properties().getOrDefault("shape", "");
            return states.kindOf(state).is(Trait.RAIL)
                    && (shape.contains(Sides.nameOf(side.opposite()))
                            || shape.equals("ascending_" + Sides.nameOf(side)));
        };
        Cell next = cell.plus(side.toCell());
        return around.has(next, runsHere) || around.has(next.plus(Sides.DOWN.toCell()), runsHere);
    }
}
