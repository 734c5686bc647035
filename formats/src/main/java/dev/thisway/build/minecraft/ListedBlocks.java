package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.StoredItem;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notes a structure's blocks as they are read or turned, so that each is looked at only once. */
final class ListedBlocks {
    private static final String DATA = "nbt";
    private static final List<String> POSITION = List.of("pos");

    private final List<TagList> palettes;
    private final int states;
    private final short[] cells;
    private final int[] xyz;
    private final List<Compound> blockEntities = new ArrayList<>();
    private int count;
    private int statesInUse;

    ListedBlocks(List<TagList> palettes, int blocks) {
        this.palettes = palettes;
        this.states = palettes.stream()
                .mapToInt(palette -> palette.items().size())
                .max()
                .orElseThrow();
        this.cells = new short[blocks];
        this.xyz = new int[3 * blocks];
    }

    /** Notes a stored block, unless it has data or is unusual. With a turn, it is first moved in place. */
    boolean addPlain(StoredItem block, @Nullable BoxTurn turn) {
        Cell cell = block.cell(POSITION);
        int state = block.integer("state");
        if (cell == null || state < 0 || block.has(DATA)) {
            return false;
        } else if (turn != null) {
            cell = turn.apply(cell);
            block.setCell(POSITION, cell);
        }
        add(cell, state);
        return true;
    }

    Compound add(Compound block) {
        add(Structure.cellOf(block), block.number("state").intValue());
        if (block.has(DATA)) {
            blockEntities.add(block);
        }
        return block;
    }

    private void add(Cell cell, int number) {
        int state = number >= 0 && number < states ? number : states;
        if (state >= Palette.MOST_STATES || isFar(cell.x()) || isFar(cell.y()) || isFar(cell.z())) {
            throw new MalformedException("the block at " + cell + " is past the limit of states or of distance");
        }
        statesInUse = Math.max(statesInUse, state + 1);
        xyz[3 * count] = cell.x();
        xyz[3 * count + 1] = cell.y();
        xyz[3 * count + 2] = cell.z();
        cells[count++] = (short) state;
    }

    private static boolean isFar(int coordinate) {
        return coordinate > Layout.Sparse.FARTHEST || coordinate < -Layout.Sparse.FARTHEST;
    }

    Structure toStructure(Compound root, Size size) {
        Layout layout = new Layout.Sparse(xyz);
        List<Blocks<BlockState>> variants = palettes.stream()
                .map(palette -> new Blocks<>(layout, filledWithAir(StateTags.readPalette(palette)), cells))
                .toList();
        return new Structure(root, size, variants, blockEntities);
    }

    /** The game places air for a number that the palette lacks. */
    private List<BlockState> filledWithAir(List<BlockState> palette) {
        List<BlockState> filled = new ArrayList<>(palette);
        filled.addAll(Collections.nCopies(Math.max(statesInUse - palette.size(), 0), BlockState.AIR));
        return filled;
    }
}
