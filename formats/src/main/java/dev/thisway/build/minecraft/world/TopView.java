package dev.thisway.build.minecraft.world;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.look.Appearance;
import dev.thisway.build.look.Look;
import dev.thisway.build.look.Shape;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** A small map of the Overworld: the top block of every so many columns, as one layer. */
final class TopView {
    private static final int CELLS_A_SIDE = 512;

    /** In a world of more chunks than this squared, only so many are read along each side. */
    private static final int CHUNKS_A_SIDE = 128;

    private static final String AIR = Section.AIR.name();

    private final Box bounds;
    private final int step;
    private final Layout.Dense layout;
    private final String[] tops;

    private TopView(Box bounds, long chunks) {
        this.bounds = bounds;
        int cells = chunks > CHUNKS_A_SIDE * CHUNKS_A_SIDE ? CHUNKS_A_SIDE : CELLS_A_SIDE;
        step = (Math.max(bounds.size().x(), bounds.size().z()) + cells - 1) / cells;
        Size size = new Size(
                (bounds.size().x() + step - 1) / step, 1, (bounds.size().z() + step - 1) / step);
        layout = new Layout.Dense(new Grid(size, Grid.Order.XZY));
        tops = new String[layout.cellCount()];
        Arrays.fill(tops, AIR);
    }

    static Appearance of(Inventory inventory, Orientation turn) throws IOException {
        List<WorldFile> regions = inventory.terrain().stream()
                .filter(file -> file.dimension().equals(Dimensions.OVERWORLD))
                .toList();
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics zs = new IntSummaryStatistics();
        for (WorldFile file : regions) {
            for (ChunkPos chunk : RegionReader.chunksIn(file)) {
                xs.accept(chunk.x() * ChunkPos.SIDE);
                zs.accept(chunk.z() * ChunkPos.SIDE);
            }
        }
        if (xs.getCount() == 0) {
            return Appearance.NOTHING;
        }
        int last = ChunkPos.SIDE - 1;
        Box bounds = Box.spanning(
                new Cell(xs.getMin(), 0, zs.getMin()), new Cell(xs.getMax() + last, 0, zs.getMax() + last));
        TopView view = new TopView(bounds, xs.getCount());
        try (ChunkCodec codec = new ChunkCodec()) {
            for (WorldFile file : regions) {
                view.sample(file, codec);
            }
        }
        Blocks<String> map =
                Blocks.of(view.layout, cell -> view.tops[view.layout.grid().indexOf(cell)]);
        return Appearance.of(
                Sides.COMPASS,
                map.turned(turn, Outcome::exact, name -> name, new Tally()),
                name -> Look.of(name, "", name.equals(AIR) ? Shape.NONE : Shape.CUBE));
    }

    private void sample(WorldFile file, ChunkCodec codec) throws IOException {
        try (RegionFolder folder = new RegionFolder(file.path().resolveSibling(""), codec)) {
            for (ChunkPos place : RegionReader.chunksIn(file)) {
                List<Cell> columns = columnsIn(place);
                Optional<Terrain> chunk = columns.isEmpty() ? Optional.empty() : folder.peek(place);
                try {
                    chunk.ifPresent(terrain -> sample(terrain, columns));
                } catch (MalformedException damaged) {
                    // The report names it. Here it is a gap.
                }
            }
        }
    }

    private List<Cell> columnsIn(ChunkPos chunk) {
        Cell corner = new Cell(chunk.x() * ChunkPos.SIDE, 0, chunk.z() * ChunkPos.SIDE);
        Cell before = bounds.min().minus(corner);
        List<Cell> columns = new ArrayList<>();
        for (int x = Math.floorMod(before.x(), step); x < ChunkPos.SIDE; x += step) {
            for (int z = Math.floorMod(before.z(), step); z < ChunkPos.SIDE; z += step) {
                columns.add(corner.plus(new Cell(x, 0, z)));
            }
        }
        return columns;
    }

    private void sample(Terrain chunk, List<Cell> columns) {
        for (Section section : chunk.sections().descendingMap().values()) {
            List<BlockState> palette = StateTags.readPalette(section.palette());
            columns.removeIf(column -> takesTop(section, palette, column));
            if (columns.isEmpty()) {
                return;
            }
        }
    }

    private boolean takesTop(Section section, List<BlockState> palette, Cell column) {
        for (int y = section.packing() == null ? 0 : ChunkPos.SIDE - 1; y >= 0; y--) {
            int number = section.numberAt(Section.indexOf(new Cell(column.x(), y, column.z())));
            if (number < palette.size() && !palette.get(number).isAir()) {
                Cell offset = column.minus(bounds.min());
                tops[layout.grid().indexOf(new Cell(offset.x() / step, 0, offset.z() / step))] =
                        palette.get(number).name();
                return true;
            }
        }
        return false;
    }
}
