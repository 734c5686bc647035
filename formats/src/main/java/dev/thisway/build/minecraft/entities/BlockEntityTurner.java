package dev.thisway.build.minecraft.entities;

import dev.thisway.build.Place;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.Watch;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.minecraft.rules.Rule;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.minecraft.rules.Verb;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import org.jspecify.annotations.Nullable;

/** Turns what block entities store, other than their own position, which each file format has its own place for. */
public class BlockEntityTurner {
    private final StateTurner states;
    private final Site site;
    private final Tally tally;

    public BlockEntityTurner(StateTurner states, Site site, Tally tally) {
        this.states = states;
        this.site = site;
        this.tally = tally;
    }

    /** Returns what a block's stored data must lack to need only a new position, or null if it always needs more. */
    public @Nullable Watch watchFor(BlockState block) {
        boolean hasNoRules = GameKeys.listsBlock(block.name())
                && states.rules().of(block.name()).isEmpty();
        return hasNoRules ? GameKeys.ofBlock(block.name(), "").watch : null;
    }

    /**
     * Turns one's data, with any repetition of its position.
     *
     * @param block the state at its cell before the turn, which is used because files often leave out the entity's id
     */
    public Compound apply(BlockState block, Compound data, Cell cell, Cell image) {
        DataTurn dataTurn = new DataTurn(states, site);
        Compound turned = BlockData.turn(block, data, dataTurn);
        // A mod's block that has data is a machine or a container, and not just a prop.
        if (!states.turn().isUpright()
                && !BlockState.isVanilla(block.name())
                && states.apply(block).causes().contains(Causes.PROPS)) {
            dataTurn.report(Causes.UPRIGHT);
        }
        boolean repeatsCell = cell.equals(Coordinates.cell(data.get("Pos")));
        Object own = repeatsCell ? null : data.get("Pos");
        if (own != null && !states.turn().isIdentity() && isUnruledPos(block)) {
            dataTurn.reportUnexplained(block.name(), "/Pos", own);
        }
        if (!dataTurn.causes().isEmpty()) {
            tally.add(dataTurn.causes(), block.name(), 1, Place.of(cell));
        }
        Cell spread = Coordinates.Keys.XYZ.read(data);
        if (spread != null) {
            turned = Coordinates.Keys.XYZ.write(turned, spread.equals(cell) ? image : site.applyInWorld(spread));
        }
        return repeatsCell ? Coordinates.withCell(turned, "Pos", image) : turned;
    }

    /** The game's blocks never read a tag Pos, but a mod's may keep anything in it. */
    private boolean isUnruledPos(BlockState block) {
        Rule rule = states.rules().tagsOf(block.name(), RuleBook.ANY_BLOCK).find("/Pos", block.properties());
        return !BlockState.isVanilla(block.name()) && (rule == null || rule.verb() == Verb.CODED);
    }
}
