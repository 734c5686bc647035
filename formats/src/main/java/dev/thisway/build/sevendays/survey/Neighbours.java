package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.survey.Building.Standing;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Grid;
import dev.thisway.cube.Size;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What stands on each of a model's 26 sides, edges and corners, in its own axes. A lamp has its wall on one side, and a
 * ramp has other ramps to its left and right alike. A true plane maps these counts onto those of the model's twin.
 */
final class Neighbours {
    /** One prefab must not outweigh the others. */
    private static final int MOST_FROM_A_PREFAB = 24;

    private static final int MOST = 400;

    /** A prop's walls differ from builder to builder, so its faces are counted for longer. */
    private static final int MOST_FOR_FACES = 4000;

    private static final Grid AROUND = new Grid(new Size(3, 3, 3), Grid.Order.XYZ);
    private static final Cell MIDDLE = new Cell(1, 1, 1);
    private static final int SIDES = AROUND.cellCount();

    private static final int LEFT = AROUND.indexOf(new Cell(0, 1, 1));
    private static final int RIGHT = AROUND.indexOf(new Cell(2, 1, 1));

    /** By the number of axes along which a neighbour is off the middle: one at a face tells most. */
    private static final int[] WEIGHTS = {0, 4, 2, 1};

    /** Hashes of the neighbourhoods, each of which counts once. */
    private final Set<Long> seen = new HashSet<>();

    /** A key is a neighbour's label times {@link #SIDES}, plus its side. */
    private final Map<Integer, Integer> counts = new HashMap<>();

    /** How many more have something at their right than at their left. */
    private int lopsided;

    final Walls walls = new Walls();
    final Faces faces = new Faces();

    private int tipped;

    /** How many have their own east on top, less those that have their west there. */
    private int eastOnTop;

    private int beforeThisPrefab;

    /** Returns how many different neighbourhoods were seen. */
    int count() {
        return Math.min(MOST, seen.size());
    }

    boolean isOftenTipped() {
        return 5 * tipped > count();
    }

    /** Returns whether most lie on the same side, as a model does that is made flat and is tipped onto a wall. */
    boolean lieOnOneSide() {
        return count() >= PlaneChoice.SOME && 2 * Math.abs(eastOnTop) > count();
    }

    /** Returns whether its left and its right are about equally often free, so that neither is meant for a wall. */
    boolean hasNoSideWall() {
        return 5 * Math.abs(lopsided) <= count();
    }

    void startPrefab() {
        beforeThisPrefab = seen.size();
        faces.startPrefab();
    }

    void add(Building building, Standing block) {
        int most = block.model().isProp() ? MOST_FOR_FACES : MOST;
        if (seen.size() >= Math.min(most, beforeThisPrefab + MOST_FROM_A_PREFAB)) {
            return;
        }
        int[] labels = new int[SIDES];
        long hash = 0;
        for (int side = 0; side < SIDES; side++) {
            labels[side] = labelBeside(building, block, offsetOf(side));
            hash = Building.hash(hash, labels[side]);
        }
        if (!seen.add(hash)) {
            return;
        }
        faces.add(building, block);
        if (seen.size() <= MOST) {
            lopsided += Integer.signum(labels[RIGHT]) - Integer.signum(labels[LEFT]);
            walls.add(building, block);
            tipped += block.rotation().keeps(Direction.POS_Y) ? 0 : 1;
            eastOnTop += block.rotation().apply(new Cell(1, 0, 0)).y();
            for (int side = 0; side < SIDES; side++) {
                if (labels[side] != 0) {
                    counts.merge(labels[side] * SIDES + side, 1, Integer::sum);
                }
            }
        }
    }

    /** An even side has two middle cells. The larger label stands for both, whichever way round they are. */
    private static int labelBeside(Building building, Standing block, Cell offset) {
        SharedModel model = block.model();
        int label = 0;
        for (int end = 0; end < 4; end++) {
            Cell own = new Cell(
                    beside(model.footprint, Axis.X, offset.x(), end % 2),
                    model.isProp() && offset.y() == 0 ? 0 : beside(model.footprint, Axis.Y, offset.y(), 0),
                    beside(model.footprint, Axis.Z, offset.z(), end / 2));
            Cell cell = block.cell().plus(block.rotation().apply(own));
            label = Math.max(label, building.labelAt(cell.x(), cell.y(), cell.z(), model.isProp()));
        }
        return label;
    }

    /** Returns the coordinate just below a box, just above it, or of its lower or upper middle cell. */
    private static int beside(Box box, Axis axis, int sign, int upper) {
        int length = box.size().along(axis);
        return box.min().along(axis) + (sign < 0 ? -1 : sign > 0 ? length : (length - 1 + upper) / 2);
    }

    private static Cell offsetOf(int side) {
        return AROUND.cellAt(side).minus(MIDDLE);
    }

    /** Returns how alike these, once mirrored, are to a twin's: their Bhattacharyya coefficient, from 0 to 1. */
    double likeness(MirrorPlane plane, Neighbours twin) {
        double shared = 0;
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
            int side = entry.getKey() % SIDES;
            int image = AROUND.indexOf(plane.mirror().apply(offsetOf(side)).plus(MIDDLE));
            int twinCount = twin.counts.getOrDefault(entry.getKey() - side + image, 0);
            shared += weightOf(side) * Math.sqrt((double) entry.getValue() * twinCount);
        }
        return shared == 0 ? 0 : shared / Math.sqrt(weightedTotal() * twin.weightedTotal());
    }

    private double weightedTotal() {
        double total = 0;
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
            total += weightOf(entry.getKey() % SIDES) * entry.getValue();
        }
        return total;
    }

    private static int weightOf(int side) {
        Cell offset = offsetOf(side);
        return WEIGHTS[Math.abs(offset.x()) + Math.abs(offset.y()) + Math.abs(offset.z())];
    }
}
