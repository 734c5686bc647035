package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The second pass for railway points. Where three rails meet, the game bends the middle one to the south or east while
 * it has no signal, however the build is turned. So a turn can exchange its two ways, if a source ever notifies it.
 */
public final class RailPoints {

    /** A line that was laid before its branch stays straight until a source first notifies it. */
    private static final Set<String> LEVEL =
            Set.of("north_east", "north_west", "south_east", "south_west", "north_south", "east_west");

    private RailPoints() {}

    /** Tells whether a state is shaped as a level rail is, which points are. */
    public static boolean isLevel(BlockState state) {
        return LEVEL.contains(state.properties().getOrDefault("shape", ""));
    }

    /** Reports on a whole build as it was before the turn, once its states have been counted and its commands read. */
    public static void check(StateTurner states, Tally tally) {
        List<Comparators.Part> parts = states.comparators().parts();
        List<BlockState> all =
                parts.stream().flatMap(part -> part.blocks().palette().stream()).toList();
        if (all.stream().noneMatch(state -> maySwitch(state, states))) {
            return;
        } else if (Sources.mayTravel(all)) {
            states.idlePoints().noteAnyPlaced();
        }
        List<Vicinity.Region> regions = Vicinity.regionsOf(parts);
        Set<Cell> judged = new HashSet<>();
        for (int i = 0; i < parts.size(); i++) {
            Blocks<BlockState> blocks = parts.get(i).blocks();
            Sources sources = new Sources(new Vicinity(regions.get(i), regions), states, false);
            for (int index : blocks.indexesOf(state -> maySwitch(state, states))) {
                Cell cell = blocks.layout().cellAt(index).plus(parts.get(i).lowest());
                if (judged.add(cell)) {
                    judge(blocks.stateAt(index).name(), cell, cell, sources, tally);
                }
            }
        }
        states.idlePoints().report(tally);
    }

    /**
     * Does so for one cell among a few blocks of a world, beyond which anything may stand.
     *
     * @param place where that cell is in the world
     */
    public static void checkOne(Blocks<BlockState> blocks, Cell cell, Cell place, StateTurner states, Tally tally) {
        Neighbourhood around = new Neighbourhood(blocks);
        BlockState state = around.at(cell, BlockState.AIR);
        if (maySwitch(state, states)) {
            judge(state.name(), cell, place, new Sources(Vicinity.of(around), states, true), tally);
        }
    }

    private static boolean maySwitch(BlockState state, StateTurner states) {
        return isLevel(state)
                && states.kindOf(state).is(Trait.POINTS)
                && states.turn().isUpright();
    }

    private static void judge(String name, Cell cell, Cell place, Sources sources, Tally tally) {
        StateTurner states = sources.states();
        List<Direction> open = new ArrayList<>(Sides.HORIZONTAL);
        open.removeIf(side -> joins(sources.around(), cell, side, states));
        if (open.size() == 1 && isReversed(open.get(0), states.turn())) {
            if (sources.reach(cell)) {
                report(name, place, tally);
            } else {
                states.idlePoints().add(name, place);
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
    private static boolean joins(Vicinity around, Cell cell, Direction side, StateTurner states) {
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
