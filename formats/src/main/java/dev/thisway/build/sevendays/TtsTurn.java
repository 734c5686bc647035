package dev.thisway.build.sevendays;

import dev.thisway.build.Cause;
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
import dev.thisway.cube.Size;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;

/** Turns every section of a {@code .tts} file. Density and water go with their cell, and the rest with its block. */
final class TtsTurn {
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

    Orientation turn() {
        return turn;
    }

    Size sizeBefore() {
        return grid.size();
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
                (turn.isMirror() ? tts.tileEntities().changed(this::mirroredTileEntity) : tts.tileEntities())
                        .moved(this::blockDestination),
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
        if (!turn.equals(Orientation.IDENTITY)) {
            reportTileEntities(tally);
        }
    }

    private void reportTileEntities(Tally tally) {
        PositionedRecords entities = tts.tileEntities();
        for (int i = 0; i < entities.count(); i++) {
            Optional<Cause> doubt = TileEntities.doubtOf(entities.bytesOf(i));
            if (doubt.isPresent()) {
                String subject = "tile entity of type " + TileEntities.typeOf(entities.bytesOf(i));
                tally.add(doubt.get(), subject, 1, Place.of(entities.cellOf(i)));
            }
        }
    }

    private byte[] mirroredTileEntity(int number) {
        byte[] entry = tts.tileEntities().bytesOf(number);
        Cell cell = tts.tileEntities().cellOf(number);
        if (!TileEntities.isComposite(entry) || !Box.of(grid.size()).contains(cell)) {
            return entry;
        }
        int word = tts.blocks().stateAt(grid.indexOf(cell));
        int twin = tts.word().id(turner.outcomeOf(word).state());
        return new CompositeEntity(entry)
                .mirrored(
                        tts.word().id(word),
                        twin,
                        turner.typeOf(word).mirroring().plane());
    }

    private Place place(int cell) {
        return Place.of(grid.cellAt(cell));
    }
}
