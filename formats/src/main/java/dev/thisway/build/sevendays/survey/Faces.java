package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.survey.Building.Standing;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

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

    /** One prefab's counts, by feature and face. */
    private static final class Counts {
        private final Map<Feature, int[]> byFeature = new EnumMap<>(Feature.class);

        int[] of(Feature feature) {
            return byFeature.computeIfAbsent(feature, added -> new int[ALL.size()]);
        }
    }

    private final List<Counts> prefabs = new ArrayList<>();

    private boolean isInNewPrefab = true;

    void startPrefab() {
        isInNewPrefab = true;
    }

    /** Looks beside the block's footprint, in line with its anchor. */
    void add(Building building, Standing block) {
        if (isInNewPrefab) {
            prefabs.add(new Counts());
            isInNewPrefab = false;
        }
        Counts counts = prefabs.get(prefabs.size() - 1);
        for (Direction face : ALL) {
            Cell cell = block.cell().plus(block.rotation().apply(beside(block.model().footprint, face)));
            int at = face.index();
            counts.of(Feature.WALL)[at] += building.isWall(cell.x(), cell.y(), cell.z()) ? 1 : 0;
            counts.of(Feature.BLOCK)[at] += building.labelAt(cell.x(), cell.y(), cell.z(), false) != 0 ? 1 : 0;
            counts.of(Feature.TOP)[at] += block.rotation().apply(face) == Direction.POS_Y ? 1 : 0;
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
                .mapToInt(counts -> counts.of(feature)[face.index()])
                .sum();
    }

    Vote vote(Feature feature, Direction face, Direction other) {
        int more = 0;
        int fewer = 0;
        for (Counts counts : prefabs) {
            int excess = counts.of(feature)[face.index()] - counts.of(feature)[other.index()];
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
