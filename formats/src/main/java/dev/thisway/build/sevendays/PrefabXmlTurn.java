package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Place;
import dev.thisway.build.sevendays.xml.XmlText;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns the values in a prefab's XML that are places, extents or directions. Every other byte stays. */
final class PrefabXmlTurn {
    private static final String OFFSETS = "IndexedBlockOffsets.";

    /** Names another prefab, whose distant mesh stands in for this one's. */
    private static final String BORROWED_MESH = "DistantPOIOverride";

    private final PrefabXml xml;
    private final Size size;
    private final Orientation turn;
    private final UnaryOperator<Cell> blockDestination;
    private final Headings headings;
    private final Tally tally;

    PrefabXmlTurn(PrefabXml xml, Optional<StreetTile> tile, TtsHeader header, TtsTurn blocks, Tally tally) {
        this.xml = xml;
        this.size = blocks.sizeBefore();
        this.turn = blocks.turn();
        this.blockDestination = blocks::blockDestination;
        this.headings = new Headings(xml, tile, header, turn, tally);
        this.tally = tally;
    }

    PrefabXml apply() throws BadInputException {
        List<XmlText.Edit> edits = new ArrayList<>();
        for (PrefabXml.Setting setting : xml.all()) {
            if (setting.name().equals(BORROWED_MESH) && !turn.equals(Orientation.IDENTITY)) {
                edits.add(xml.removalOf(setting));
                tally.note(BORROWED_MESH + " is left out, since that mesh shows the old orientation");
            } else if (!xml.isOverridden(setting) || setting.name().startsWith(OFFSETS)) {
                edits.add(editOf(setting));
            }
        }
        // The game reads a missing rotation as 0, which after a turn may be wrong.
        Map<String, String> added = new LinkedHashMap<>();
        if (!xml.has(PrefabXml.FRONT)) {
            added.put(PrefabXml.FRONT, headings.front(""));
        }
        if (!xml.has(Headings.MARKERS)) {
            added.put(Headings.MARKERS, headings.markers(""));
        }
        added.values().removeIf(String::isEmpty);
        return new PrefabXml(xml.edited(edits, added));
    }

    private XmlText.Edit editOf(PrefabXml.Setting setting) throws BadInputException {
        try {
            return XmlText.Edit.of(
                    setting.value(), turned(setting.name(), setting.value().text()));
        } catch (IllegalArgumentException e) {
            throw xml.problem(setting, e);
        }
    }

    private String turned(String name, String text) {
        if (name.equals(Headings.MARKERS)) {
            return headings.markers(text);
        } else if (name.equals(PrefabXml.FRONT)) {
            return headings.front(text);
        } else if (text.isBlank()) {
            return text;
        } else if (name.startsWith(OFFSETS)) {
            VectorText offset = VectorText.parse(text);
            return offset.with(blockDestination.apply(offset.toCell()));
        }
        return switch (name) {
            case "SleeperVolumeStart",
                    "TriggerVolumeStart",
                    "TeleportVolumeStart",
                    "InfoVolumeStart",
                    "WallVolumeStart",
                    "POIMarkerStart" -> starts(text, xml.list(name.replace("Start", "Size"), "#"));
            case "SleeperVolumeSize",
                    "TriggerVolumeSize",
                    "TeleportVolumeSize",
                    "InfoVolumeSize",
                    "WallVolumeSize",
                    "POIMarkerSize" -> extents(text);
            case "TraderAreaProtect", "StaticSpawner.Size" -> extents(text);
            // Mods switch the teleport off with a word, such as False, which has no sides to exchange.
            case "TraderAreaTeleportSize" -> text.contains(",") ? extents(text) : kept(name, text);
            case "PrefabSize" -> prefabSize(VectorText.parse(text));
            case "YOffset", "DistantPOIYOffset" -> groundLevel(name, text);
            // The game has given this up for the teleport volumes, and its editor only copies it along.
            case "TraderAreaTeleportCenter" -> text;
            default -> kept(name, text);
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
                Cell extent = hasExtent ? VectorText.parse(extents.get(i)).toCell() : new Cell(1, 1, 1);
                starts.set(i, start.with(startAfter(start.toCell(), extent)));
            }
        }
        return String.join("#", starts);
    }

    /**
     * The game loads a volume with a negative extent, and finds no cell in it. It keeps its sign, since a positive one
     * would wake sleepers that never spawned.
     */
    private Cell startAfter(Cell start, Cell extent) {
        Cell first = turn.applyWithin(size, start);
        Cell last = turn.applyWithin(size, start.plus(extent).minus(new Cell(1, 1, 1)));
        Cell senses = turn.apply(new Cell(1, 1, 1));
        return new Cell(
                senses.x() > 0 ? first.x() : last.x(),
                senses.y() > 0 ? first.y() : last.y(),
                senses.z() > 0 ? first.z() : last.z());
    }

    private String extents(String text) {
        List<String> extents = new ArrayList<>();
        for (String extent : PrefabXml.items(text, "#")) {
            extents.add(extent.isBlank() ? extent : VectorText.parse(extent).permuted(turn));
        }
        return String.join("#", extents);
    }

    private String groundLevel(String name, String text) {
        boolean isLost = !Prefab.COMPASS.isUpright(turn) && !VectorText.isZero(text);
        tally.add(PrefabCause.GROUND, name, isLost ? 1 : 0, Place.NOWHERE);
        return text;
    }

    private String kept(String name, String text) {
        if (!turn.equals(Orientation.IDENTITY) && !PlainProperties.contains(name, text)) {
            tally.add(PrefabCause.PROPERTIES, name, 1, Place.NOWHERE);
        }
        return text;
    }
}
