package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Turns the lists and masks in which a chunk notes work that the game has yet to do on its cells. */
final class ChunkMarks {
    /** The neighbours that the bits of {@code Sides} stand for: north, north-east and on clockwise. */
    private static final List<Cell> AROUND = List.of(
            new Cell(0, 0, -1),
            new Cell(1, 0, -1),
            new Cell(1, 0, 0),
            new Cell(1, 0, 1),
            new Cell(0, 0, 1),
            new Cell(-1, 0, 1),
            new Cell(-1, 0, 0),
            new Cell(-1, 0, -1));

    private final LandTurn turn;
    private final Tally tally;

    ChunkMarks(LandTurn turn, Tally tally) {
        this.turn = turn;
        this.tally = tally;
    }

    Compound turnTicks(Compound owner, String key) {
        return Children.update(owner, key, tick -> turn.turnBlock(tick, "x", "z"));
    }

    /** Turns a list for each section of cells as x + 16y + 256z, which is not the order of a section's own. */
    TagList turnCellLists(TagList sections, String key) {
        List<TagList> turned = new ArrayList<>();
        for (TagList cells : sections.as(TagList.class, key)) {
            turned.add(
                    cells.items().isEmpty()
                            ? cells
                            : cells.withItems(cells.as(Short.class, key).stream()
                                    .map(this::turnCell)
                                    .toList()));
        }
        return sections.withItems(turned);
    }

    private Short turnCell(Short cell) {
        int column = turn.columns().imageOf((cell & 0xF) | ((cell >> 4) & 0xF0));
        return (short) ((cell & 0xF0F0) | (column & 0xF) | (column & 0xF0) << 4);
    }

    /** Turns a bit for each cell, or a compound of such masks. The game leaves off the zeros at the end. */
    Object turnMask(Object mask, String key) {
        if (mask instanceof Compound masks) {
            return masks.updateAll((name, each) -> turnMask(each, name));
        } else if (mask instanceof byte[] bytes) {
            return turn.columns().apply(BitSet.valueOf(bytes)).toByteArray();
        }
        return turn.columns()
                .apply(BitSet.valueOf(TagType.expect(mask, long[].class, key)))
                .toLongArray();
    }

    Compound turnRetrogen(Compound retrogen) {
        return retrogen.update("missing_bedrock", Object.class, mask -> turnMask(mask, "missing_bedrock"));
    }

    Compound turnUpgrade(Compound upgrade) {
        String[] ticks = {"neighbor_block_ticks", "neighbor_fluid_ticks"};
        KnownTags.CHUNK.check(upgrade.without(ticks), tally, "Sides", "Indices");
        return turnTicks(turnTicks(upgrade, ticks[0]), ticks[1])
                .update("Sides", Number.class, sides -> TagType.like(sides, turnSides(sides.intValue())))
                .update("Indices", Compound.class, sections -> sections.updateAll(this::turnIndexes));
    }

    private Object turnIndexes(String section, Object cells) {
        return Arrays.stream(TagType.expect(cells, int[].class, section))
                .map(turn.columns()::imageOf)
                .toArray();
    }

    private int turnSides(int sides) {
        int turned = 0;
        for (int bit = 0; bit < AROUND.size(); bit++) {
            turned |= ((sides >> bit) & 1) << AROUND.indexOf(turn.orientation().apply(AROUND.get(bit)));
        }
        return turned;
    }
}
