package dev.thisway.build.sevendays.catalog;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockFace;
import dev.thisway.sevendays.MultiBlock;
import java.util.Set;

/**
 * What turning needs to know about a block.
 *
 * @param twin the key of its mirror image, or empty if it is its own
 * @param trim the faces whose paint colours a moulding instead of that side
 */
public record BlockType(
        BlockKind kind,
        MultiBlock extent,
        AllowedRotations allowed,
        Mirroring mirroring,
        String twin,
        Set<BlockFace> trim) {
    /** The largest block of the game has 315 cells. */
    private static final int MOST_CELLS = 32 * 32 * 32;

    /** Returns a block of one cell that may take any rotation. */
    public static BlockType of(BlockKind kind) {
        return new BlockType(kind, MultiBlock.SINGLE, AllowedRotations.ALL, Mirroring.DEFAULT, "", Set.of());
    }

    /**
     * Reads a {@code MultiBlockDim}, such as {@code 2,1,3} or {@code 2x1x3}.
     *
     * @throws IllegalArgumentException if it is none
     */
    public static MultiBlock parseExtent(String text) {
        String[] sides = text.replace('x', ',').split(",", -1);
        try {
            if (sides.length == 3) {
                Size size = new Size(side(sides[0]), side(sides[1]), side(sides[2]));
                if (size.volume() > 0 && size.volume() <= MOST_CELLS) {
                    return new MultiBlock(size);
                }
            }
        } catch (IllegalArgumentException notASize) {
            // Reported below, as a wrong count is.
        }
        throw new IllegalArgumentException(
                "expected three sides that make 1 to " + MOST_CELLS + " cells, such as 2,1,3, got '" + text + "'");
    }

    private static int side(String text) {
        return Short.parseShort(text.strip());
    }

    /** Returns the reflection in its own plane. */
    public Orientation mirror() {
        return mirroring.plane().mirror();
    }

    public BlockType with(BlockKind newKind, Mirroring newMirroring) {
        return new BlockType(newKind, extent, allowed, newMirroring, twin, trim);
    }

    public BlockType withExtent(MultiBlock newExtent) {
        return new BlockType(kind, newExtent, allowed, mirroring, twin, trim);
    }

    public BlockType withTwin(String key) {
        return new BlockType(kind, extent, allowed, mirroring, key, trim);
    }
}
