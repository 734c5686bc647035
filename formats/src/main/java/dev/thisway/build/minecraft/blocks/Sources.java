package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells whether a source of redstone can notify a cell. One does so beside itself, and around each block that it drives,
 * whether or not that block conducts.
 *
 * @param mayMove whether pistons may move a source, which then notifies on all sides
 */
record Sources(Vicinity around, StateTurner states, boolean mayMove) {
    private static final Set<String> MOVABLE =
            Set.of("redstone_block", "observer", "detector_rail", "target", "lightning_rod");

    private static final Pattern SIGNAL_WORD = Pattern.compile("redstone|trapped");

    /** The endings of building materials. Those that say nothing, such as "block", are not among them. */
    private static final Pattern MATERIAL = Pattern.compile("(?:stone|slate|rock|(?:^|[_/])(?:planks|bricks?|tiles?"
            + "|glass|wool|carpet|concrete|terracotta|ore|dirt|mud|clay|sand|gravel|ice|andesite|diorite|granite|tuff"
            + "|calcite|basalt|marble|bookshelf|casing))$");

    /** Tells whether a build has a piston and a source that it can move. A flying machine takes that anywhere. */
    static boolean mayTravel(List<BlockState> states) {
        return states.stream().anyMatch(state -> state.name().endsWith("piston"))
                && states.stream().anyMatch(state -> MOVABLE.stream().anyMatch(state.name()::endsWith));
    }

    boolean reach(Cell cell) {
        for (Direction first : Sides.NUMBERED) {
            Cell next = cell.plus(first.toCell());
            if (around.has(next, state -> isSource(state) && notifies(state, first.opposite()))) {
                return true;
            }
            for (Direction second : Sides.NUMBERED) {
                Cell far = next.plus(second.toCell());
                if (around.has(far, state -> isSource(state) && drives(state, second.opposite()))) {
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
    private boolean notifies(BlockState source, Direction side) {
        return !BlockState.shortId(source.name()).equals("observer") || drives(source, side);
    }

    /** Only today's Java Edition is known well enough to rule a side out. */
    private boolean drives(BlockState source, Direction side) {
        String id = BlockState.shortId(source.name());
        if (!states.hasTodaysKeys() || !BlockState.isVanilla(source.name())) {
            return true;
        } else if (id.endsWith("_pressure_plate")) {
            return side == Sides.DOWN;
        }
        return switch (id) {
            case "repeater", "comparator" -> mayFace(source, side.opposite());
            case "observer" -> mayFace(source, side.opposite()) || mayMove;
            case "detector_rail" -> side == Sides.DOWN || mayMove;
            case "redstone_block" -> mayMove;
            default -> true;
        };
    }

    private static boolean mayFace(BlockState state, Direction side) {
        String facing = state.properties().get("facing");
        return facing == null || facing.equals(Sides.nameOf(side));
    }
}
