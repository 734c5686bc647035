package dev.thisway.build.minecraft;

import dev.thisway.build.BuildOption;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import java.util.List;

/** Turns single block states, written as in commands: {@code minecraft:oak_stairs[facing=north,half=top]}. */
public final class BlockStates {
    private BlockStates() {}

    /**
     * Returns a state's image, or the closest legal state with the reason. Properties keep their order. One that is
     * left out has its default, and is added only if it changes. This is safe to call from any thread.
     *
     * @param options {@link BlockRules} and {@link dev.thisway.build.Assumption}s about modded blocks
     * @throws IllegalArgumentException if the text is no block state, or a move is no multiple of 90 degrees
     */
    public static Outcome<String> turn(String state, Moves moves, BuildOption... options) {
        return turn(state, Blocks.orientationOf(moves, Sides.COMPASS), options);
    }

    /** Does as {@link #turn(String, Moves, BuildOption...)}, with east as +x, up as +y and south as +z. */
    public static Outcome<String> turn(String state, Orientation turn, BuildOption... options) {
        BlockState given = BlockState.parse(state);
        RuleBook rules = new RuleBook(BlockRules.in(List.of(options)), List.of());
        StateTurner turner = new StateTurner(new WorldTurn(turn), rules, List.of(given));
        Outcome<BlockState> outcome = turner.apply(given);
        return new Outcome<>(outcome.state().toString(), outcome.causes());
    }
}
