package dev.thisway.build.sevendays.survey;

import static dev.thisway.build.sevendays.catalog.MirrorPlane.X;
import static dev.thisway.build.sevendays.catalog.MirrorPlane.Z;

import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.cube.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes a guess of a prop's plane where the game's data speak against it, and too few pairs for it. */
final class Doubts {
    private final Definitions definitions;
    private final Hints hints;

    /** The files of models that are known to lie along x, so that their two ends differ. */
    private final Set<String> lengthwise = new HashSet<>();

    /** The files of models whose mirror image is another model. */
    private final Set<String> handed = new HashSet<>();

    private Doubts(Definitions definitions, Hints hints) {
        this.definitions = definitions;
        this.hints = hints;
    }

    static void raise(List<SharedModel> models, Definitions definitions, Hints hints) {
        Doubts doubts = new Doubts(definitions, hints);
        List<SharedModel> props = models.stream().filter(SharedModel::isProp).toList();
        props.forEach(doubts::remember);
        // A round lamp has both planes.
        props.stream().filter(Doubts::isWellPairedInX).map(doubts::fileOf).forEach(doubts.lengthwise::remove);
        for (SharedModel prop : props) {
            if (prop.twin == prop && !prop.isStated()) {
                prop.take(doubts.weighed(prop));
            }
        }
    }

    private static boolean isWellPairedInX(SharedModel prop) {
        return prop.twin == prop && prop.mirroring.plane() == X && prop.pairs.turned(X) >= PlaneChoice.MANY_PAIRS;
    }

    /** One file serves blocks of several sizes and offsets, which are surveyed apart. */
    private void remember(SharedModel prop) {
        if (prop.twin != prop) {
            handed.add(fileOf(prop));
        } else if (prop.mirroring.plane() == Z && prop.mirroring.evidence().isKnown()) {
            lengthwise.add(fileOf(prop));
        }
    }

    private Mirroring weighed(SharedModel prop) {
        Mirroring found = prop.mirroring;
        Evidence evidence = found.evidence();
        if (evidence.isKnown() && !found.plane().mirror().keeps(Direction.POS_Y)) {
            // To turn a prop over does the most harm, and its neighbours hardly show that it may be.
            return prop.pairs.of(found.plane()) >= PlaneChoice.SOME_PAIRS || prop.wasSurveyed
                    ? found
                    : Mirroring.DEFAULT;
        } else if (evidence.source() == Source.PAIRS) {
            boolean reversesFront = found.plane() == Z && prop.keys.stream().anyMatch(hints::hasFront);
            return reversesFront && evidence.count() < PlaneChoice.SOME_PAIRS ? new Mirroring(Z, Source.LABEL) : found;
        } else if (found.plane() != X) {
            // Most vehicles face along z, and a few sightings do not show that one stands across.
            boolean isThin = evidence.isSeen() && evidence.count() < PlaneChoice.SOME && isVehicle(prop);
            return isThin ? new Mirroring(found.plane(), Source.LABEL) : found;
        } else if (lengthwise.contains(fileOf(prop))) {
            return new Mirroring(Z, Source.LABEL);
        }
        boolean isLopsided = handed.contains(fileOf(prop)) || hints.isOffCentre(prop);
        return isLopsided && evidence.isKnown() ? new Mirroring(X, Source.LABEL) : found;
    }

    private boolean isVehicle(SharedModel prop) {
        return fileOf(prop).contains("/vehicles/");
    }

    private String fileOf(SharedModel prop) {
        return definitions.fileOf(prop.keys.get(0));
    }
}
