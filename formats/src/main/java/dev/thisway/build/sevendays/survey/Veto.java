package dev.thisway.build.sevendays.survey;

import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.build.sevendays.survey.Faces.Feature;
import dev.thisway.build.sevendays.survey.Faces.Vote;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The last word on a prop's plane, whatever its evidence. The other rules give x the benefit of the doubt, and rows of
 * one model look like pairs. But no true plane takes a model from the wall or the top that builders agree on.
 */
final class Veto {
    /** Six prefabs to none. */
    private static final double DEVIATIONS = 2.4;

    /** Nine to none, against a front or five pairs. */
    private static final double DEVIATIONS_IF_VOUCHED_FOR = 3;

    /** Builders' habits give a symmetric prop up to 4 to 1. */
    private static final int RATIO = 5;

    private static final List<Direction> SIDES =
            Stream.of(Direction.values()).filter(face -> face.axis() != Axis.Y).toList();

    private final SharedModel prop;
    private final Faces faces;
    private final Hints hints;

    Veto(SharedModel prop, Hints hints) {
        this.prop = prop;
        this.faces = prop.neighbours.faces;
        this.hints = hints;
    }

    /** Returns the props whose plane was struck. */
    static Set<SharedModel> apply(List<SharedModel> models, Hints hints) {
        Set<SharedModel> struck = new HashSet<>();
        for (SharedModel model : models) {
            Veto veto = new Veto(model, hints);
            // An earlier survey saw it in far more prefabs than one mod's.
            boolean isSettled = model.isStated()
                    || (model.wasSurveyed && model.mirroring.evidence().isSeen());
            if (!isSettled && model.mirroring.evidence().isKnown() && veto.strikes(model.mirroring.plane())) {
                model.take(veto.replacement());
                struck.add(model);
            }
        }
        return struck;
    }

    /** Returns whether a plane would take the prop from its wall, or turn it over. */
    boolean strikes(MirrorPlane plane) {
        if (!prop.isProp() || prop.twin != prop || hints.isSpun(prop)) {
            return false;
        }
        boolean isVouchedFor = prop.pairs.of(plane) >= PlaneChoice.SOME_PAIRS
                || (plane == MirrorPlane.X && prop.keys.stream().anyMatch(hints::hasFront));
        for (Direction side : SIDES) {
            Direction image = plane.mirror().apply(side);
            Vote walls = faces.vote(Feature.WALL, side, image);
            if (isClear(walls, isVouchedFor) && !(isVouchedFor && keepsABack(plane, faces.count(Feature.WALL, side)))) {
                return true;
            }
            // Furniture that is knocked over lies on either side. A model that is made flat has its top there.
            Vote tops = faces.vote(Feature.TOP, side, image);
            if (!isVouchedFor && isClear(tops, false) && 4 * tops.more() >= faces.prefabs()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isClear(Vote vote, boolean isVouchedFor) {
        return vote.more() >= RATIO * vote.fewer()
                && vote.deviations() >= (isVouchedFor ? DEVIATIONS_IF_VOUCHED_FOR : DEVIATIONS);
    }

    /** A second wall is only the corner in which builders like to put it. */
    private boolean keepsABack(MirrorPlane plane, int walls) {
        return SIDES.stream()
                .anyMatch(side -> plane.mirror().keeps(side) && faces.count(Feature.WALL, side) >= 2 * walls);
    }

    /** Turned pairs may settle another plane. Else the plane is a guess: that of most pairs, or of the walls. */
    private Mirroring replacement() {
        MirrorPlane struck = prop.mirroring.plane();
        PairCounts pairs = prop.pairs;
        List<MirrorPlane> others = prop.possiblePlanes().stream()
                .filter(plane -> plane.mirror().keeps(Direction.POS_Y) && plane != struck)
                .toList();
        for (MirrorPlane plane : others) {
            if (pairs.turned(plane) >= Math.max(PlaneChoice.SOME_PAIRS, 2 * pairs.turned(struck)) && !strikes(plane)) {
                return new Mirroring(plane, new Evidence(Source.PAIRS, pairs.of(plane)));
            }
        }
        boolean isLikeliest = pairs.of(struck) >= PlaneChoice.FEW_PAIRS
                && others.stream().allMatch(plane -> pairs.of(plane) < pairs.of(struck));
        MirrorPlane fitting =
                others.stream().min(Comparator.comparingDouble(this::imbalance)).orElse(struck);
        return new Mirroring(isLikeliest ? struck : fitting, Source.LABEL);
    }

    private double imbalance(MirrorPlane plane) {
        return Math.max(faces.imbalance(Feature.WALL, plane), faces.imbalance(Feature.TOP, plane));
    }
}
