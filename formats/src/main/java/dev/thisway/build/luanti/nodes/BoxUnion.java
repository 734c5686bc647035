package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A union of boxes, in fine cells about a node's centre. Two that are cut up differently still compare as equal. */
record BoxUnion(List<Box> boxes) implements Figure {
    /** Rounds away the last digits of sixteenths and thirds that were typed as decimals. */
    static final int PER_NODE = 4096;

    /** How far the sides of a bounding box may differ and still count as one outline. */
    private static final int OUTLINE_SLACK = PER_NODE / 8;

    @Override
    public boolean mapsOnto(Figure other, Orientation turn) {
        if (!(other instanceof BoxUnion that)) {
            return false;
        }
        List<Box> turned = boxes.stream().map(turn::apply).toList();
        return covers(turned, that.boxes) && covers(that.boxes, turned);
    }

    /** Returns the orientations that keep the bounding box, give or take a little. */
    Symmetry roughSymmetry() {
        return Symmetry.where(turn -> Stream.of(Direction.values())
                .allMatch(side -> Math.abs(reach(side) - reach(turn.apply(side))) <= OUTLINE_SLACK));
    }

    /** Returns whether it takes up the middle of another node. */
    boolean spansNodes() {
        return Stream.of(Direction.values()).anyMatch(side -> reach(side) > PER_NODE);
    }

    private int reach(Direction side) {
        return boxes.stream()
                .mapToInt(box -> side.sign() * (side.sign() > 0 ? box.max() : box.min()).along(side.axis()))
                .max()
                .orElse(0);
    }

    private static boolean covers(List<Box> cover, List<Box> boxes) {
        for (Box box : boxes) {
            List<Box> left = cover.contains(box) ? List.of() : List.of(box);
            for (Box cut : cover) {
                left = left.stream()
                        .flatMap(piece -> minus(piece, cut).stream())
                        .toList();
            }
            if (!left.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private static List<Box> minus(Box box, Box cut) {
        for (Axis axis : Axis.values()) {
            if (box.min().along(axis) > cut.max().along(axis)
                    || box.max().along(axis) < cut.min().along(axis)) {
                return List.of(box);
            }
        }
        List<Box> pieces = new ArrayList<>();
        Cell low = box.min();
        Cell high = box.max();
        for (Axis axis : Axis.values()) {
            int from = cut.min().along(axis);
            int to = cut.max().along(axis);
            if (low.along(axis) < from) {
                pieces.add(Box.spanning(low, with(high, axis, from - 1)));
                low = with(low, axis, from);
            }
            if (high.along(axis) > to) {
                pieces.add(Box.spanning(with(low, axis, to + 1), high));
                high = with(high, axis, to);
            }
        }
        return pieces;
    }

    private static Cell with(Cell cell, Axis axis, int value) {
        return new Cell(
                axis == Axis.X ? value : cell.x(),
                axis == Axis.Y ? value : cell.y(),
                axis == Axis.Z ? value : cell.z());
    }
}
