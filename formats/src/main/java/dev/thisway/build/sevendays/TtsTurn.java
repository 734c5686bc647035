package dev.thisway.build.sevendays;

import dev.thisway.build.Cause;
import dev.thisway.build.Report;
import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.io.Aside;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Grid;
import dev.thisway.cube.GridTurn;
import dev.thisway.cube.Orientation;
import java.util.BitSet;
import java.util.List;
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

    Tts apply(Report.Builder report) {
        ForkJoinTask<byte[]> density = Aside.start(() -> cells.apply(tts.density()));
        PaintMirror paintMirror = new PaintMirror(tts, turner);
        ForkJoinTask<CellRecords> turningPaint =
                Aside.start(() -> (turn.isMirror() ? paintMirror.apply() : tts.paint()).moved(this::blockDestination));
        Blocks<Integer> blocks = tts.blocks().turned(turn, turner::outcomeOf, turner::nameOf, report);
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
        reportFurtherLosses(report);
        CellRecords paint = turningPaint.join();
        paintMirror.addFindings(report);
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

    /** Allowing one cause must not let another through, so a block with several is listed under each. */
    private void reportFurtherLosses(Report.Builder report) {
        for (int cell :
                tts.blocks().indexesOf(word -> turner.decide(word).causes().size() > 1)) {
            List<Cause> causes = turner.decide(tts.blocks().stateAt(cell)).causes();
            for (Cause cause : causes.subList(1, causes.size())) {
                reportBlock(cause, cell, report);
            }
        }
        for (int cell : anchors.stuck()) {
            boolean wasExact =
                    turner.decide(tts.blocks().stateAt(cell)).causes().isEmpty();
            reportBlock(PrefabCause.ANCHORS, cell, report.addExact(wasExact ? -1 : 0));
        }
        if (!turn.keeps(Direction.POS_Y) && tts.water().count() > 0) {
            report.add(
                    PrefabCause.WATER,
                    "water",
                    tts.water().count(),
                    place(tts.water().first()));
        }
        Attachments entities = tts.tileEntities();
        for (int i = 0; i < entities.count(); i++) {
            if (POWERED.contains(entities.typeOf(i)) && !turn.equals(Orientation.IDENTITY)) {
                report.add(
                        PrefabCause.WIRING,
                        "tile entity of type " + entities.typeOf(i),
                        1,
                        entities.cellOf(i).toString());
            }
        }
    }

    private void reportBlock(Cause cause, int cell, Report.Builder report) {
        report.add(cause, turner.nameOf(tts.blocks().stateAt(cell)), 1, place(cell));
    }

    private String place(int cell) {
        return grid.cellAt(cell).toString();
    }
}
