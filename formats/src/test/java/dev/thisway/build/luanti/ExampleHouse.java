package dev.thisway.build.luanti;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Makes {@code examples/house.mts}: a hut with a hipped roof, an off-centre door, a bed and torches. */
final class ExampleHouse {
    private static final Size SIZE = new Size(9, 8, 7);
    private static final int EAVES = 4;

    private static final Map<Cell, Node> FITTINGS = Map.of(
            new Cell(3, 0, 0), new Node("stairs:stair_cobble", 0),
            new Cell(3, 1, 1), new Node("doors:door_wood_a", 0),
            new Cell(3, 2, 1), new Node("doors:hidden", 0),
            new Cell(4, 2, 0), new Node("default:torch_wall", 4),
            new Cell(5, 2, 1), new Node("xpanes:pane_flat", 0),
            new Cell(7, 2, 3), new Node("xpanes:pane_flat", 1),
            new Cell(5, 1, 4), new Node("beds:bed_bottom", 1),
            new Cell(6, 1, 4), new Node("beds:bed_top", 1),
            new Cell(2, 1, 4), new Node("default:chest", 3),
            new Cell(2, 2, 3), new Node("default:torch_wall", 3));

    private ExampleHouse() {}

    public static void main(String[] args) throws IOException {
        build().turn(Moves.NONE).overwrite(Path.of(args[0]));
    }

    static LuantiBuild build() {
        return LuantiBuild.of(SIZE, cell -> FITTINGS.getOrDefault(cell, cell.y() < EAVES ? walls(cell) : roof(cell)));
    }

    private static Node walls(Cell cell) {
        int inX = inset(cell.x(), SIZE.x());
        int inZ = inset(cell.z(), SIZE.z());
        int ring = Math.min(inX, inZ);
        if (ring >= 1 && cell.y() == 0) {
            return new Node("default:cobble", 0);
        }
        return new Node(ring != 1 ? "air" : inX == inZ ? "default:tree" : "default:wood", 0);
    }

    private static Node roof(Cell cell) {
        int inX = inset(cell.x(), SIZE.x());
        int inZ = inset(cell.z(), SIZE.z());
        int course = cell.y() - EAVES;
        boolean west = cell.x() == inX;
        boolean south = cell.z() == inZ;
        if (Math.min(inX, inZ) != course) {
            return new Node(course == 0 && Math.min(inX, inZ) == 1 ? "default:wood" : "air", 0);
        } else if (cell.y() == SIZE.y() - 1) {
            return new Node("stairs:slab_brick", 0);
        } else if (inX == inZ) {
            return new Node("stairs:stair_outer_brick", south ? (west ? 1 : 0) : (west ? 2 : 3));
        }
        return new Node("stairs:stair_brick", inZ == course ? (south ? 0 : 2) : (west ? 1 : 3));
    }

    private static int inset(int coordinate, int size) {
        return Math.min(coordinate, size - 1 - coordinate);
    }
}
