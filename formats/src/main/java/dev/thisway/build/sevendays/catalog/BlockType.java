package dev.thisway.build.sevendays.catalog;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockFace;
import dev.thisway.sevendays.MultiBlock;
import java.util.Optional;
import java.util.Set;

/**
 * What turning needs to know about a block.
 *
 * @param plane the mirror that maps it onto itself or its sibling, if that can be told
 * @param sibling the name of its mirror image, or empty if it is its own
 * @param trim the faces whose paint colours a moulding instead of that side, if that is known
 */
public record BlockType(
        BlockKind kind,
        MultiBlock extent,
        AllowedRotations allowed,
        Optional<MirrorPlane> plane,
        String sibling,
        Optional<Set<BlockFace>> trim) {
    /** The largest block of the game has 315 cells. */
    private static final int MOST_CELLS = 32 * 32 * 32;

    /** Returns a block of one cell that may take any rotation. */
    public static BlockType of(BlockKind kind) {
        return new BlockType(kind, MultiBlock.SINGLE, AllowedRotations.ALL, Optional.empty(), "", Optional.empty());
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

    /** Returns its own mirror, or the game's default where that cannot be told. */
    public Orientation mirror() {
        return plane.orElse(MirrorPlane.X).mirror();
    }

    public BlockType withPlane(BlockKind newKind, Optional<MirrorPlane> newPlane) {
        return new BlockType(newKind, extent, allowed, newPlane, sibling, trim);
    }

    public BlockType withExtent(MultiBlock newExtent) {
        return new BlockType(kind, newExtent, allowed, plane, sibling, trim);
    }

    public BlockType withSibling(String name) {
        return new BlockType(kind, extent, allowed, plane, name, trim);
    }
}
