package dev.thisway.sevendays;

import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;

/**
 * The cells that a block covers: its {@code MultiBlockDim}. Only one of them, the anchor, is stored. The block rises
 * from the anchor and is centred on it in x and z, with the odd cell of an even side on the negative end.
 */
public record MultiBlock(Size size) {
    /** An ordinary block. */
    public static final MultiBlock SINGLE = new MultiBlock(new Size(1, 1, 1));

    public MultiBlock {
        if (size.volume() == 0) {
            throw new IllegalArgumentException("a block covers at least one cell, got " + size);
        }
    }

    /** Returns the cells covered, as offsets from the anchor. */
    public Box footprint(Orientation orientation) {
        return orientation.apply(new Box(new Cell(-(size.x() / 2), 0, -(size.z() / 2)), size));
    }

    /**
     * Returns how far the anchor must move so that the block covers what it would in the wanted orientation. Under a
     * mirror the wanted one is the block's mirror image, and the actual one is the rotation that stands for it.
     */
    public Cell anchorShift(Orientation wanted, Orientation actual) {
        return footprint(wanted).min().minus(footprint(actual).min());
    }
}
