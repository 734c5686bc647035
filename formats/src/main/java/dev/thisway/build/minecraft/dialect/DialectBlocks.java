package dev.thisway.build.minecraft.dialect;

import dev.thisway.build.Place;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Gravity;
import dev.thisway.build.minecraft.blocks.Neighbourhood;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.spi.Limits;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Cells whose states are spelled in a dialect. */
public record DialectBlocks<S>(Blocks<S> blocks, StateDialect<S> dialect) {
    /** Lays out a box of cells, which must be within the limit. */
    public static Layout.Dense layoutOf(Size size, Grid.Order order) {
        Limits.problemWith(size).ifPresent(problem -> {
            throw new MalformedException(problem);
        });
        return new Layout.Dense(new Grid(size, order));
    }

    /** Returns the same cells with the states of today's Java Edition. */
    public Blocks<BlockState> decoded() {
        List<BlockState> states = new ArrayList<>();
        for (S state : blocks.palette()) {
            states.add(dialect.decode(state).state());
        }
        return blocks.withPalette(states);
    }

    /** Returns the same cells with each block's own name. */
    public Blocks<String> names() {
        return blocks.withPalette(blocks.palette().stream().map(dialect::nameOf).toList());
    }

    /** Turns each entry of the palette in its place, moves the cells, and reports on them. */
    public DialectBlocks<S> turned(StateTurner states, Tally tally) {
        WorldTurn turn = states.turn();
        Blocks<BlockState> decoded = decoded();
        TallBlocks<S> tall = new TallBlocks<>(dialect, states);
        DialectBlocks<S> turned =
                new DialectBlocks<>(blocks.turned(turn.orientation(), tall::turn, dialect::nameOf, tally), dialect);
        Gravity.check(decoded, states, tally);
        if (!turn.isUpright()) {
            checkNoteBlocks(decoded, states, tally);
        }
        if (turn.isTipped()) {
            checkCorners(decoded, turned.decoded(), states, tally);
        }
        return turn.isInverted() ? new DialectBlocks<>(tall.setUpright(turned.blocks), dialect) : turned;
    }

    /**
     * Reports the blocks whose block entity is missing, though it would say how they lie.
     *
     * @param needsData tells the states whose default the turn would have had to change
     * @param findData gives a test of a cell's index, and is asked only if there is such a state
     */
    public void checkBare(
            Predicate<BlockState> needsData, Supplier<IntPredicate> findData, StateTurner states, Tally tally) {
        int[] indexes = decoded().indexesOf(needsData);
        if (indexes.length == 0) {
            return;
        }
        IntPredicate hasData = findData.get();
        for (int index : indexes) {
            if (!hasData.test(index)) {
                S state = blocks.stateAt(index);
                Verdict counted = dialect.turn(state, states).verdict();
                tally.amend(
                        counted,
                        Causes.SPIN,
                        dialect.nameOf(state),
                        1,
                        blocks.layout().placeOf(index));
            }
        }
    }

    /** Tells whether a state is a head on the floor, and the turn changes the way that one looks by default. */
    public static boolean isSpunHead(BlockState state, WorldTurn turn) {
        return turn.apply(Sides.NORTH) != Sides.NORTH
                && (state.name().endsWith("_skull") || state.name().endsWith("_head"))
                && !state.properties().containsKey("facing");
    }

    /** A note block takes its instrument from the block beneath it, and sounds only under air. */
    private void checkNoteBlocks(Blocks<BlockState> before, StateTurner states, Tally tally) {
        Neighbourhood around = new Neighbourhood(before);
        Direction newDown = states.turn().orientation().inverse().apply(Sides.DOWN);
        for (int index : blocks.indexesOf(state -> dialect.nameOf(state).matches("minecraft:note_?block"))) {
            Cell cell = before.layout().cellAt(index);
            Function<Direction, String> nameAt = side -> {
                int number = around.numberAt(cell.plus(side.toCell()));
                return number < 0
                        ? StairCorners.AIR.name()
                        : dialect.nameOf(blocks.palette().get(number));
            };
            if (!nameAt.apply(Sides.DOWN).equals(nameAt.apply(newDown))
                    || !nameAt.apply(Sides.UP).equals(nameAt.apply(newDown.opposite()))) {
                S state = blocks.stateAt(index);
                tally.amend(
                        dialect.turn(state, states).verdict(),
                        Causes.CIRCUITS,
                        dialect.nameOf(state),
                        1,
                        Place.of(cell));
            }
        }
    }

    /** A stair with no stored shape was turned as a straight one, but the game makes corners where stairs meet. */
    private void checkCorners(Blocks<BlockState> before, Blocks<BlockState> after, StateTurner states, Tally tally) {
        Neighbourhood old = new Neighbourhood(before);
        Neighbourhood turned = new Neighbourhood(after);
        BoxTurn move =
                BoxTurn.within(states.turn().orientation(), before.layout().bounds());
        for (int index : before.indexesOf(
                state -> StairCorners.isStair(state) && !state.properties().containsKey("shape"))) {
            Cell cell = before.layout().cellAt(index);
            if (StairCorners.isCorner(old, cell) || StairCorners.isCorner(turned, move.apply(cell))) {
                S state = blocks.stateAt(index);
                Outcome<S> counted = dialect.turn(state, states);
                if (!counted.causes().contains(Causes.STAIRS)) {
                    tally.amend(counted.verdict(), Causes.STAIRS, dialect.nameOf(state), 1, Place.of(cell));
                }
            }
        }
    }
}
