package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.survey.Building.Standing;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * What meets each of a model's six faces. Each prefab has one vote between two faces, since a builder repeats a room,
 * and its hundred lamps show no more than its first.
 */
final class Faces {
    private static final List<Direction> ALL = List.of(Direction.values());

    enum Feature {
        /** A plain cube or terrain. */
        WALL,
        /** Any block but a prop. */
        BLOCK,
        /** The sky: the face is on top. */
        TOP
    }

    /** How many prefabs have a feature more often at one face than at another, and how many less often. */
    record Vote(int more, int fewer) {
        /** Returns the excess in standard deviations of an even choice. */
        double deviations() {
            return more == fewer ? 0 : (more - fewer) / Math.sqrt(more + fewer);
        }
    }

    /** For each prefab, the counts by feature and face. */
    private final List<int[][]> prefabs = new ArrayList<>();

    private boolean isInNewPrefab = true;

    void startPrefab() {
        isInNewPrefab = true;
    }

    /** Looks beside the block's footprint, in line with its anchor. */
    void add(Building building, Standing block) {
        if (isInNewPrefab) {
            prefabs.add(new int[Feature.values().length][ALL.size()]);
            isInNewPrefab = false;
        }
        int[][] counts = prefabs.get(prefabs.size() - 1);
        for (Direction face : ALL) {
            Cell cell = block.cell().plus(block.rotation().apply(beside(block.model().footprint, face)));
            int at = face.ordinal();
            counts[Feature.WALL.ordinal()][at] += building.isWall(cell.x(), cell.y(), cell.z()) ? 1 : 0;
            counts[Feature.BLOCK.ordinal()][at] += building.labelAt(cell.x(), cell.y(), cell.z(), false) != 0 ? 1 : 0;
            counts[Feature.TOP.ordinal()][at] += block.rotation().apply(face) == Direction.POS_Y ? 1 : 0;
        }
    }

    private static Cell beside(Box box, Direction face) {
        Axis axis = face.axis();
        int at = box.min().along(axis) + (face.sign() < 0 ? -1 : box.size().along(axis));
        return new Cell(axis == Axis.X ? at : 0, axis == Axis.Y ? at : 0, axis == Axis.Z ? at : 0);
    }

    /** Returns how many prefabs show the model in surroundings that no earlier one had. */
    int prefabs() {
        return prefabs.size();
    }

    int count(Feature feature, Direction face) {
        return prefabs.stream()
                .mapToInt(counts -> counts[feature.ordinal()][face.ordinal()])
                .sum();
    }

    Vote vote(Feature feature, Direction face, Direction other) {
        int more = 0;
        int fewer = 0;
        for (int[][] counts : prefabs) {
            int excess = counts[feature.ordinal()][face.ordinal()] - counts[feature.ordinal()][other.ordinal()];
            more += excess > 0 ? 1 : 0;
            fewer += excess < 0 ? 1 : 0;
        }
        return new Vote(more, fewer);
    }

    /** Returns the clearest vote between two faces that a plane exchanges, in standard deviations. */
    double imbalance(Feature feature, MirrorPlane plane) {
        return ALL.stream()
                .mapToDouble(
                        face -> vote(feature, face, plane.mirror().apply(face)).deviations())
                .max()
                .orElse(0);
    }
}
