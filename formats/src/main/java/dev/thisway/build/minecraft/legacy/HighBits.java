package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.grid.Layout;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.cube.Orientation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The four bits by which a {@code .schematic} has ids above 255. The tag {@code AddBlocks} packs two cells in a byte, in
 * an order that depends on the writer, and Schematica's older {@code Add} spends a byte on each.
 *
 * @param isKnown whether the order could be told
 */
record HighBits(boolean isLowFirst, boolean isKnown) {
    static final String PACKED = "AddBlocks";
    static final String SPREAD = "Add";

    /** Most files have no such bits. */
    static final HighBits NONE = new HighBits(true, true);

    /** The wrong order puts the bits on the neighbouring cell, which makes up ids. The writer's own tags are a second sign. */
    static HighBits of(Compound root, byte[] lowBits) {
        if (!(root.get(PACKED) instanceof byte[] packed) || Arrays.equals(packed, new byte[packed.length])) {
            return NONE;
        }
        int surplusIfLowFirst = new HighBits(true, true).countIds(packed, lowBits)
                - new HighBits(false, true).countIds(packed, lowBits);
        int sign = root.has("SchematicaMapping") ? 1 : root.has("WEOriginX") ? -1 : 0;
        int votes = Integer.signum(surplusIfLowFirst) + sign;
        return new HighBits(votes == 0 ? sign <= 0 : votes < 0, votes != 0);
    }

    private int countIds(byte[] packed, byte[] lowBits) {
        BitSet ids = new BitSet();
        for (int index = 0; index < lowBits.length; index++) {
            ids.set(at(packed, index) << Byte.SIZE | Byte.toUnsignedInt(lowBits[index]));
        }
        return ids.cardinality();
    }

    private int shiftOf(int index) {
        return (index % 2 == 0) == isLowFirst ? 0 : 4;
    }

    /** WorldEdit reads an array that is too short as ending in zeros. */
    private int at(byte[] packed, int index) {
        return index / 2 < packed.length ? packed[index / 2] >> shiftOf(index) & 0xF : 0;
    }

    /** Returns a byte for each cell, or null if the file has no such bits. */
    byte @Nullable [] unpack(Compound root, int cells) {
        if (!(root.get(PACKED) instanceof byte[] packed)) {
            return root.has(SPREAD) ? Schematic.cellArray(root, SPREAD, cells) : null;
        }
        byte[] bits = new byte[cells];
        for (int index = 0; index < cells; index++) {
            bits[index] = (byte) at(packed, index);
        }
        return bits;
    }

    /** Moves the bits with their cells. A packed array keeps its length, unless that is too short. */
    Compound moved(Compound root, Layout layout, Orientation turn) {
        int cells = layout.cellCount();
        Compound moved =
                root.update(SPREAD, byte[].class, old -> layout.move(Schematic.cellArray(root, SPREAD, cells), turn));
        return moved.update(PACKED, byte[].class, old -> {
            byte[] bits = layout.move(Objects.requireNonNull(unpack(root, cells)), turn);
            byte[] packed = new byte[Math.max(old.length, (cells + 1) / 2)];
            for (int index = 0; index < cells; index++) {
                packed[index / 2] |= (byte) (bits[index] << shiftOf(index));
            }
            return packed;
        });
    }
}
