package dev.thisway.build.sevendays;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.sevendays.BlockRotation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The kinds of street tile. World generation turns a tile clockwise by its {@code RotationToFaceNorth}, where it turns
 * any other prefab counter-clockwise, and then expects its roads on the edges that its kind has.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists and orientations are immutable.
enum StreetTile {
    STRAIGHT(Orientation.mirror(Axis.X), POS_Z, NEG_Z),
    T(Orientation.mirror(Axis.Z), POS_Z, POS_X, NEG_Z),
    INTERSECTION(Orientation.mirror(Axis.X), POS_Z, POS_X, NEG_Z, NEG_X),
    CAP(Orientation.mirror(Axis.X), NEG_Z),
    CORNER(Orientation.mirrorExchanging(POS_X, NEG_Z), POS_X, NEG_Z),
    /** A tile whose name does not tell its kind. Its mirror is a guess. */
    UNNAMED(Orientation.mirror(Axis.X));

    private static final String PREFIX = "rwg_tile_";

    /** Those of the game's {@code rwgmixer.xml}. */
    private static final Set<String> DISTRICTS = Set.of(
            "commercial",
            "countryresidential",
            "countrytown",
            "downtown",
            "gateway",
            "industrial",
            "oldwest",
            "residential",
            "rural");

    /** Maps the roads onto themselves. */
    private final Orientation ownMirror;

    private final List<Direction> roads;

    StreetTile(Orientation ownMirror, Direction... roads) {
        this.ownMirror = ownMirror;
        this.roads = List.of(roads);
    }

    /** Returns the kind of a prefab, if it is a tile. A name is such as {@code rwg_tile_rural_corner_02}. */
    static Optional<StreetTile> of(String prefabName, PrefabXml xml) {
        String name = prefabName.toLowerCase(Locale.ROOT);
        boolean isTile = false;
        for (String tag : xml.list("Tags", ",")) {
            isTile |= tag.strip().equalsIgnoreCase("streettile");
        }
        if (name.startsWith(PREFIX)) {
            return Optional.of(
                    kindAfterPrefix(List.of(name.substring(PREFIX.length()).split("_", -1))));
        }
        return isTile ? Optional.of(kindNamedIn(name)) : Optional.empty();
    }

    /** The generator takes any name that starts with a district and a kind, or with a kind alone. */
    private static StreetTile kindAfterPrefix(List<String> words) {
        if (words.size() > 1 && DISTRICTS.contains(words.get(0))) {
            return kindThatStarts(words.get(1));
        }
        if (kindNamedIn(words.get(0)) != UNNAMED) {
            return kindThatStarts(words.get(0));
        }
        // A mod's district may be any number of words, so "old_town_corner" may be a t or a corner.
        for (int i = 1; i < words.size(); i++) {
            StreetTile kind = kindThatStarts(words.get(i));
            if (kind != UNNAMED) {
                StreetTile named = kindNamedIn(String.join("_", words));
                return named == UNNAMED || named == kind ? kind : UNNAMED;
            }
        }
        return kindThatStarts(words.get(0));
    }

    private static StreetTile kindThatStarts(String word) {
        for (StreetTile kind : values()) {
            if (word.startsWith(kind.name().toLowerCase(Locale.ROOT))) {
                return kind;
            }
        }
        return UNNAMED;
    }

    private static StreetTile kindNamedIn(String name) {
        for (String word : name.split("[^a-z]+", -1)) {
            for (StreetTile kind : values()) {
                if (kind != UNNAMED && kind.name().equalsIgnoreCase(word)) {
                    return kind;
                }
            }
        }
        return UNNAMED;
    }

    /** Returns the edges of the file by which the roads leave. */
    List<Direction> roads(int quarters) {
        return roads.stream().map(inFile(quarters)::apply).toList();
    }

    /** Returns whether a level turn may change the edges of the file by which the roads leave. */
    boolean movesRoads(int quarters, Orientation turn) {
        if (this == UNNAMED) {
            return quartersAfter(quarters, turn) != Math.floorMod(quarters, 4);
        }
        List<Direction> edges = roads(quarters);
        return !edges.stream().map(turn::apply).allMatch(edges::contains);
    }

    /** Returns the new value of {@code RotationToFaceNorth}, for a turn that leaves the tile level. */
    int quartersAfter(int quarters, Orientation turn) {
        Orientation up = Prefab.COMPASS.isUpright(turn) ? turn : turn.then(Orientation.mirror(Axis.Y));
        return BlockRotation.from(inFile(quarters).afterTurn(up, ownMirror).inverse())
                .index();
    }

    /** Returns how the file holds a tile, counted from the way that the generator expects it. */
    private static Orientation inFile(int quarters) {
        return new BlockRotation(Math.floorMod(-quarters, 4)).toOrientation();
    }
}
