package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.cube.Cell;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one cube of 16 cells a side.
 *
 * @param packing absent if all cells are alike
 */
@SuppressWarnings("ArrayRecordComponent") // Sections are never compared, and no tag is changed once it is made.
record Section(
        int y, TagList palette, long[] words, @Nullable PackedCells packing) {
    static final int CELLS = 4096;
    static final BlockState AIR = new BlockState("minecraft:air", Map.of());

    static final String STATES = "block_states";
    static final String PALETTE = "palette";
    static final String DATA = "data";
    static final String OLD_PALETTE = "Palette";
    static final String OLD_DATA = "BlockStates";

    /** Reads a section's blocks, or returns null if it has only light. */
    static @Nullable Section of(Compound tags, int version) {
        boolean isOld = !tags.has(STATES);
        Compound holder = isOld ? tags : tags.require(STATES, Compound.class);
        String data = isOld ? OLD_DATA : DATA;
        if (isOld && !(tags.has(OLD_PALETTE) && tags.has(OLD_DATA))) {
            return null;
        }
        int y = tags.number("Y").intValue();
        TagList palette = holder.require(isOld ? OLD_PALETTE : PALETTE, TagList.class);
        if (palette.items().size() <= 1) {
            return new Section(y, palette, new long[0], null);
        }
        long[] words = holder.require(data, long[].class);
        return new Section(
                y, palette, words, PackedCells.ofBlocks(palette.items().size(), words, version));
    }

    static int indexOf(Cell block) {
        return (block.x() & 15) | (block.z() & 15) << 4 | (block.y() & 15) << 8;
    }

    Cell blockAt(ChunkPos chunk, int index) {
        return new Cell(
                ChunkPos.SIDE * chunk.x() + (index & 15),
                ChunkPos.SIDE * y + (index >> 8),
                ChunkPos.SIDE * chunk.z() + ((index >> 4) & 15));
    }

    /** Returns a cell's place in the palette, which in a damaged file may be past its end. */
    int numberAt(int index) {
        return packing == null ? 0 : packing.get(words, index);
    }

    BlockState stateAt(int index) {
        int number = numberAt(index);
        return number < palette.items().size() ? StateTags.read(palette.items().get(number)) : AIR;
    }

    boolean isAir() {
        return palette.items().stream().allMatch(state -> StateTags.read(state).isAir());
    }
}
