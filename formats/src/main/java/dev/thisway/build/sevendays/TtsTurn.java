package dev.thisway.build.sevendays;

import dev.thisway.build.Place;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.CellRecords;
import dev.thisway.build.io.Aside;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Orientation;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;

/** Turns every section of a {@code .tts} file. Density and water go with their cell, and the rest with its block. */
final class TtsTurn {
    /** The types of tile entity that belong to powered blocks. */
    private static final Set<Integer> POWERED = Set.of(15, 16, 17, 19, 21);

    private final Tts tts;
    private final Grid grid;
    private final Orientation turn;
    private final GridTurn cells;
    private final BlockTurner turner;
    private final Anchors anchors;
    private final BitSet shifted = new BitSet();

    TtsTurn(Tts tts, Orientation turn, BlockTurner turner) {
        this.tts = tts;
        this.grid = tts.grid();
        this.turn = turn;
        this.cells = GridTurn.of(grid, turn);
        this.turner = turner;
        this.anchors = new Anchors(tts, turn, turner);
        for (int cell : anchors.moves().keySet()) {
            shifted.set(cell);
        }
    }

    /** Returns where the block in a cell goes. The cell may lie outside the prefab. */
    Cell blockDestination(Cell cell) {
        return Box.of(grid.size()).contains(cell)
                ? cells.target().cellAt(blockDestination(grid.indexOf(cell)))
                : turn.applyWithin(grid.size(), cell);
    }

    private int blockDestination(int cell) {
        return cells.applyToIndex(shifted.get(cell) ? anchors.moves().getOrDefault(cell, cell) : cell);
    }

    Tts apply(Tally tally) {
        ForkJoinTask<byte[]> density = Aside.start(() -> cells.apply(tts.density()));
        PaintMirror paintMirror = new PaintMirror(tts, turner);
        ForkJoinTask<CellRecords> turningPaint =
                Aside.start(() -> (turn.isMirror() ? paintMirror.apply() : tts.paint()).moved(this::blockDestination));
        Blocks<Integer> blocks = tts.blocks().turned(turn, turner::outcomeOf, turner::nameOf, tally);
        short[] damage = cells.apply(tts.damage());
        if (!shifted.isEmpty()) {
            Blocks.Editor<Integer> editor = blocks.edit();
            for (Map.Entry<Integer, Integer> move : anchors.moves().entrySet()) {
                int target = cells.applyToIndex(move.getValue());
                editor.set(target, blocks.stateAt(cells.applyToIndex(move.getKey())));
                damage[target] = tts.damage()[move.getKey()];
            }
            blocks = editor.done();
        }
        reportFurtherLosses(tally);
        CellRecords paint = turningPaint.join();
        paintMirror.addFindings(tally);
        return new Tts(
                new TtsHeader(tts.header().version(), cells.target().size()),
                blocks,
                density.join(),
                damage,
                paint,
                tts.water().moved(cells::applyToIndex),
                tts.tileEntities().moved(this::blockDestination),
                tts.triggers().moved(this::blockDestination),
                tts.strayBytes());
    }

    private void reportFurtherLosses(Tally tally) {
        for (int cell : anchors.stuck()) {
            int word = tts.blocks().stateAt(cell);
            tally.amend(turner.outcomeOf(word).verdict(), PrefabCause.ANCHORS, turner.nameOf(word), 1, place(cell));
        }
        if (!Prefab.COMPASS.isUpright(turn) && tts.water().count() > 0) {
            tally.add(
                    PrefabCause.WATER,
                    "water",
                    tts.water().count(),
                    place(tts.water().first()));
        }
        PositionedRecords entities = tts.tileEntities();
        for (int i = 0; i < entities.count(); i++) {
            if (POWERED.contains(entities.typeOf(i)) && !turn.equals(Orientation.IDENTITY)) {
                tally.add(
                        PrefabCause.WIRING,
                        "tile entity of type " + entities.typeOf(i),
                        1,
                        Place.of(entities.cellOf(i)));
            }
        }
    }

    private Place place(int cell) {
        return Place.of(grid.cellAt(cell));
    }
}
