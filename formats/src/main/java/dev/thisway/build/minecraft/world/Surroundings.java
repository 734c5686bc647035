package dev.thisway.build.minecraft.world;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Comparators;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The blocks around a rail, a frame or a container, which tell whether it is part of a machine, in any chunk. */
final class Surroundings {
    /** A source of power switches a rail through one block, and a comparator reads through one. */
    private static final int REACH = 2;

    static final Cell MIDDLE = new Cell(REACH, REACH, REACH);

    private static final int WAYS_OF_POINTS = 3;

    private final RegionFolder land;
    private final Map<ChunkPos, Optional<Terrain>> chunks = new HashMap<>();

    Surroundings(RegionFolder land) {
        this.land = land;
    }

    Surroundings(RegionFolder land, ChunkPos place, Terrain chunk) {
        this(land);
        chunks.put(place, Optional.of(chunk));
    }

    /** Rules out plain track in a few looks, since mineshafts have a great deal of it. */
    boolean mayBeJunction(Cell rail) throws IOException {
        int ways = 0;
        for (Direction side : Sides.HORIZONTAL) {
            Cell next = rail.plus(side.toCell());
            ways += hasShape(next) || hasShape(next.plus(Sides.DOWN.toCell())) ? 1 : 0;
        }
        return ways >= WAYS_OF_POINTS;
    }

    private boolean hasShape(Cell block) throws IOException {
        return stateAt(block).properties().containsKey("shape");
    }

    /** Returns a small box that has a cell at its {@link #MIDDLE}. */
    Blocks<BlockState> around(Cell cell) throws IOException {
        Cell corner = cell.minus(MIDDLE);
        int side = 2 * REACH + 1;
        Layout.Dense layout = new Layout.Dense(new Grid(new Size(side, side, side), Grid.Order.XZY));
        Map<Cell, BlockState> states = new HashMap<>();
        for (int index = 0; index < layout.cellCount(); index++) {
            states.put(layout.cellAt(index), stateAt(corner.plus(layout.cellAt(index))));
        }
        return Blocks.of(layout, each -> states.getOrDefault(each, Section.AIR));
    }

    /** Tells whether a comparator reads a cell. One may, if the cell's own chunk is not at hand. */
    boolean mayBeRead(Cell cell) throws IOException {
        return chunkOf(cell).filter(Terrain::hasBlocks).isEmpty()
                || readersAround(cell).read(MIDDLE);
    }

    boolean isEmptiedFromBelow(Cell cell) throws IOException {
        return readersAround(cell).isEmptiedFromBelow(MIDDLE);
    }

    private Comparators readersAround(Cell cell) throws IOException {
        return new Comparators(List.of(new Comparators.Part(around(cell), Cell.ORIGIN)));
    }

    Optional<Terrain> chunkOf(Cell block) throws IOException {
        ChunkPos place = ChunkPos.holding(block);
        Optional<Terrain> chunk = chunks.get(place);
        if (chunk == null) {
            chunk = land.peek(place);
            chunks.put(place, chunk);
        }
        return chunk;
    }

    BlockState stateAt(Cell block) throws IOException {
        Optional<Terrain> chunk = chunkOf(block);
        try {
            return chunk.isPresent() ? chunk.get().stateAt(block) : Section.AIR;
        } catch (MalformedException damagedNeighbour) {
            return Section.AIR;
        }
    }
}
