package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Place;
import dev.thisway.build.sevendays.xml.XmlText;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Box;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Turns the values in a prefab's XML that are places, extents or directions. Every other byte stays. */
final class PrefabXmlTurn {
    private static final String MARKER_ROTATIONS = "POIMarkerPartRotations";
    private static final String OFFSETS = "IndexedBlockOffsets.";

    private final PrefabXml settings;
    private final Size size;
    private final Orientation turn;
    private final boolean movesUp;
    private final UnaryOperator<Cell> blockDestination;
    private final Tally tally;

    PrefabXmlTurn(PrefabXml settings, Size size, Orientation turn, UnaryOperator<Cell> blockDestination, Tally tally) {
        this.settings = settings;
        this.size = size;
        this.turn = turn;
        this.movesUp = !Prefab.COMPASS.isUpright(turn);
        this.blockDestination = blockDestination;
        this.tally = tally;
    }

    PrefabXml apply() throws BadInputException {
        List<XmlText.Edit> edits = new ArrayList<>();
        for (PrefabXml.Setting setting : settings.all()) {
            if (settings.isOverridden(setting) && !setting.name().startsWith(OFFSETS)) {
                continue;
            }
            try {
                edits.add(XmlText.Edit.of(
                        setting.value(), turned(setting.name(), setting.value().text())));
            } catch (IllegalArgumentException e) {
                throw settings.problem(setting, e);
            }
        }
        // The game reads a missing rotation as 0, which after a turn may be wrong.
        Map<String, String> added = new LinkedHashMap<>();
        if (!settings.has(PrefabXml.FRONT)) {
            added.put(PrefabXml.FRONT, heading("", 1));
        }
        if (!settings.has(MARKER_ROTATIONS)) {
            added.put(MARKER_ROTATIONS, markerRotations(""));
        }
        added.values().removeIf(String::isEmpty);
        return new PrefabXml(settings.edited(edits, added));
    }

    private String turned(String name, String text) {
        if (name.equals(MARKER_ROTATIONS)) {
            return markerRotations(text);
        } else if (name.equals(PrefabXml.FRONT)) {
            return front(text);
        } else if (text.isBlank()) {
            return text;
        } else if (name.startsWith(OFFSETS)) {
            VectorText offset = VectorText.parse(text);
            return offset.with(blockDestination.apply(offset.toCell()));
        } else if (name.endsWith("VolumeStart") || name.equals("POIMarkerStart")) {
            return starts(text, settings.list(name.replace("Start", "Size"), "#"));
        } else if (name.endsWith("VolumeSize") || name.equals("POIMarkerSize")) {
            return extents(text);
        }
        return switch (name) {
            case "PrefabSize" -> prefabSize(VectorText.parse(text));
            case "TraderAreaProtect", "TraderAreaTeleportSize", "StaticSpawner.Size" -> extents(text);
            case "TraderAreaTeleportCenter" -> teleportCentre(name, text);
            case "YOffset", "DistantPOIYOffset" -> groundLevel(name, text);
            default -> text;
        };
    }

    /** The game always saves the size of the blocks here, so another one shows that the files do not belong together. */
    private String prefabSize(VectorText stated) {
        if (!stated.toCell().equals(sides(size))) {
            throw new IllegalArgumentException(
                    "it is not the size of the .tts file, " + size + "; the two files must come from the same save");
        }
        return stated.with(sides(turn.apply(size)));
    }

    private static Cell sides(Size extent) {
        return new Cell(extent.x(), extent.y(), extent.z());
    }

    private String starts(String text, List<String> extents) {
        List<String> starts = new ArrayList<>(PrefabXml.items(text, "#"));
        for (int i = 0; i < starts.size(); i++) {
            if (!starts.get(i).isBlank()) {
                VectorText start = VectorText.parse(starts.get(i));
                boolean hasExtent = i < extents.size() && !extents.get(i).isBlank();
                Size extent = hasExtent ? VectorText.parse(extents.get(i)).toSize() : new Size(1, 1, 1);
                starts.set(
                        i,
                        start.with(turn.applyWithin(size, new Box(start.toCell(), extent))
                                .min()));
            }
        }
        return String.join("#", starts);
    }

