package dev.thisway.build.sevendays;

import dev.thisway.build.Place;
import dev.thisway.build.grid.CellRecords;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.spi.Tally;
import dev.thisway.sevendays.BlockFace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Paint is stored for a block's own faces, so it follows a rotation by itself. A mirror exchanges faces. */
final class PaintMirror implements CellRecords.Change {
    /** Shapes with these in their names lend one face's paint to a moulding. */
    private static final List<String> MOULDINGS = List.of("Trim", "Baseboard", "ChairRail", "Crown");

    private final Tts tts;
    private final BlockTurner turner;
    private final List<Integer> doubtfulTrims = new ArrayList<>();
    private boolean isPacked;

    /** For each state of the palette, the face that each face becomes. */
    private final int[][] images;

    private final boolean[] hasUnknownTrim;

    PaintMirror(Tts tts, BlockTurner turner) {
        this.tts = tts;
        this.turner = turner;

        this.images = new int[tts.blocks().palette().size()][];
        this.hasUnknownTrim = new boolean[images.length];
    }

    CellRecords apply() {
        isPacked = tts.paint().usesBytesFrom(BlockFace.COUNT);
        return isPacked ? tts.paint() : tts.paint().changed(this);
    }

    /** Reports what {@link #apply()} came across. */
    void addFindings(Tally tally) {
        if (isPacked) {
            tally.add(
                    PrefabCause.PAINT,
                    "painted blocks",
                    tts.paint().count(),
                    place(tts.paint().first()));
        }
        for (int cell : doubtfulTrims) {
            int word = tts.blocks().stateAt(cell);
            tally.amend(turner.outcomeOf(word).verdict(), PrefabCause.TRIM, turner.nameOf(word), 1, place(cell));
        }
    }

    @Override
    public void apply(int cell, byte[] records, int offset) {
        int state = tts.blocks().numberAt(cell);
        if (images[state] == null) {
            int word = tts.blocks().stateAt(cell);
            images[state] = faceImages(turner.typeOf(word));
            hasUnknownTrim[state] = hasUnknownTrim(turner.typeOf(word), turner.nameOf(word));
        }
        if (exchange(records, offset, images[state]) && hasUnknownTrim[state]) {
            doubtfulTrims.add(cell);
        }
    }

    private static int[] faceImages(BlockType type) {
        Set<BlockFace> trim = type.trim().orElse(Set.of());
        int[] faces = new int[type.kind().isOriented() ? BlockFace.COUNT : 0];
        for (int number = 0; number < faces.length; number++) {
            BlockFace face = BlockFace.of(number);
            BlockFace image = face.afterTurn(type.mirror());
            faces[number] = trim.contains(face) || trim.contains(image) ? number : image.number();
        }
        return faces;
    }

    private static boolean hasUnknownTrim(BlockType type, String name) {
        boolean isMoulded = false;
        for (String moulding : MOULDINGS) {
            isMoulded |= name.contains(moulding);
        }
        return isMoulded && type.kind() == BlockKind.SHAPE && type.trim().isEmpty();
    }

    /** A reflection undoes itself, so it only ever exchanges pairs. Returns whether that changed anything. */
    private static boolean exchange(byte[] records, int offset, int[] faces) {
        boolean changed = false;
        for (int face = 0; face < faces.length; face++) {
            if (face < faces[face]) {
                byte paint = records[offset + face];
                records[offset + face] = records[offset + faces[face]];
                records[offset + faces[face]] = paint;
                changed |= paint != records[offset + face];
            }
        }
        return changed;
    }

    private Place place(int cell) {
        return tts.blocks().layout().placeOf(cell);
    }
}
