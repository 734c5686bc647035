package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.build.sevendays.survey.Faces.Feature;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What the prefabs show about each plane that one model may have. */
final class Sightings {
    /** Neighbours that are less alike than this speak for no plane. */
    private static final double ALIKE = 0.6;

    private static final double ALL_BUT_SAME = 0.9;

    /** In standard deviations of the prefabs' votes. */
    private static final double BALANCED = 1.5;

    private final PairCounts pairs;
    private final Map<MirrorPlane, Double> likeness = new EnumMap<>(MirrorPlane.class);
    private final Faces faces;
    private final int prefabs;
    private final boolean hasTwin;
    private final int neighbourhoods;
    private final boolean hasNoSideWall;

    Sightings(SharedModel model) {
        this.pairs = model.pairs;
        this.faces = model.neighbours.faces;
        this.prefabs = Math.min(faces.prefabs(), model.twin.neighbours.faces.prefabs());
        this.hasTwin = model.twin != model;
        this.hasNoSideWall = model.neighbours.hasNoSideWall();
        this.neighbourhoods = Math.min(model.neighbours.count(), model.twin.neighbours.count());
        for (MirrorPlane plane : model.possiblePlanes()) {
            likeness.put(plane, model.neighbours.likeness(plane, model.twin.neighbours));
        }
    }

    boolean isPossible(MirrorPlane plane) {
        return likeness.containsKey(plane);
    }

    int pairsOf(MirrorPlane plane) {
        return pairs.of(plane);
    }

    int turnedPairsOf(MirrorPlane plane) {
        return pairs.turned(plane);
    }

    int prefabs() {
        return prefabs;
    }

    /** Returns whether most have a block at a side that a plane keeps, and none has one opposite. */
    boolean showABack(MirrorPlane plane) {
        return Stream.of(Direction.values())
                .filter(side -> side.axis() != Axis.Y && plane.mirror().keeps(side))
                .anyMatch(side -> faces.count(Feature.BLOCK, side.opposite()) == 0
                        && faces.count(Feature.BLOCK, side) >= Math.max(PlaneChoice.VERY_FEW, neighbourhoods / 2));
    }

    /** Returns whether blocks meet the faces that a plane exchanges evenly, and more so than in any other plane. */
    boolean facesFitOnly(MirrorPlane plane) {
        double own = faces.imbalance(Feature.BLOCK, plane);
        return !hasTwin
                && own <= BALANCED
                && prefabs >= PlaneChoice.SOME
                && likeness.keySet().stream()
                        .allMatch(other -> other == plane || faces.imbalance(Feature.BLOCK, other) > own);
    }

    int allPairs() {
        return pairs.total();
    }

    int neighbourhoods() {
        return neighbourhoods;
    }

    boolean hasNoSideWall() {
        return hasNoSideWall;
    }

    MirrorPlane mostPaired() {
        return best(pairs::of);
    }

    /** As {@link #mostPaired}, but one prefab's slip yields to a plane that several show, and the neighbours favour. */
    MirrorPlane mostWidelyPaired() {
        MirrorPlane most = mostPaired();
        MirrorPlane widest = best(pairs::prefabsWith);
        boolean isOutvoted = pairs.prefabsWith(most) == 1
                && pairs.prefabsWith(widest) > 1
                && pairsOf(widest) >= PlaneChoice.SOME_PAIRS
                && likenessOf(widest) > likenessOf(most);
        return isOutvoted ? widest : most;
    }

    /** Returns the plane in which the neighbours are most alike. */
    MirrorPlane likeliest() {
        return best(this::likenessOf);
    }

    /** A tie goes to x, which every model may have. */
    private MirrorPlane best(ToDoubleFunction<MirrorPlane> score) {
        MirrorPlane best = MirrorPlane.X;
        for (MirrorPlane plane : likeness.keySet()) {
            best = score.applyAsDouble(plane) > score.applyAsDouble(best) ? plane : best;
        }
        return best;
    }

    /** Returns whether pairs favour another plane, or enough neighbours clearly do. */
    boolean speakAgainst(MirrorPlane plane) {
        return pairsOf(mostPaired()) > 1 + 2 * pairsOf(plane)
                || (neighbourhoods >= PlaneChoice.VERY_FEW && leadOf(plane) <= -PlaneChoice.CLEAR_LEAD);
    }

    /** Returns whether the neighbours are all but the same on both sides of a plane. */
    boolean areAllButSame(MirrorPlane plane) {
        return likenessOf(plane) >= ALL_BUT_SAME;
    }

    /** Returns whether the neighbours are alike in a plane, and by at least a margin more than in any other. */
    boolean leads(MirrorPlane plane, double margin) {
        return likenessOf(plane) >= ALIKE && leadOf(plane) >= margin;
    }

    /** Returns how much more alike they are than in any other plane. It is negative for all but the likeliest. */
    double leadOf(MirrorPlane plane) {
        double rival = 0;
        for (MirrorPlane other : likeness.keySet()) {
            rival = other == plane ? rival : Math.max(rival, likenessOf(other));
        }
        return likenessOf(plane) - rival;
    }

    private double likenessOf(MirrorPlane plane) {
        return likeness.getOrDefault(plane, 0.0);
    }

    Mirroring byPairs(MirrorPlane plane) {
        return new Mirroring(plane, new Evidence(Evidence.Source.PAIRS, pairsOf(plane)));
    }

    Mirroring byNeighbours(MirrorPlane plane) {
        return new Mirroring(plane, new Evidence(Evidence.Source.NEIGHBOURS, neighbourhoods));
    }
}