    private String extents(String text) {
        List<String> extents = new ArrayList<>();
        for (String extent : PrefabXml.items(text, "#")) {
            extents.add(extent.isBlank() ? extent : VectorText.parse(extent).permuted(turn));
        }
        return String.join("#", extents);
    }

    private String front(String text) {
        if (turn.apply(PrefabXml.heading(PrefabXml.quarters(text))).axis() == Axis.Y) {
            tally.add(PrefabCause.GROUND, PrefabXml.FRONT, 1, Place.NOWHERE);
        }
        return heading(text, 1);
    }

    /**
     * Turns a count of quarter turns from north. One that would point up or down is kept.
     *
     * @param sense 1 if it counts clockwise, else -1
     */
    private String heading(String text, int sense) {
        Direction before = PrefabXml.heading(sense * PrefabXml.quarters(text));
        if (turn.keeps(before)) {
            return text;
        }
        for (int quarters = 0; quarters < 4; quarters++) {
            if (PrefabXml.heading(sense * quarters) == turn.apply(before)) {
                return VectorText.respelled(text, Integer.toString(quarters));
            }
        }
        return text;
    }

    private String markerRotations(String text) {
        List<String> starts = settings.list("POIMarkerStart", "#");
        List<String> types = settings.list("POIMarkerType", ",");
        List<String> rotations = new ArrayList<>(PrefabXml.items(text, ","));
        boolean changed = false;
        for (int i = 0; i < starts.size(); i++) {
            if (i == rotations.size()) {
                rotations.add("0");
            }
            if (!starts.get(i).isBlank()) {
                String type = i < types.size() && !types.get(i).isBlank()
                        ? types.get(i).strip()
                        : "None";
                String before = rotations.get(i);
                rotations.set(
                        i,
                        markerRotation(
                                type, before, Place.named("(" + starts.get(i).strip() + ")")));
                changed |= !rotations.get(i).equals(before);
            }
        }
        return changed ? String.join(",", rotations) : text;
    }

    /** A part's rotation counts clockwise, and that of a building's plot or a road's exit counts the other way. */
    private String markerRotation(String type, String text, Place place) {
        boolean isPart = type.equalsIgnoreCase("PartSpawn");
        boolean isPlot = type.equalsIgnoreCase("POISpawn");
        if (movesUp) {
            tally.add(PrefabCause.MARKERS, type, 1, place);
        } else if (turn.isMirror() && (isPart || isPlot)) {
            tally.add(PrefabCause.PARTS, type, 1, place);
        }
        if (isPart || isPlot || type.equalsIgnoreCase("RoadExit")) {
            return heading(text, isPart ? 1 : -1);
        }
        if (!type.equalsIgnoreCase("None") && !turn.equals(Orientation.IDENTITY)) {
            tally.add(PrefabCause.PROPERTIES, "the rotation of a marker of type " + type, 1, place);
        }
        return text;
    }

    /** Whatever its origin, an offset that is zero along each axis that moves stays as it is. */
    private String teleportCentre(String name, String text) {
        VectorText offset = VectorText.parse(text);
        boolean isUnchanged = !movesUp;
        for (Axis axis : Axis.values()) {
            isUnchanged &= turn.keeps(axis.positive()) || offset.isZero(axis);
        }
        tally.add(PrefabCause.PROPERTIES, name, isUnchanged ? 0 : 1, Place.NOWHERE);
        return text;
    }

    private String groundLevel(String name, String text) {
        tally.add(PrefabCause.GROUND, name, movesUp && !VectorText.isZero(text) ? 1 : 0, Place.NOWHERE);
        return text;
    }
}
