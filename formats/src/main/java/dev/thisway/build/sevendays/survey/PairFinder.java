package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.survey.Building.Standing;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Builders mirror structures by hand, and so show each block's plane. Two blocks are a pair if they are level and in
 * line across a mirror, and their surroundings are mirror images by name without being symmetric themselves. With
 * rotations A and B, and the world's mirror G, the builder's reflection is B⁻¹·G·A.
 */
final class PairFinder {
    /** Surroundings reach one cell to each side, and two where those are symmetric. */
    private static final int FARTHEST = 2;

    /**
     * Two blocks that mirror each other.
     *
     * @param model the model of the one that comes first
     * @param isTurned whether their rotations differ. If not, the builder may only have repeated the block.
     * @param identity a hash that it shares with its repeats, along a wall or in a copy of the prefab
     */
    record Pair(SharedModel model, Orientation reflection, boolean isTurned, long identity) {}

    private final Building building;
    private final Map<Long, Pair> found = new LinkedHashMap<>();

    private PairFinder(Building building) {
        this.building = building;
    }

    /** Returns the pairs in a building, without their repeats. */
    static Collection<Pair> find(Building building) {
        PairFinder finder = new PairFinder(building);
        finder.search(Axis.X);
        finder.search(Axis.Z);
        return finder.found.values();
    }

    private void search(Axis across) {
        Map<Long, Standing> earlier = new HashMap<>();
        for (Standing block : building.blocks()) {
            if (!block.model().pairs.isEnough() && isCentredOnItsAnchor(block.model())) {
                match(block, across, earlier);
            }
        }
    }

    private static boolean isCentredOnItsAnchor(SharedModel model) {
        Size size = model.footprint.size();
        return size.x() % 2 == 1 && size.z() % 2 == 1;
    }

    private void match(Standing block, Axis across, Map<Long, Standing> earlier) {
        Cell cell = block.cell();
        long line = Building.hash(Building.hash(0, cell.y()), across == Axis.X ? cell.z() : cell.x());
        for (int reach = 1; reach <= FARTHEST; reach++) {
            long own = surroundings(cell, reach, 1, 1);
            long image = surroundings(cell, reach, across == Axis.X ? -1 : 1, across == Axis.Z ? -1 : 1);
            if (own != image) {
                Standing other = earlier.get(Building.hash(line + image, block.model().twin.number));
                if (other != null) {
                    add(other, block, across, own + image);
                }
                earlier.put(Building.hash(line + own, block.model().number), block);
                return;
            }
        }
    }

    private void add(Standing one, Standing other, Axis across, long surroundings) {
        Orientation reflection = one.rotation()
                .then(Orientation.mirror(across))
                .then(other.rotation().inverse());
        long identity = Building.hash(Building.hash(surroundings, one.model().label()), reflection.index());
        boolean isTurned = !one.rotation().equals(other.rotation());
        found.putIfAbsent(identity, new Pair(one.model(), reflection, isTurned, identity));
    }

    /** Returns a hash of the cells around one, in three layers, read with a step of 1 or -1 along x and z. */
    private long surroundings(Cell centre, int reach, int stepX, int stepZ) {
        long hash = reach;
        for (int z = -reach; z <= reach; z++) {
            for (int y = -1; y <= 1; y++) {
                for (int x = -reach; x <= reach; x++) {
                    int label = building.labelAt(centre.x() + stepX * x, centre.y() + y, centre.z() + stepZ * z, false);
                    hash = Building.hash(hash, label);
                }
            }
        }
        return hash;
    }
}
