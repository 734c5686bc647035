package dev.thisway.build.sevendays.survey;

import static dev.thisway.build.sevendays.catalog.MirrorPlane.X;

import dev.thisway.build.sevendays.catalog.Definitions;
import dev.thisway.build.sevendays.catalog.Evidence.Source;
import dev.thisway.build.sevendays.catalog.MirrorPlane;
import dev.thisway.build.sevendays.catalog.Mirroring;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Size;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What the game's data and a model's name say of its plane, before any prefab is looked at. */
final class Hints {
    /** The rules of placement that turn a model's z axis towards the player or the wall. */
    private static final Set<String> ALONG_Z =
            Set.of("TowardsPlacer", "TowardsPlacerInverted", "Door", "DrawBridge", "Spotlight", "Torch");

    /** The game's water data are right about these planes. About the others they often mislead. */
    private static final Set<MirrorPlane> SHOWN_BY_WATER = Set.of(X, MirrorPlane.XZ, MirrorPlane.MINUS_XZ);

    /** Water data that fit more planes than this say nothing. */
    private static final int FEW_PLANES = 3;

    private static final double HALF_A_CELL = 0.5;

    private final Definitions definitions;
    private final NameLabels labels = new NameLabels();

    Hints(Definitions definitions) {
        this.definitions = definitions;
    }

    Mirroring of(SharedModel model) {
        String key = model.keys.get(0);
        if (!model.isProp()) {
            return forShape(key, model.twin != model);
        } else if (liesAlongX(model)) {
            return new Mirroring(MirrorPlane.Z, Source.LABEL);
        } else if (isPiece(model)) {
            return labelled(diagonalOf(key).or(() -> labels.planeOf(key)));
        } else if (definitions.hasNoFront(key)
                || definitions.property(key, "Class").equals("Sleeper")) {
            return new Mirroring(X, Source.FRONT);
        } else if (hasFront(key)) {
            return new Mirroring(X, standsAlone(model) ? Source.FRONT : Source.LABEL);
        }
        // Models that face along z inherit the sideways rule too, as exit signs do from a porch light.
        return definitions.property(key, "Place").equals("TowardsPlacer90")
                ? new Mirroring(MirrorPlane.Z, Source.LABEL)
                : labelled(labels.planeOf(key));
    }

    /** Water data cannot show that a shape has a plane. They show which, once a twin or a label says that it has. */
    private Mirroring forShape(String key, boolean hasTwin) {
        List<MirrorPlane> fitting = WaterClues.planesOf(definitions, key);
        Optional<MirrorPlane> label = labels.planeOf(key);
        Optional<MirrorPlane> only = fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
        Optional<MirrorPlane> claimed = hasTwin ? label.or(() -> only).or(() -> Optional.of(X)) : label;
        return claimed.filter(plane ->
                        SHOWN_BY_WATER.contains(plane) && fitting.contains(plane) && fitting.size() <= FEW_PLANES)
                .map(plane -> new Mirroring(plane, Source.WATER))
                .orElseGet(() -> labelled(label.or(() -> only)));
    }

    /** An excavator inherits the {@code Place} of a bus, but stands across it. The plane x would swap its ends. */
    private boolean liesAlongX(SharedModel model) {
        Size size = model.footprint.size();
        return size.x() > size.z() && model.keys.stream().anyMatch(labels::isLong);
    }

    /** Mods copy {@code Place} from the game's blocks, but their models come from many makers and face any way. */
    boolean hasFront(String key) {
        return ALONG_Z.contains(definitions.property(key, "Place")) && !isFromMod(key);
    }

    /** Returns whether the game spins a model at random, so that any upright plane serves. */
    boolean isSpun(SharedModel model) {
        return definitions.hasNoFront(model.keys.get(0));
    }

    private boolean isFromMod(String key) {
        return !definitions.modBundleOf(key).isEmpty();
    }

