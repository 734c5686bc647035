package dev.thisway.build.luanti;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Y;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.luanti.nodes.LuantiCause;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the places where a rail forks to both sides. A cart goes left there, in a mirrored build as in the original. */
final class RailJunctions {
    private static final List<Direction> AROUND = List.of(POS_Z, POS_X, NEG_Z, NEG_X);

    private final Set<Cell> rails = new HashSet<>();

    private RailJunctions() {}

    static void report(Blocks<Node> nodes, NodeTurner turner, Tally tally) {
        // Tipped rails are reported wherever they lie.
        if (!turner.turn.isMirror() || !turner.turn.keeps(POS_Y)) {
            return;
        }
        int[] indexes = nodes.indexesOf(node -> turner.catalog.find(node.name()).stream()
                .anyMatch(version -> version.kind().traits().forksLeft()));
        RailJunctions junctions = new RailJunctions();
        for (int index : indexes) {
            junctions.rails.add(nodes.layout().cellAt(index));
        }
        for (int index : indexes) {
            if (junctions.forksAt(nodes.layout().cellAt(index))) {
                Node node = nodes.stateAt(index);
                tally.amend(
                        turner.turn(node).verdict(),
                        LuantiCause.RAILS.cause(),
                        node.name(),
                        1,
                        nodes.layout().placeOf(index));
            }
        }
    }

    private boolean forksAt(Cell cell) {
        for (int heading = 0; heading < AROUND.size(); heading++) {
            if (!runsOnto(beside(cell, heading))
                    && runsOnto(beside(cell, heading + 2))
                    && turnsOnto(beside(cell, heading + 1))
                    && turnsOnto(beside(cell, heading + 3))) {
                return true;
            }
        }
        return false;
    }

    private static Cell beside(Cell cell, int heading) {
        return cell.plus(AROUND.get(heading % AROUND.size()).toCell());
    }

    /** A cart climbs only straight ahead. */
    private boolean runsOnto(Cell cell) {
        return turnsOnto(cell) || rails.contains(cell.plus(POS_Y.toCell()));
    }

    private boolean turnsOnto(Cell cell) {
        return rails.contains(cell) || rails.contains(cell.plus(NEG_Y.toCell()));
    }
}
