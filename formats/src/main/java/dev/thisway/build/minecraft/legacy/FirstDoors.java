package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.dialect.CellLookup;

/** Doors from before 1.2. The upper half repeats the lower, and the hinge is always on the left. */
final class FirstDoors {
    private static final int WOODEN = 64;
    private static final int IRON = 71;

    /** The last id of 1.1. */
    private static final int DRAGON_EGG = 122;

    private static final int HALF_TURN = 2;
    private static final int OPEN = 4;
    private static final int UPPER = 8;

    /** From 1.2 on, an upper half has this or more only while it is powered. */
    private static final int POWERED = 10;

    private FirstDoors() {}

    static boolean isDoor(int state) {
        int id = NumberedStates.idOf(state);
        return (id == WOODEN || id == IRON) && NumberedStates.dataOf(state) < 2 * UPPER;
    }

    private static boolean isUpper(int state) {
        return isDoor(state) && (state & UPPER) != 0;
    }

    /**
     * Every upper half must repeat its lower. One of them must also have a value that later versions lack, or be shut
     * though they would call it powered, in a build with no later block.
     */
    static boolean areIn(Blocks<Integer> blocks) {
        boolean hasLaterBlock = blocks.palette().stream().anyMatch(state -> NumberedStates.idOf(state) > DRAGON_EGG);
        int telling = hasLaterBlock ? UPPER + OPEN : POWERED;
        if (blocks.palette().stream().noneMatch(state -> isDoor(state) && NumberedStates.dataOf(state) >= telling)) {
            return false;
        }
        CellLookup<Integer> cells = new CellLookup<>(blocks);
        boolean isTold = false;
        for (int index : blocks.indexesOf(FirstDoors::isUpper)) {
            int upper = blocks.stateAt(index);
            int lower = cells.at(blocks.layout().cellAt(index).plus(Sides.DOWN.toCell()), 0);
            if (isDoor(lower) && lower + UPPER != upper) {
                return false;
            }
            isTold |= isDoor(lower) && NumberedStates.dataOf(upper) >= telling;
        }
        return isTold;
    }

    /** Returns the state that means the same from 1.2 on. */
    static int toLater(int state) {
        return isUpper(state) ? NumberedStates.of(NumberedStates.idOf(state), UPPER) : state;
    }

    /** Turns either half. In a mirror the hinge stays on the left, so an open door keeps its panel by facing the other way. */
    static Outcome<Integer> turn(int state, StateTurner states) {
        Outcome<Integer> lower = NumberedStates.VANILLA.turn(state & ~UPPER, states);
        boolean losesHinge = states.turn().swapsHands() && !states.turn().isTipped();
        int image = losesHinge && (state & OPEN) != 0 ? lower.state() ^ HALF_TURN : lower.state();
        return new Outcome<>(image | (state & UPPER), lower.causes()).with(losesHinge ? Causes.TRAPDOORS : null);
    }
}
