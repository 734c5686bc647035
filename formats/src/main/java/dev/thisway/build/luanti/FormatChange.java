package dev.thisway.build.luanti;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Place;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.spi.Limits;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Between schematics and WorldEdit files. What the other cannot hold is reported, at its place in the turned build. */
final class FormatChange {
    private static final Node AIR = new Node("air", 0);
    private static final int EVEN_CHANCE = 64;

    /** A schematic stores every cell of the box. Up to this many are always fine, and beyond it so many a node. */
    private static final int FREE_CELLS = 1 << 26;

    private static final int CELLS_A_NODE = 1000;

    private FormatChange() {}

    static LuantiBuild toSchematic(Blocks<Node> nodes, WorldEditSideData sideData, Path target, Tally tally)
            throws BadInputException {
        Layout listed = nodes.layout();
        Box bounds = listed.bounds();
        checkFits(bounds.size(), listed.cellCount(), target);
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
                        isNamed ? node.name() : "entries without a name",
                        1,
                        Place.of(cell));
            }
            if (isNamed) {
                cells[grid.indexOf(cell)] = palette.numberOf(node, target);
                chances[grid.indexOf(cell)] = Chances.ALWAYS;
            }
        }
        tally.add(LuantiCause.METADATA.cause(), "entries without a name", sideData.unplaced.size(), Place.NOWHERE);
        if (!bounds.min().equals(Cell.ORIGIN)) {
            tally.note("a schematic starts at its lowest corner, which was " + bounds.min() + " from the origin");
        }
        return new LuantiBuild(
                new Blocks<>(new Layout.Dense(grid), palette.states(), cells),
                new MtsSideData(
                        MtsFormat.VERSION, chances, Chances.always(grid.size().y())),
                List.of());
    }

    private static void checkFits(Size size, int nodes, Path target) throws BadInputException {
        if (Math.max(size.x(), Math.max(size.y(), size.z())) > Short.MAX_VALUE
                || size.volume() > FREE_CELLS + (long) CELLS_A_NODE * nodes) {
            throw new BadInputException(
                    target,
                    nodes + " nodes spread over " + size + " lie too far apart for a schematic; write a .we file");
        }
        Limits.checkCells(target, size);
    }

    static LuantiBuild toWorldEdit(Blocks<Node> nodes, MtsSideData sideData, Tally tally) {
        Layout layout = nodes.layout();
        Chances.reportOptionalLayers(sideData.layers, tally);
        reportForce(nodes, sideData, tally);
        IntStream.Builder listed = IntStream.builder();
        for (int index = 0; index < layout.cellCount(); index++) {
            int chance = sideData.chances[index] & Chances.ALWAYS;
            String name = nodes.stateAt(index).name();
            // Air changes nothing unless it is forced, and WorldEdit's own files leave it out.
            boolean matters = (sideData.chances[index] & Chances.FORCE) != 0 || !isAir(name);
            // A chance of 1 is never, too.
            if (matters && chance > 1 && chance < Chances.ALWAYS) {
                tally.add(LuantiCause.CHANCES.cause(), name, 1, layout.placeOf(index));
            }
            if (matters && chance >= EVEN_CHANCE) {
                listed.add(index);
            }
        }
        return worldEditOf(nodes, listed.build().toArray(), tally);
    }

    /** WorldEdit replaces whatever is there, so it cannot tell the nodes that are forced from those that are not. */
    private static void reportForce(Blocks<Node> nodes, MtsSideData sideData, Tally tally) {
        int[] solid = nodes.indexesOf(node -> !isAir(node.name()));
        if (IntStream.of(solid).noneMatch(index -> (sideData.chances[index] & Chances.FORCE) != 0)) {
            return;
        }
        for (int index : solid) {
            if (sideData.chances[index] == Chances.ALWAYS) {
                tally.add(
                        LuantiCause.FORCE.cause(),
                        nodes.stateAt(index).name(),
                        1,
                        nodes.layout().placeOf(index));
            }
        }
    }

    /** A schematic's "ignore" is placed as air. */
    private static boolean isAir(String name) {
        return name.equals("air") || name.equals("ignore");
    }

    private static LuantiBuild worldEditOf(Blocks<Node> nodes, int[] indexes, Tally tally) {
        int[] xyz = new int[3 * indexes.length];
        short[] cells = new short[indexes.length];
        for (int i = 0; i < indexes.length; i++) {
            Cell cell = nodes.layout().cellAt(indexes[i]);
            xyz[3 * i] = cell.x();
            xyz[3 * i + 1] = cell.y();
            xyz[3 * i + 2] = cell.z();
            cells[i] = (short) nodes.numberAt(indexes[i]);
        }
        if (indexes.length < nodes.layout().cellCount()) {
            tally.note("a WorldEdit file leaves out air, so loading it does not clear the ground");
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
