package dev.thisway.build.sevendays;

import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.BlockRotation;
import java.util.ArrayList;
import java.util.List;

/** The geometry of blocks that cover several cells, including those that stand at 45 degrees. */
final class MultiBlocks {
    private MultiBlocks() {}

    static boolean isOne(BlockType type) {
        return type.kind().isOriented() && type.extent().size().volume() > 1;
    }

    /** Returns how far the anchor of a mirrored block must move, given its new rotation. */
    static Cell anchorShift(BlockType type, BlockRotation after) {
        return apply(after, ownShift(type));
    }

    /** Returns whether the shift falls between cells. */
    static boolean isOffset(BlockType type, BlockRotation rotation) {
        return rotation.isDiagonal()
                && (ownShift(type).x() != 0 || ownShift(type).z() != 0);
    }

    /** Returns the shift in the block's own axes. */
    private static Cell ownShift(BlockType type) {
        return type.extent().anchorShift(type.mirror(), Orientation.IDENTITY);
    }

    /** Returns the cells that a block covers, as offsets from its anchor. */
    static List<Cell> footprint(BlockType type, BlockRotation rotation) {
        Box box = type.extent().footprint(Orientation.IDENTITY);
        Grid grid = new Grid(box.size(), Grid.Order.XYZ);
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < grid.cellCount(); i++) {
            cells.add(apply(rotation, box.min().plus(grid.cellAt(i))));
        }
        return cells;
    }

    /** Turns an offset, to the nearest cell. */
    private static Cell apply(BlockRotation rotation, Cell offset) {
        Cell square = rotation.squarePart().apply(offset);
        return rotation.isDiagonal()
                ? new Cell(shortened(square.x() + square.z()), square.y(), shortened(square.z() - square.x()))
                : square;
    }

    private static int shortened(int diagonal) {
        return (int) Math.round(diagonal / Math.sqrt(2));
    }
}
