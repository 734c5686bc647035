package dev.thisway.build.minecraft.entities;

import dev.thisway.build.Cause;
import dev.thisway.build.Report;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Hands;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.Turn;
import dev.thisway.build.minecraft.nbt.Compound;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.minecraft.nbt.TagList;
import dev.thisway.build.minecraft.nbt.TagType;
import dev.thisway.cube.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns what block entities store, other than their own position, which each file format has its own place for. */
public final class BlockEntityTurner {
    private static final String PLAIN_SHERD = "minecraft:brick";

    private final StateTurner states;
    private final Scene scene;
    private final Turn turn;
    private final Report.Builder report;

    public BlockEntityTurner(StateTurner states, Scene scene, Report.Builder report) {
        this.states = states;
        this.scene = scene;
        this.turn = scene.turn();
        this.report = report;
    }

    /**
     * Turns one's data, with any repetition of its position.
     *
     * @param block the id of the block at its cell, which is used because files often leave out the entity's own
     */
    public Compound apply(String block, Compound data, Cell cell, Cell image) {
        Review review = new Review(states);
        Compound turned = turnContents(BlockState.shortId(block), data, review);
        turned = StoredPositions.turn(block, turned, scene, states.rules(), review);
        Cause cause = review.cause();
        if (cause != null) {
            report.add(cause, block, 1, cell.toString());
        }
        Cell spread = Coordinates.Keys.XYZ.read(data);
        if (spread != null) {
            turned = Coordinates.Keys.XYZ.write(turned, spread.equals(cell) ? image : scene.applyInWorld(spread));
        }
        return cell.equals(Coordinates.cell(data.get("Pos"))) ? Coordinates.withCell(turned, "Pos", image) : turned;
    }

    private Compound turnContents(String block, Compound data, Review review) {
        Commands.check(data, turn, review);
        return switch (block) {
            case "moving_piston", "piston" -> review.turnSide(review.turnState(data, "blockState"), "facing");
            case "suspicious_sand", "suspicious_gravel", "brushable_block" -> review.turnSide(data, "hit_direction");
            case "jigsaw" -> data.update("final_state", String.class, text -> turnFinalState(text, review));
            case "structure_block" -> StructureBlocks.turn(data, turn, review);
            case "decorated_pot" ->
                turn.swapsHands() ? data.update("sherds", Object.class, BlockEntityTurner::mirrorSherds) : data;
            case "chiseled_bookshelf" -> turnSlot(turnSlots(data, 2), "last_interacted_slot", 2);
            default -> block.endsWith("_shelf") && BlockState.isVanilla(block) ? turnSlots(data, 1) : data;
        };
    }

    /** Builders type this text, so it may be anything. Block entity data can follow the state. */
    private static String turnFinalState(String text, Review review) {
        int end = text.contains("{") ? text.indexOf('{') : text.length();
        try {
            return text.isBlank()
                    ? text
                    : review.turnState(BlockState.parse(text.substring(0, end))) + text.substring(end);
        } catch (IllegalArgumentException e) {
            review.report(Causes.DATA);
            return text;
        }
    }

    /** As a list they run back, left, right, front, and plain sides at the end may be left out. */
    private static Object mirrorSherds(Object sherds) {
        if (sherds instanceof TagList list
                && list.type() == TagType.STRING
                && list.items().size() > 1) {
            List<Object> sides = new ArrayList<>(list.items());
            if (sides.size() == 2) {
                sides.add(PLAIN_SHERD);
            }
            Collections.swap(sides, 1, 2);
            return list.withItems(sides);
        }
        return sherds instanceof Compound sides ? sides.swap("left", "right") : sherds;
    }

    private Compound turnSlots(Compound data, int rows) {
        return data.updateChildren("Items", item -> turnSlot(item, "Slot", rows));
    }

    private Compound turnSlot(Compound owner, String key, int rows) {
        return owner.get(key) instanceof Number slot
                ? owner.withNumber(key, Hands.turnSlot(slot.intValue(), rows, turn))
                : owner;
    }
}
