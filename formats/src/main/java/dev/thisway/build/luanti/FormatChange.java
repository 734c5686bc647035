package dev.thisway.build.luanti;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Cause;
import dev.thisway.build.Place;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.luanti.nodes.LuantiCause;
import dev.thisway.build.spi.Limits;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Between schematics and WorldEdit files. What the other cannot hold is reported, at its place in the turned build. */
final class FormatChange {
    private static final Node AIR = new Node("air", 0);
    private static final int EVEN_CHANCE = 64;

    /** A schematic stores every cell of its box. The box may have this many cells, and some more for each node. */
    private static final int FREE_CELLS = 1 << 26;

    private static final int CELLS_A_NODE = 1000;

    private FormatChange() {}

    static LuantiBuild toSchematic(Blocks<Node> nodes, WorldEditSideData sideData, Path target, Tally tally)
            throws BadInputException {
        Layout listed = nodes.layout();
        Box bounds = boxFor(listed, target, tally);
        Grid grid = new Grid(bounds.size(), Grid.Order.XYZ);
        Palette<Node> palette = new Palette<>();
        short[] cells = new short[grid.cellCount()];
        Arrays.fill(cells, palette.numberOf(AIR, target));
        // WorldEdit leaves the cells that it does not list as they are, and so does a chance of never.
        byte[] chances = new byte[cells.length];
        for (int index = 0; index < listed.cellCount(); index++) {
            Node node = nodes.stateAt(index);
            Cell cell = listed.cellAt(index).minus(bounds.min());
            boolean isNamed = !node.name().equals(WorldEditSideData.NO_NAME);
            if (!isNamed || !sideData.extras.get(index).isBlank()) {
                tally.add(
                        LuantiCause.METADATA.cause(),
                        isNamed ? node.name() : WorldEditSideData.NAMELESS,
                        1,
                        listed.placeOf(index));
            }
            if (isNamed) {
                cells[grid.indexOf(cell)] = palette.numberOf(node, target);
                chances[grid.indexOf(cell)] = Chances.ALWAYS;
            }
        }
        tally.add(LuantiCause.METADATA.cause(), WorldEditSideData.NAMELESS, sideData.unplaced.size(), Place.NOWHERE);
        return new LuantiBuild(
                new Blocks<>(new Layout.Dense(grid), palette.states(), cells),
                new MtsSideData(
                        MtsFormat.VERSION, chances, Chances.always(grid.size().y())),
                List.of());
    }

    /** Cells that are never placed keep a build's distance from its origin, unless it begins before the origin. */
    private static Box boxFor(Layout listed, Path target, Tally tally) throws BadInputException {
        Box bounds = listed.bounds();
        if (!bounds.min().equals(Cell.ORIGIN)) {
            Box padded = Box.spanning(Cell.ORIGIN, bounds.max());
            boolean isAfterOrigin = bounds.min().x() >= 0
                    && bounds.min().y() >= 0
                    && bounds.min().z() >= 0;
            if (isAfterOrigin && fits(padded.size(), listed.cellCount())) {
                bounds = padded;
            } else {
                tally.add(LuantiCause.OFFSET.cause(), "the lowest corner", 1, Place.of(bounds.min()));
            }
        }
        if (!fits(bounds.size(), listed.cellCount())) {
            throw new BadInputException(
                    target,
                    listed.cellCount() + " nodes spread over " + bounds.size()
                            + " lie too far apart for a schematic; write a .we file");
        }
        Limits.checkCells(target, bounds.size());
        return bounds;
    }

    private static boolean fits(Size size, int nodes) {
        return Math.max(size.x(), Math.max(size.y(), size.z())) <= Short.MAX_VALUE
                && size.volume() <= FREE_CELLS + (long) CELLS_A_NODE * nodes;
    }

    static LuantiBuild toWorldEdit(Blocks<Node> nodes, MtsSideData sideData, Tally tally) {
        Layout layout = nodes.layout();
        Chances.reportOptionalLayers(sideData.layers, tally);
        // WorldEdit replaces whatever is there, so it cannot tell the nodes that are forced from those that are not.
        boolean forcesSome = IntStream.range(0, layout.cellCount())
                .anyMatch(
                        index -> Chances.isForced(sideData.chances[index]) && Chances.isEver(sideData.chances[index]));
        IntStream.Builder listed = IntStream.builder();
        for (int index = 0; index < layout.cellCount(); index++) {
            byte stored = sideData.chances[index];
            int chance = stored & Chances.ALWAYS;
            String name = nodes.stateAt(index).name();
            boolean givesWay = forcesSome && !Chances.isForced(stored);
            if (Chances.isEver(stored) && (givesWay || chance < Chances.ALWAYS)) {
                List<Cause> causes = new ArrayList<>();
                if (chance < Chances.ALWAYS) {
                    causes.add(LuantiCause.CHANCES.cause());
                }
                if (givesWay) {
                    causes.add(LuantiCause.FORCE.cause());
                }
                tally.add(causes, name, 1, layout.placeOf(index));
            }
            if (chance >= EVEN_CHANCE && !(givesWay && isAir(name))) {
                listed.add(index);
            }
        }
        return worldEditOf(nodes, listed.build().toArray());
    }

    /** A schematic's "ignore" is placed as air. */
    static boolean isAir(String name) {
        return name.equals("air") || name.equals("ignore");
    }

    private static LuantiBuild worldEditOf(Blocks<Node> nodes, int[] indexes) {
        int[] xyz = new int[3 * indexes.length];
        short[] cells = new short[indexes.length];
        for (int i = 0; i < indexes.length; i++) {
            Cell cell = nodes.layout().cellAt(indexes[i]);
            xyz[3 * i] = cell.x();
            xyz[3 * i + 1] = cell.y();
            xyz[3 * i + 2] = cell.z();
            cells[i] = (short) nodes.numberAt(indexes[i]);
        }
        List<Node> palette = nodes.palette().stream()
                .map(node -> isAir(node.name()) ? AIR : node)
                .toList();
        return new LuantiBuild(
                new Blocks<>(new Layout.Sparse(xyz), palette, cells),
                new WorldEditSideData(
                        WorldEditFormat.VERSION,
                        "",
                        new byte[cells.length],
                        Collections.nCopies(cells.length, WorldEditSideData.NO_EXTRA),
                        List.of()),
                List.of());
    }
}
