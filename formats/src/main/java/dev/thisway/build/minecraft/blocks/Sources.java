package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells whether a source of redstone can notify a cell. One does so beside itself, and around each block that it drives,
 * whether or not that block conducts.
 *
 * @param isWhole whether the blocks reach as far as a piston does. If not, any source may be moved.
 */
record Sources(Neighbourhood around, StateTurner states, boolean isWhole) {
    /** A piston pushes twelve blocks, and its head takes one more cell. */
    private static final int PISTONS_REACH = 13;

    /** A sticky piston pulls a block from so many cells away. */
    private static final int PULL = 2;

    private static final Set<String> STICKY = Set.of("slime_block", "honey_block", "moving_piston");

    /** A piston breaks these or stops at them, so nothing is pushed through them. */
    private static final Set<String> ENDS_ROW =
            Set.of("repeater", "comparator", "redstone_wire", "obsidian", "hopper", "dropper", "dispenser");

    private static final Pattern SIGNAL_WORD = Pattern.compile("redstone|trapped");

    /** The endings of building materials. Those that say nothing, such as "block", are not among them. */
    private static final Pattern MATERIAL = Pattern.compile("(?:stone|slate|rock|(?:^|[_/])(?:planks|bricks?|tiles?"
            + "|glass|wool|carpet|concrete|terracotta|ore|dirt|mud|clay|sand|gravel|ice|andesite|diorite|granite|tuff"
            + "|calcite|basalt|marble|bookshelf|casing))$");

    boolean reach(Cell cell) {
        for (Direction first : Sides.NUMBERED) {
            Cell next = cell.plus(first.toCell());
            if (around.has(next, state -> isSource(state) && notifies(state, next, first.opposite()))) {
                return true;
            }
            for (Direction second : Sides.NUMBERED) {
                Cell far = next.plus(second.toCell());
                if (around.has(far, state -> isSource(state) && drives(state, far, second.opposite()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isSource(BlockState state) {
        return mayBeOne(state, states);
    }

    /** Any block of a mod may give a signal, even one with no properties. Its rails and building blocks give none. */
    static boolean mayBeOne(BlockState state, StateTurner states) {
        KnownBlock kind = states.kindOf(state);
        if (kind.is(Trait.SOURCE) || kind.isVanilla() || kind.is(Trait.RAIL)) {
            return kind.is(Trait.SOURCE);
        }
        Set<String> properties = state.properties().keySet();
        return SIGNAL_WORD.matcher(state.name()).find()
                || properties.contains("powered")
                || properties.contains("power")
                || !(properties.isEmpty()
                        ? MATERIAL.matcher(BlockState.pathOf(state.name())).find()
                        : KnownBlock.hasPropertiesOfNamesake(state));
    }

    /** An observer tells only the block behind it. */
    private boolean notifies(BlockState source, Cell cell, Direction side) {
        return !BlockState.shortId(source.name()).equals("observer") || drives(source, cell, side);
    }

    /** Only today's Java Edition is known well enough to rule a side out. */
    private boolean drives(BlockState source, Cell cell, Direction side) {
        String id = BlockState.shortId(source.name());
        if (!states.hasTodaysKeys() || !BlockState.isVanilla(source.name())) {
            return true;
        } else if (id.endsWith("_pressure_plate")) {
            return side == Sides.DOWN;
        }
        return switch (id) {
            case "repeater", "comparator" -> mayFace(source, side.opposite());
            case "observer" -> mayFace(source, side.opposite()) || mayMove(cell);
            case "detector_rail" -> side == Sides.DOWN || mayMove(cell);
            case "redstone_block" -> mayMove(cell);
            default -> true;
        };
    }

    private static boolean mayFace(BlockState state, Direction side) {
        String facing = state.properties().get("facing");
        return facing == null || facing.equals(Sides.nameOf(side));
    }

    private boolean mayMove(Cell cell) {
        return !isWhole || Sides.NUMBERED.stream().anyMatch(side -> mayBeMovedFrom(side, cell));
    }

    /**
     * A piston moves the row in front of it, and a sticky block takes along the rows beside it. Each closes one gap in
     * the row, and moves nothing beyond that gap unless it can pull it.
     */
    private boolean mayBeMovedFrom(Direction side, Cell cell) {
        Predicate<BlockState> isSticky = state -> STICKY.contains(BlockState.shortId(state.name()));
        Predicate<BlockState> pushes = state -> state.name().endsWith("piston") && mayFace(state, side.opposite());
        int strokesLeft = 0;
        Cell next = cell;
        for (int step = 0; step <= PISTONS_REACH; step++, next = next.plus(side.toCell())) {
            Cell here = next;
            if (around.has(here, state -> ENDS_ROW.contains(BlockState.shortId(state.name())))) {
                return false;
            }
            if (around.has(here, pushes)
                    || Sides.NUMBERED.stream().anyMatch(any -> around.has(here.plus(any.toCell()), isSticky))) {
                strokesLeft++;
                if (strokesLeft > 0 || step <= PULL) {
                    return true;
                }
            }
            strokesLeft -= around.has(here, BlockState::isAir) ? 1 : 0;
        }
        return false;
    }
}
