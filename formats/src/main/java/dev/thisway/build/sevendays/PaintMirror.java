package dev.thisway.build.sevendays;

import dev.thisway.build.Place;
import dev.thisway.build.grid.CellRecords;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.spi.Tally;
import dev.thisway.sevendays.BlockFace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Paint is stored for a block's own faces, so it follows a rotation by itself. A mirror exchanges faces. */
final class PaintMirror implements CellRecords.Change {
    private final Tts tts;
    private final BlockTurner turner;
    private final List<Integer> unexchangedTrims = new ArrayList<>();
    private boolean isPacked;

    /** For each state of the palette, the face that each face becomes. */
    private final int[][] images;

    private final BlockType[] types;

    PaintMirror(Tts tts, BlockTurner turner) {
        this.tts = tts;
        this.turner = turner;

        this.images = new int[tts.blocks().palette().size()][];
        this.types = new BlockType[images.length];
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
        for (int cell : unexchangedTrims) {
            int word = tts.blocks().stateAt(cell);
            tally.amend(turner.outcomeOf(word).verdict(), PrefabCause.TRIM, turner.nameOf(word), 1, place(cell));
        }
    }

    /** A reflection undoes itself, so it only ever exchanges pairs of faces. */
    @Override
    public void apply(int cell, byte[] records, int offset) {
        int state = tts.blocks().numberAt(cell);
        if (images[state] == null) {
            types[state] = turner.typeOf(tts.blocks().stateAt(cell));
            images[state] = faceImages(types[state]);
        }
        boolean isExchanged = true;
        for (int face = 0; face < images[state].length; face++) {
            int image = images[state][face];
            if (face < image && records[offset + face] != records[offset + image]) {
                isExchanged &= exchange(records, offset, face, image, types[state].trim());
            }
        }
        if (!isExchanged) {
            unexchangedTrims.add(cell);
        }
    }

    private static int[] faceImages(BlockType type) {
        int[] faces = new int[type.kind().isOriented() ? BlockFace.COUNT : 0];
        for (int number = 0; number < faces.length; number++) {
            faces[number] = BlockFace.of(number).afterTurn(type.mirror()).number();
        }
        return faces;
    }

    /** A moulding keeps its colour, so its paint is never exchanged with that of a side. */
    private static boolean exchange(byte[] records, int offset, int face, int image, Set<BlockFace> trim) {
        if (trim.contains(BlockFace.of(face)) || trim.contains(BlockFace.of(image))) {
            return false;
        }
        byte paint = records[offset + face];
        records[offset + face] = records[offset + image];
        records[offset + image] = paint;
        return true;
    }

    private Place place(int cell) {
        return tts.blocks().layout().placeOf(cell);
    }
}