    /**
     * Returns whether a model is a door, a container or larger than a cell. Others are often pieces of a row, such as
     * the edge of a shop window, which have a front and yet are not alike to its left and right.
     */
    private boolean standsAlone(SharedModel model) {
        String key = model.keys.get(0);
        return model.footprint.size().volume() > 1
                || definitions.property(key, "Place").equals("Door")
                || !definitions.property(key, "LootList").isEmpty();
    }

    /**
     * Returns whether a prop is named as a corner, an end or a slant, or may be shifted to one side of its cell. Most
     * shifts only centre a model, which enough sightings show.
     */
    boolean isPiece(SharedModel model) {
        boolean isShifted = model.footprint.size().x() == 1 && shiftOf(model.keys.get(0), Axis.X) != 0;
        return (isShifted && model.neighbours.count() < PlaneChoice.SOME)
                || model.keys.stream().anyMatch(labels::isPiece);
    }

    boolean isNamedAsDiagonal(SharedModel model) {
        return labels.planeOf(model.keys.get(0))
                .filter(EditorMirror.DIAGONALS::contains)
                .isPresent();
    }

    /** Returns whether a prop is named as one that stands in the corner of a room or of a stack. */
    boolean fillsCorner(SharedModel model) {
        return model.keys.stream().anyMatch(labels::isCorner);
    }

    /**
     * Returns whether a prop's origin is so far to one side that its middle may not be that of its cells. Half a cell
     * only centres one of even width or with bounds of its own, and a door's origin is its hinge.
     */
    boolean isOffCentre(SharedModel model) {
        String key = model.keys.get(0);
        if (definitions.hasNoFront(key) || definitions.property(key, "Place").equals("Door")) {
            return false;
        }
        double shift = Math.abs(shiftOf(key, Axis.X));
        boolean mayCentre = model.footprint.size().x() % 2 == 0
                || !definitions.property(key, "OversizedBounds").isEmpty();
        return mayCentre ? shift > HALF_A_CELL : shift >= HALF_A_CELL;
    }

    /** Returns the diagonal along which a model is pushed into a corner of its cell. */
    private Optional<MirrorPlane> diagonalOf(String key) {
        double x = shiftOf(key, Axis.X);
        double z = shiftOf(key, Axis.Z);
        boolean isInCorner = x != 0 && Math.abs(x) == Math.abs(z) && Math.abs(x) < HALF_A_CELL;
        return isInCorner ? Optional.of(x == z ? MirrorPlane.XZ : MirrorPlane.MINUS_XZ) : Optional.empty();
    }

    double shiftOf(String key, Axis axis) {
        String[] offset = definitions.property(key, "ModelOffset").split(",", -1);
        return offset.length > axis.index() ? WaterClues.number(offset[axis.index()]) : 0;
    }

    /** Returns whether a shape's outline mirrors and its detail does not. */
    boolean isDetailed(SharedModel model, String key) {
        return !model.isProp() && (labels.isDetailed(key) || labels.isDetailed(model.keys.get(0)));
    }

    /**
     * Returns what the models of one series share: their folder, the first word of their file, and their rule of
     * placement. Of shapes, only letters and the like form series. A mod's bundle is none, whatever it holds.
     */
    Optional<String> seriesOf(SharedModel model) {
        String key = model.keys.get(0);
        String path = definitions.property(key, "Model").replace("@:", "");
        int file = path.lastIndexOf('/') + 1;
        String firstWord = path.substring(file).split("(?<=.)[^a-z]", 2)[0];
        boolean mayHaveOne = model.isProp() || (isDetailed(model, key) && hasFront(key));
        return mayHaveOne && !firstWord.isEmpty() && !isFromMod(key)
                ? Optional.of((path.substring(0, file) + firstWord + " " + definitions.property(key, "Place"))
                        .toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    private static Mirroring labelled(Optional<MirrorPlane> plane) {
        return plane.map(found -> new Mirroring(found, Source.LABEL)).orElse(Mirroring.DEFAULT);
    }
}
