package dev.thisway.build.sevendays.survey;

import static dev.thisway.build.sevendays.catalog.MirrorPlane.X;

import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.cube.Direction;
import java.util.Optional;

/**
 * Weighs what was seen of one model. The thresholds come from hiding most sightings of well-used models, and counting
 * how often the rest still gave the plane of their pairs.
 */
final class PlaneChoice {
    static final int FEW_PAIRS = 3;
    static final int SOME_PAIRS = 5;
    static final int MANY_PAIRS = 10;

    private static final int FEW_PREFABS = 3;

    // Numbers of neighbourhoods.
    static final int VERY_FEW = 3;
    private static final int FEW = 4;
    static final int SOME = 9;
    private static final int MANY = 25;

    // Differences in the likeness of neighbours.
    private static final double TIE = 0.03;
    private static final double LEAD = 0.05;
    private static final double WIDE_LEAD = 0.08;
    static final double CLEAR_LEAD = 0.15;

    private final Sightings seen;
    private final Mirroring hint;

    private PlaneChoice(Sightings seen, Mirroring hint) {
        this.seen = seen;
        this.hint = seen.isPossible(hint.plane()) ? hint : Mirroring.DEFAULT;
    }

    static Mirroring choose(SharedModel model, Hints hints) {
        PlaneChoice choice = new PlaneChoice(new Sightings(model), hints.of(model));
        Mirroring best = model.isProp() ? choice.forProp() : choice.forShape();
        if (!model.isProp() && hints.isNamedAsDiagonal(model) && isSquare(best)) {
            return choice.doubtedHint();
        }
        if (choice.isOneBuildersHabit(best, model.isProp())) {
            return choice.asGuess(best.plane());
        }
        boolean isThin = model.isProp() && hints.isPiece(model) && choice.isThinForPiece(best);
        return isThin ? choice.asGuess(best.plane()) : best;
    }

    /** A floor of diagonal stripes is symmetric by the names of its tiles, so it seems to show x and z. */
    private static boolean isSquare(Mirroring best) {
        return best.evidence().isSeen() && (best.plane() == X || best.plane() == MirrorPlane.Z);
    }

    /**
     * A few prefabs may use a model in one way only, however often. With no hint, only a wall at a prop's back then
     * shows its plane. A plane that turns it over needs the most, since a thin floor has air above and below alike.
     */
    private boolean isOneBuildersHabit(Mirroring best, boolean isProp) {
        return best.evidence().source() == Source.NEIGHBOURS
                && seen.prefabs() < (best.plane().mirror().keeps(Direction.POS_Y) ? FEW_PREFABS : SOME)
                && !(hasHint() && best.plane() == hint.plane())
                && !(isProp && seen.showABack(best.plane()));
    }

    /** Most pieces are not symmetric in x, so it is not enough that nothing speaks against it. */
    private boolean isThinForPiece(Mirroring best) {
        return best.plane() == X
                && best.evidence().isSeen()
                && seen.pairsOf(X) < SOME_PAIRS
                && (seen.neighbourhoods() < VERY_FEW || !seen.leads(X, LEAD));
    }

    /** A wrong plane that turns a block over does the most harm, so a guess takes one only from the hint. */
    private Mirroring asGuess(MirrorPlane plane) {
        return plane != hint.plane() && plane.mirror().keeps(Direction.POS_Y)
                ? new Mirroring(plane, Source.LABEL)
                : doubtedHint();
    }

    private Mirroring doubtedHint() {
        return hint.evidence().isKnown() ? new Mirroring(hint.plane(), Source.LABEL) : hint;
    }

    /** A shape fills its cell, so how it meets its neighbours shows its form. */
    private Mirroring forShape() {
        MirrorPlane paired = seen.mostWidelyPaired();
        int pairs = seen.pairsOf(paired);
        boolean isMajority =
                pairs >= FEW_PAIRS && 2 * pairs > seen.allPairs() && seen.leadOf(paired) >= -2 * CLEAR_LEAD;
        int fewestPairs = !hasHint() ? 2 : paired == hint.plane() ? 1 : FEW_PAIRS;
        boolean isShown = pairs >= MANY_PAIRS || isMajority || (pairs >= fewestPairs && seen.leads(paired, -LEAD));
        if (isShown && !mayBeRepeats(paired)) {
            // Of two right planes x is the better, since it leaves the grain of paint as the game's editor does.
            return seen.byPairs(4 * seen.pairsOf(X) >= 3 * pairs && seen.leads(X, -LEAD) ? X : paired);
        } else if (hasHint() && isConfirmed(hint.plane())) {
            return seen.byNeighbours(hint.plane());
        } else if (hint.evidence().isKnown() && !seen.speakAgainst(hint.plane())) {
            return hint;
        } else if (!hasHint() && clearlyLeads(seen.likeliest())) {
            return seen.byNeighbours(seen.likeliest());
        } else if (!hasHint() && seen.neighbourhoods() >= SOME && !seen.leads(seen.likeliest(), 0)) {
            return new Mirroring(X, new Evidence(Source.NONE, seen.neighbourhoods()));
        }
        return seen.leads(seen.likeliest(), LEAD) ? asGuess(seen.likeliest()) : doubtedHint();
    }

