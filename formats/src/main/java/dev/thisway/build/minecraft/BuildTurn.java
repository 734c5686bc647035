package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.BoxTurn;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.StoredItem;
import dev.thisway.build.io.nbt.Watch;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.ChestHalves;
import dev.thisway.build.minecraft.blocks.Gravity;
import dev.thisway.build.minecraft.blocks.StateTurner;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.build.minecraft.entities.BlockEntityTurner;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.entities.EntityTurner;
import dev.thisway.build.minecraft.entities.Site;
import dev.thisway.build.spi.Limits;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One turn of one build: what every format needs in order to make it. */
record BuildTurn(StateTurner states, Tally tally, boolean isOld) {
    BuildTurn(StateTurner states, Tally tally) {
        this(states, tally, false);
    }

    WorldTurn turn() {
        return states.turn();
    }

    Orientation orientation() {
        return turn().orientation();
    }

    Blocks<BlockState> apply(Blocks<BlockState> blocks) {
        if (isOld) {
            return OldContainer.turn(blocks, states, tally);
        }
        Blocks<BlockState> turned = blocks.turned(orientation(), states::apply, BlockState::name, tally);
        Gravity.check(blocks, states, tally);
        return turned;
    }

    EntityTurner entities(Site site) {
        return isOld ? OldContainer.entityTurner(states, site, tally) : new EntityTurner(states, site, tally);
    }

    BlockEntityTurner blockEntities(Site site) {
        return isOld ? OldContainer.blockEntityTurner(states, site, tally) : new BlockEntityTurner(states, site, tally);
    }

    ChestHalves chestHalves(@Nullable Blocks<BlockState> blocks) {
        if (blocks == null) {
            return ChestHalves.NONE;
        }
        return isOld ? OldContainer.chestHalves(blocks, states) : ChestHalves.of(blocks, states);
    }

    /** Returns where the data of each cell goes. */
    UnaryOperator<Cell> placementOfData(@Nullable Blocks<BlockState> blocks, BoxTurn placement) {
        ChestHalves halves = chestHalves(blocks);
        return halves.isEmpty() ? placement::apply : cell -> placement.apply(halves.heirOf(cell));
    }

    /** Starts a part of the build with a tally of its own. */
    BuildTurn part() {
        return new BuildTurn(states, new Tally(), isOld);
    }

    /** Returns the block that a block entity belongs to. Edited files have some outside their box, or in air. */
    static BlockState blockAt(@Nullable Blocks<BlockState> blocks, Cell cell, Compound blockEntity) {
        if (blocks != null
                && blocks.layout() instanceof Layout.Dense dense
                && dense.bounds().contains(cell)) {
            BlockState state = blocks.stateAt(dense.grid().indexOf(cell));
            if (!state.isAir()) {
                return state;
            }
        }
        return new BlockState(Entity.idOf(blockEntity), Map.of());
    }

    /** Leaves an entry that has no position. It is nowhere in the build, and the game passes it by. */
    Compound leave(Compound stray) {
        tally.note("entries without a position are left as they are");
        return stray;
    }

    /** Returns a patch that moves the block entities which need nothing else. Their position is under these keys. */
    static Predicate<StoredItem> moverOf(
            @Nullable Blocks<BlockState> blocks,
            BlockEntityTurner turner,
            UnaryOperator<Cell> placement,
            List<String> keys) {
        if (blocks == null || !(blocks.layout() instanceof Layout.Dense dense)) {
            return item -> false;
        }
        boolean[] isAsked = new boolean[blocks.palette().size()];
        @Nullable Watch[] watches = new Watch[isAsked.length];
        Box box = dense.bounds();
        return item -> {
            Cell cell = item.cell(keys);
            if (cell == null || !box.contains(cell)) {
                return false;
            }
            int number = blocks.numberAt(dense.grid().indexOf(cell));
            if (!isAsked[number]) {
                BlockState state = blocks.palette().get(number);
                watches[number] = state.isAir() ? null : turner.watchFor(state);
                isAsked[number] = true;
            }
            Watch watch = watches[number];
            boolean onlyMoves = watch != null && !item.holds(watch, keys);
            if (onlyMoves) {
                item.setCell(keys, placement.apply(cell));
            }
            return onlyMoves;
        };
    }

    /** Returns a size as the three numbers that a file stores. */
    static Cell extentOf(Size size) {
        return new Cell(size.x(), size.y(), size.z());
    }

    /** Lays out a box of cells as every dense format does. */
    static Layout.Dense layoutOf(Size size) {
        Limits.problemWith(size).ifPresent(problem -> {
            throw new MalformedException(problem);
        });
        return new Layout.Dense(new Grid(size, Grid.Order.XZY));
    }
}
