package dev.thisway.build.luanti.nodes;

import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.cube.Symmetry;
import java.util.List;
import java.util.Set;

/** Something about a node that can be turned and compared. */
interface Figure {
    /** Returns whether this, turned about the node's centre, is the other. */
    boolean mapsOnto(Figure other, Orientation turn);

    default Symmetry symmetry() {
        return Symmetry.where(turn -> mapsOnto(this, turn));
    }

    /** A mesh's vertices, in 256ths of a node. */
    record Vertices(Set<Cell> points) implements Figure {
        static final int PER_NODE = 256;

        /** Returns each vertex as a speck, which is enough to measure how far the mesh reaches. */
        BoxUnion specks() {
            int scale = BoxUnion.PER_NODE / PER_NODE;
            return new BoxUnion(points.stream()
                    .map(p -> new Box(new Cell(scale * p.x(), scale * p.y(), scale * p.z()), new Size(1, 1, 1)))
                    .toList());
        }

        @Override
        public boolean mapsOnto(Figure other, Orientation turn) {
            return other instanceof Vertices that
                    && points.size() == that.points.size()
                    && points.stream().allMatch(point -> that.points.contains(turn.apply(point)));
        }
    }

    /** The texture of each face, in the engine's order. How a texture lies on its face is not looked at. */
    record Faces(List<String> tiles) implements Figure {
        private static final List<Direction> ORDER = List.of(
                Direction.POS_Y, Direction.NEG_Y, Direction.POS_X, Direction.NEG_X, Direction.POS_Z, Direction.NEG_Z);

        public Faces {
            tiles = tiles.stream()
                    .map(t -> t.replaceAll("\\^\\[transform\\w+", ""))
                    .toList();
        }

        @Override
        public boolean mapsOnto(Figure other, Orientation turn) {
            return other instanceof Faces that
                    && ORDER.stream().allMatch(face -> on(face).equals(that.on(turn.apply(face))));
        }

        /** A short list repeats its last tile. */
        private String on(Direction face) {
            return tiles.isEmpty() ? "" : tiles.get(Math.min(ORDER.indexOf(face), tiles.size() - 1));
        }
    }
}