    /** Two blocks of a row have one rotation, and look like a pair whatever their form. */
    private boolean mayBeRepeats(MirrorPlane plane) {
        return seen.pairsOf(plane) < SOME_PAIRS
                && seen.turnedPairsOf(plane) == 0
                && !(hasHint() && plane == hint.plane())
                && !(seen.prefabs() >= FEW_PREFABS && seen.leads(plane, -TIE));
    }

    private boolean isConfirmed(MirrorPlane plane) {
        return clearlyLeads(plane)
                || (seen.facesFitOnly(plane) && !seen.speakAgainst(plane))
                || (seen.neighbourhoods() >= SOME && seen.areAllButSame(plane) && seen.leads(plane, -TIE));
    }

    private boolean clearlyLeads(MirrorPlane plane) {
        return seen.neighbourhoods() >= SOME && seen.leads(plane, CLEAR_LEAD);
    }

    /**
     * A prop's neighbours show where its wall is, but not where it looks: a car at a kerb seems symmetric from front to
     * back. So only many pairs overrule a hint, and x, which nine props in ten have, stands unless it clearly fails.
     */
    private Mirroring forProp() {
        MirrorPlane expected = hint.plane();
        MirrorPlane paired = seen.mostPaired();
        int pairs = seen.pairsOf(paired);
        boolean isOutvoted = 4 * seen.pairsOf(expected) < pairs;
        if (isOutvoted && pairs >= (seen.leads(paired, 0) ? SOME_PAIRS : MANY_PAIRS)) {
            return seen.byPairs(paired);
        } else if (!isOutvoted && seen.pairsOf(expected) >= FEW_PAIRS) {
            return seen.byPairs(expected);
        } else if (pairs > FEW_PAIRS && !hint.evidence().isKnown()) {
            // Builders favour another plane, so the neighbours cannot vouch for this one.
            return hasHint() ? hint : inAnotherPlane().orElse(hint);
        } else if (seen.leads(expected, hasHint() || seen.neighbourhoods() >= FEW ? -LEAD : TIE / 3)) {
            return seen.byNeighbours(expected);
        } else if (hint.evidence().isKnown()) {
            return isOutvoted && seen.leads(paired, LEAD) ? new Mirroring(paired, Source.LABEL) : hint;
        }
        if (clearlyLeads(X)) {
            return seen.byNeighbours(X);
        }
        return hasHint()
                ? standingFree().orElse(hint)
                : inAnotherPlane().or(this::standingFree).orElse(hint);
    }

    /** A prop with its wall at its side, or a piece of a row, shows itself by how badly x fits. */
    private Optional<Mirroring> inAnotherPlane() {
        MirrorPlane paired = seen.mostPaired();
        int pairs = seen.pairsOf(paired);
        if (4 * seen.pairsOf(X) < pairs && seen.leads(paired, pairs >= FEW_PAIRS ? 0 : CLEAR_LEAD)) {
            return Optional.of(seen.byPairs(paired));
        }
        boolean failsInX = -seen.leadOf(X) >= needed(WIDE_LEAD, CLEAR_LEAD, 2 * CLEAR_LEAD);
        return failsInX && seen.leads(seen.likeliest(), 0)
                ? Optional.of(seen.byNeighbours(seen.likeliest()))
                : Optional.empty();
    }

    /** Clutter has other neighbours each time, so they are little alike in any plane. But it has no wall at its side. */
    private Optional<Mirroring> standingFree() {
        boolean isFree =
                seen.neighbourhoods() >= VERY_FEW && seen.hasNoSideWall() && seen.leadOf(X) >= -CLEAR_LEAD - LEAD;
        MirrorPlane rival = seen.likeliest();
        boolean isInARow = seen.neighbourhoods() >= MANY && seen.areAllButSame(rival) && seen.leadOf(X) < -LEAD;
        return isFree && !isInARow && hint.plane() == X ? Optional.of(seen.byNeighbours(X)) : Optional.empty();
    }

    private boolean hasHint() {
        return hint.evidence().source() != Source.DEFAULT;
    }

    /** Picks the lead that a plane other than x needs, by how many neighbourhoods were seen. */
    private double needed(double withMany, double withSome, double withFew) {
        int count = seen.neighbourhoods();
        if (count < FEW) {
            return Double.POSITIVE_INFINITY;
        }
        return count >= MANY ? withMany : count >= SOME ? withSome : withFew;
    }
}
