package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.cube.Symmetry;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A mesh's vertices, in 256ths of a node. */
record MeshVertices(Set<Cell> points) implements Figure {
    static final int PER_NODE = 256;

    /** Vertices in the same or neighbouring sixteenths of a node are close. */
    private static final double CLOSE = PER_NODE / 16.0;

    /** A handle or a knob on one side leaves this share of a model's vertices close to their images. */
    private static final double MOST = 0.9;

    /** Returns each vertex as a speck, which is enough to measure how far the mesh reaches. */
    BoxUnion specks() {
        int scale = BoxUnion.PER_NODE / PER_NODE;
        return new BoxUnion(points.stream()
                .map(p -> new Box(new Cell(scale * p.x(), scale * p.y(), scale * p.z()), new Size(1, 1, 1)))
                .toList());
    }

    /** Returns the corners of boxes. */
    static MeshVertices cornersOf(BoxUnion union) {
        int scale = BoxUnion.PER_NODE / PER_NODE;
        Set<Cell> corners = new HashSet<>();
        for (Box box : union.boxes()) {
            for (int i = 0; i < 8; i++) {
                corners.add(new Cell(
                        (i % 2 == 0 ? box.min() : box.max()).x() / scale,
                        (i / 2 % 2 == 0 ? box.min() : box.max()).y() / scale,
                        (i / 4 == 0 ? box.min() : box.max()).z() / scale));
            }
        }
        return new MeshVertices(corners);
    }

    List<Cell> sorted() {
        return points.stream()
                .sorted(Comparator.comparingInt(Cell::y)
                        .thenComparingInt(Cell::x)
                        .thenComparingInt(Cell::z))
                .toList();
    }

    int width(Axis axis) {
        return range(axis).getMax() - range(axis).getMin();
    }

    /** Returns whether it reaches all six faces of its node, and no further. */
    boolean fillsNode() {
        return Stream.of(Axis.values()).allMatch(axis -> width(axis) == PER_NODE && middle(axis) == 0);
    }

    int middle(Axis axis) {
        return range(axis).getMin() + width(axis) / 2;
    }

    private IntSummaryStatistics range(Axis axis) {
        return points.stream().mapToInt(point -> point.along(axis)).summaryStatistics();
    }

    @Override
    public boolean mapsOnto(Figure other, Orientation turn) {
        return other instanceof MeshVertices that
                && points.size() == that.points.size()
                && points.stream().allMatch(point -> that.points.contains(turn.apply(point)));
    }

    /** Returns the upright orientations that keep the model but for its details. */
    Symmetry roughSymmetry() {
        return roughSymmetry(Symmetry.UPRIGHT);
    }

    /** Returns those of some orientations that keep the model but for its details. */
    Symmetry roughSymmetry(Symmetry among) {
        Set<Cell> coarse = new HashSet<>();
        for (Cell point : points) {
            coarse.add(new Cell(coarse(point.x()), coarse(point.y()), coarse(point.z())));
        }
        Set<Cell> close = new HashSet<>();
        for (Cell cell : coarse) {
            for (int i = 0; i < 27; i++) {
                close.add(cell.plus(new Cell(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1)));
            }
        }
        return Symmetry.where(turn -> among.contains(turn)
                && coarse.stream().map(turn::apply).filter(close::contains).count() >= MOST * coarse.size());
    }

    private static int coarse(int coordinate) {
        return (int) Math.rint(coordinate / CLOSE);
    }
}
