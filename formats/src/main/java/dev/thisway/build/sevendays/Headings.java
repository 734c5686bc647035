package dev.thisway.build.sevendays;

import dev.thisway.build.Place;
import dev.thisway.build.spi.Tally;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the values that world generation reads as quarter turns: a prefab's front, and those of its markers. */
final class Headings {
    static final String MARKERS = "POIMarkerPartRotations";

    /** The game's types of marker, in the order of their numbers. */
    private static final List<String> TYPES = List.of("None", "POISpawn", "RoadExit", "PartSpawn");

    private static final int CLOCKWISE = 1;
    private static final int COUNTER_CLOCKWISE = -1;

    private final PrefabXml xml;
    private final Optional<StreetTile> tile;
    private final TtsHeader header;
    private final Orientation turn;
    private final Tally tally;

    Headings(PrefabXml xml, Optional<StreetTile> tile, TtsHeader header, Orientation turn, Tally tally) {
        this.xml = xml;
        this.tile = tile;
        this.header = header;
        this.turn = turn;
        this.tally = tally;
    }

    /** Turns {@code RotationToFaceNorth}. The game reads a missing one as 0. */
    String front(String text) {
        int before = PrefabXml.quarters(text);
        boolean isLost = tile.isPresent()
                ? Prefab.COMPASS.isTipped(turn)
                : turn.apply(PrefabXml.heading(before)).axis() == Axis.Y;
        if (isLost) {
            tally.add(PrefabCause.GROUND, PrefabXml.FRONT, text.isEmpty() ? 0 : 1, Place.NOWHERE);
            return text;
        } else if (tile.isEmpty()) {
            return turned(text, CLOCKWISE);
        }
        // Alpha 20's tiles all have 2 where later ones have 0. How its generator reads another value is not known.
        boolean isOldAndMoved = header.isBeforeAlpha21() && tile.get().movesRoads(before, turn);
        if (isOldAndMoved || (tile.get() == StreetTile.UNNAMED && Prefab.COMPASS.swapsHands(turn))) {
            tally.add(PrefabCause.ROADS, PrefabXml.FRONT, 1, Place.NOWHERE);
        }
        return respelled(text, tile.get().quartersAfter(before, turn));
    }

    /** Turns the list of the markers' rotations, and fills it up where a missing one is no longer 0. */
    String markers(String text) {
        List<String> starts = xml.list("POIMarkerStart", "#");
        // The game drops a blank type, so that the next one moves up.
        List<String> types = new ArrayList<>(xml.list("POIMarkerType", ","));
        types.removeIf(String::isBlank);
        List<String> rotations = new ArrayList<>(PrefabXml.items(text, ","));
        boolean changed = false;
        for (int i = 0; i < starts.size(); i++) {
            if (i == rotations.size()) {
                rotations.add("0");
            }
            if (!starts.get(i).isBlank()) {
                String type = i < types.size() ? typeNamed(types.get(i).strip()) : "None";
                String after = marker(
                        type,
                        rotations.get(i),
                        Place.of(VectorText.parse(starts.get(i)).toCell()));
                changed |= !rotations.set(i, after).equals(after);
            }
        }
        return changed ? String.join(",", rotations) : text;
    }

    /** The game takes a type in any letter case, or by its number. */
    private static String typeNamed(String text) {
        for (int number = 0; number < TYPES.size(); number++) {
            if (text.equalsIgnoreCase(TYPES.get(number)) || text.equals(Integer.toString(number))) {
                return TYPES.get(number);
            }
        }
        return text;
    }

    /** A part's rotation counts clockwise, and that of a building's plot or a road's exit counts the other way. */
    private String marker(String type, String text, Place place) {
        boolean isPart = type.equals("PartSpawn");
        if (!Prefab.COMPASS.isUpright(turn)) {
            tally.add(PrefabCause.MARKERS, type, 1, place);
        } else if (turn.isMirror() && (isPart || type.equals("POISpawn"))) {
            tally.add(PrefabCause.PARTS, type, 1, place);
        }
        if (!TYPES.contains(type) && !turn.equals(Orientation.IDENTITY)) {
            tally.add(PrefabCause.PROPERTIES, "the rotation of a marker of type " + type, 1, place);
        }
        return TYPES.indexOf(type) > 0 ? turned(text, isPart ? CLOCKWISE : COUNTER_CLOCKWISE) : text;
    }

    /** Turns a count of quarter turns from north. One that would point up or down is kept. */
    private String turned(String text, int sense) {
        Direction after = turn.apply(PrefabXml.heading(sense * PrefabXml.quarters(text)));
        for (int quarters = 0; quarters < 4; quarters++) {
            if (PrefabXml.heading(sense * quarters) == after) {
                return respelled(text, quarters);
            }
        }
        return text;
    }

    private static String respelled(String text, int quarters) {
        return Math.floorMod(PrefabXml.quarters(text), 4) == quarters
                ? text
                : VectorText.respelled(text, Integer.toString(quarters));
    }
}
