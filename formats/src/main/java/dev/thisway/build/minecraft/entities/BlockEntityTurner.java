package dev.thisway.build.minecraft.entities;

import dev.thisway.build.Place;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Hands;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns what block entities store, other than their own position, which each file format has its own place for. */
public final class BlockEntityTurner {
    private static final String PLAIN_SHERD = "minecraft:brick";
    private static final Set<String> WITH_WORLD_POSITIONS = Set.of("beehive", "bee_nest", "end_gateway");

    /** Chests and most others. */
    private static final DataRule UNORIENTED = (data, review) -> data;

    /** How the data of one kind of block turns. */
    private interface DataRule {
        Compound turn(Compound data, DataTurn review);
    }

    private final StateTurner states;
    private final Site site;
    private final WorldTurn turn;
    private final Tally tally;
    private final Map<String, DataRule> ruleByBlock = new HashMap<>();

    public BlockEntityTurner(StateTurner states, Site site, Tally tally) {
        this.states = states;
        this.site = site;
        this.turn = site.turn();
        this.tally = tally;
    }

    /**
     * Turns one's data, with any repetition of its position.
     *
     * @param block the id of the block at its cell, which is used because files often leave out the entity's own
     */
    public Compound apply(String block, Compound data, Cell cell, Cell image) {
        Compound turned = turnAndReport(block, data, cell);
        Cell spread = Coordinates.Keys.XYZ.read(data);
        if (spread != null) {
            turned = Coordinates.Keys.XYZ.write(turned, spread.equals(cell) ? image : site.applyInWorld(spread));
        }
        return cell.equals(Coordinates.cell(data.get("Pos"))) ? Coordinates.withCell(turned, "Pos", image) : turned;
    }

    private DataRule ruleOf(String block) {
        return ruleByBlock.computeIfAbsent(block, this::ruleFor);
    }

    private Compound turnAndReport(String block, Compound data, Cell cell) {
        DataTurn review = new DataTurn(states);
        Compound turned = ruleOf(block).turn(data, review);
        if (!review.causes().isEmpty()) {
            tally.add(review.causes(), block, 1, Place.of(cell));
        }
        return turned;
    }

    /** The ids of block entities are here too, for those that lack their block. */
    private DataRule ruleFor(String block) {
        if (!BlockState.isVanilla(block)
                || states.rules().concern(block)
                || WITH_WORLD_POSITIONS.contains(BlockState.shortId(block))) {
            DataRule own = vanillaRuleFor(BlockState.shortId(block));
            return (data, review) ->
                    StoredPositions.turnInBlock(block, own.turn(data, review), site, states.rules(), review);
        }
        return vanillaRuleFor(BlockState.shortId(block));
    }

    private DataRule vanillaRuleFor(String block) {
        if (block.equals("sign") || block.endsWith("_sign")) {
            return (data, review) -> Commands.checkSign(data, turn, review);
        }
        return switch (block) {
            case "command_block", "chain_command_block", "repeating_command_block" ->
                (data, review) -> Commands.check(data, turn, review);
            case "moving_piston", "piston" ->
                (data, review) -> review.turnSide(review.turnState(data, "blockState"), "facing");
            case "suspicious_sand", "suspicious_gravel", "brushable_block" ->
                (data, review) -> review.turnSide(data, "hit_direction");
            case "jigsaw" ->
                (data, review) -> data.update("final_state", String.class, text -> turnFinalState(text, review));
            case "spawner", "mob_spawner", "trial_spawner" -> (data, review) -> reportIf(aims(data), data, review);
            case "test_instance_block" -> (data, review) -> reportIf(true, data, review);
            case "structure_block" -> (data, review) -> StructureBlocks.turn(data, turn, review);
            case "decorated_pot" -> (data, review) -> data.update("sherds", Object.class, this::turnSherds);
            case "chiseled_bookshelf" -> (data, review) -> turnSlot(turnSlots(data, 2), "last_interacted_slot", 2);
            default ->
                block.endsWith("_shelf") && BlockState.isVanilla(block)
                        ? (data, review) -> turnSlots(data, 1)
                        : UNORIENTED;
        };
    }

    private Compound reportIf(boolean isOriented, Compound data, DataTurn review) {
        review.report(isOriented && !turn.isIdentity() ? Causes.DATA : null);
        return data;
    }

    /** Tells whether a spawner gives what it spawns a place or a motion. Those that the game generates do not. */
    private static boolean aims(Object tag) {
        if (tag instanceof Compound data) {
            return data.has("Pos")
                    || data.has("Motion")
                    || data.toMap().values().stream().anyMatch(BlockEntityTurner::aims);
        }
        return tag instanceof TagList list && list.items().stream().anyMatch(BlockEntityTurner::aims);
    }

    /** Builders type this text, so it may be anything. Block entity data can follow the state. */
    private static String turnFinalState(String text, DataTurn review) {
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
    private Object turnSherds(Object sherds) {
        if (!turn.swapsHands()) {
            return sherds;
        } else if (sherds instanceof TagList list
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
