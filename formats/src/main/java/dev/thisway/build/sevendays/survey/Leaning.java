package dev.thisway.build.sevendays.survey;

import static dev.thisway.build.sevendays.catalog.MirrorPlane.X;

import dev.thisway.build.sevendays.catalog.Definitions.Swap;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Size;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes the plane x from a prop that keeps its wall at one side, since x would turn it away from that wall. So too from
 * one that keeps a side on top, which x would turn upside down. Unlike {@link Veto}, it can go by a single prefab.
 */
final class Leaning {
    // Ratios of walls. Copied rooms give many a symmetric prop 4 to 1, so less counts only where its name agrees.
    private static final double WITH_A_NAME = 2.5;
    private static final double ALONE = 6;
    private static final double DESPITE_PAIRS = 20;

    private Leaning() {}

    /** Returns the small props that lost x. */
    static Set<SharedModel> follow(List<SharedModel> models, Hints hints) {
        Set<SharedModel> leaning = new HashSet<>();
        for (SharedModel model : models) {
            if (isSmallPropInX(model)) {
                model.take(weighed(model, hints));
                if (model.mirroring.plane() != X) {
                    leaning.add(model);
                }
            }
            if (leavesItsCorner(model, hints)) {
                model.take(new Mirroring(model.neighbours.walls.diagonal(), Source.LABEL));
            }
            if (isPropInX(model) && model.mirroring.evidence().isKnown() && hasSideAsBackOrTop(model, hints)) {
                model.take(new Mirroring(MirrorPlane.Z, Source.LABEL));
            }
        }
        return leaning;
    }

    /** What replaces a placeholder stands at its walls, and is seldom placed by hand. */
    static void passOn(Set<SharedModel> leaning, List<Swap> swaps, Map<String, SharedModel> modelsByKey) {
        for (Swap swap : swaps) {
            SharedModel before = modelsByKey.get(swap.before());
            SharedModel after = modelsByKey.get(swap.after());
            if (swap.isOfPlaceholder() && before != null && after != null && leaning.contains(before)) {
                boolean isSeenLess = after.neighbours.count() < before.neighbours.count();
                if (isSmallPropInX(after) && isSeenLess && !isPaired(after)) {
                    after.take(new Mirroring(before.mirroring.plane(), Source.LABEL));
                }
            }
        }
    }

    private static boolean isSmallPropInX(SharedModel model) {
        Size size = model.footprint.size();
        return size.x() == 1 && size.z() == 1 && isPropInX(model);
    }

    private static boolean isPropInX(SharedModel model) {
        return model.isProp() && model.twin == model && !model.isStated() && model.mirroring.plane() == X;
    }

    /** One builder's heaps, spun at will, may look like pairs in the diagonal that turns them out of their corner. */
    private static boolean leavesItsCorner(SharedModel model, Hints hints) {
        Walls walls = model.neighbours.walls;
        MirrorPlane other = walls.diagonal() == MirrorPlane.XZ ? MirrorPlane.MINUS_XZ : MirrorPlane.XZ;
        return model.isProp()
                && model.twin == model
                && !model.isStated()
                && model.mirroring.plane() == other
                && walls.areLopsided(Axis.X, WITH_A_NAME)
                && walls.areLopsided(Axis.Z, WITH_A_NAME)
                && hints.fillsCorner(model);
    }

    /** Rows of shelves that all face one way look like pairs, so a few pairs do not outweigh such walls. */
    private static boolean hasSideAsBackOrTop(SharedModel prop, Hints hints) {
        if (prop.wasSurveyed && prop.mirroring.evidence().isSeen()) {
            // An earlier survey saw its walls in far more prefabs than one mod's copied rooms.
            return false;
        }
        Walls walls = prop.neighbours.walls;
        boolean isVouchedFor = isPaired(prop) || prop.keys.stream().anyMatch(hints::hasFront);
        boolean hasBack = walls.areMostlyAtX() && walls.areLopsided(Axis.X, isVouchedFor ? DESPITE_PAIRS : ALONE);
        return hasBack || (prop.neighbours.lieOnOneSide() && !isPaired(prop));
    }

    private static boolean isPaired(SharedModel prop) {
        Evidence evidence = prop.mirroring.evidence();
        return evidence.source() == Source.PAIRS && evidence.count() >= PlaneChoice.SOME_PAIRS;
    }

    private static Mirroring weighed(SharedModel prop, Hints hints) {
        Walls walls = prop.neighbours.walls;
        boolean isLikeliestGuess = prop.mirroring.evidence().isGuess() && prop.pairs.of(X) >= PlaneChoice.SOME_PAIRS;
        if (isLikeliestGuess || !walls.areLopsided(Axis.X, WITH_A_NAME)) {
            return prop.mirroring;
        }
        boolean isInCorner = walls.areLopsided(Axis.Z, WITH_A_NAME);
        MirrorPlane plane = isInCorner ? walls.diagonal() : MirrorPlane.Z;
        if (isInCorner && !isPaired(prop) && walls.areEven() && hints.fillsCorner(prop)) {
            return new Mirroring(plane, new Evidence(Source.NEIGHBOURS, prop.neighbours.count()));
        }
        // An end that also serves in the middle of its row has pairs in x.
        boolean isInDoubt = hints.isPiece(prop)
                || (walls.areLopsided(Axis.X, ALONE)
                        && !isPaired(prop)
                        && prop.keys.stream().noneMatch(hints::hasFront));
        return isInDoubt ? new Mirroring(plane, Source.LABEL) : prop.mirroring;
    }
}
