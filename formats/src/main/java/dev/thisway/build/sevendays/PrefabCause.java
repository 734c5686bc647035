package dev.thisway.build.sevendays;

import static dev.thisway.build.Verdict.NEAREST;
import static dev.thisway.build.Verdict.PLACED;
import static dev.thisway.build.Verdict.UNKNOWN;

import dev.thisway.build.Cause;
import dev.thisway.build.Suggestion;
import java.util.List;

/** Why a part of a prefab is not exact. */
final class PrefabCause {
    static final Cause PROPS = new Cause("props", PLACED, "in the right place; the game has no mirrored model");
    static final Cause ARTWORK =
            new Cause("artwork", PLACED, "the outline is right; letters, rubble and decals keep their look");
    static final Cause TRIM = new Cause(
            "trim", PLACED, "the shape is right; a side that shares its paint with a moulding keeps its colour");
    static final Cause PARTS =
            new Cause("parts", PLACED, "the marker is right; the prefab that spawns there is not mirrored");
    static final Cause OFFSETS = new Cause(
            "offsets", PLACED, "a block of even width at 45 degrees stands within half a cell of its mirror image");
    static final Cause DIAGONALS = new Cause(
            "diagonals", NEAREST, "a block at 45 degrees exists only upright; it would be set square to the grid");
    static final Cause UPRIGHT =
            new Cause("upright", NEAREST, "the game does not let these be tipped; they would stay upright");
    static final Cause TERRAIN =
            new Cause("terrain", NEAREST, "terrain keeps its grass on top and needs support from below");
    static final Cause PLANTS = new Cause("plants", NEAREST, "grass and flowers are drawn upright only");
    static final Cause WATER = new Cause("water", NEAREST, "water will flow downwards");
    static final Cause GROUND = new Cause(
            "ground",
            NEAREST,
            "the ground level or the front no longer applies; its value would be kept for you to set");
    static final Cause MARKERS = new Cause("markers", NEAREST, "what spawns at a marker stays upright");
    static final Cause ANCHORS = new Cause(
            "anchors",
            NEAREST,
            "a block of several cells would overlap another or leave the prefab; it would not be shifted");
    static final Cause SHAPES = new Cause(
            "shapes",
            UNKNOWN,
            "these seem to have no mirror image, so they would be flipped left to right as a guess",
            new Suggestion("assume", "GLOB=SYMMETRY"));
    static final Cause GUESSES = new Cause(
            "guesses",
            UNKNOWN,
            "too little is known of which way these face when mirrored",
            new Suggestion("game-dir", "DIR"),
            new Suggestion("assume", "GLOB=SYMMETRY"));
    static final Cause UNLISTED = new Cause(
            "unlisted",
            UNKNOWN,
            "not in the block table, so their size and symmetry are guessed",
            new Suggestion("game-dir", "DIR"),
            new Suggestion("assume", "GLOB=SYMMETRY"));
    static final Cause PAINT =
            new Cause("paint", UNKNOWN, "a mod has packed this paint in its own way; its faces would not be exchanged");
    static final Cause ROADS = new Cause(
            "roads",
            UNKNOWN,
            "this street tile is of Alpha 20, or its name does not tell whether it is a straight, t, intersection, cap"
                    + " or corner, so its roads may meet the wrong edges");
    static final Cause WIRING =
            new Cause("wiring", UNKNOWN, "a powered block may store where its wires go; that would not be turned");
    static final Cause ENTITIES =
            new Cause("entities", UNKNOWN, "a mod's data on a block may hold a direction; it would be moved as it is");
    static final Cause PROPERTIES =
            new Cause("properties", UNKNOWN, "this value may hold a place or a direction; it would be kept");

    static final List<Cause> ALL = List.of(
            PROPS,
            ARTWORK,
            TRIM,
            PARTS,
            OFFSETS,
            DIAGONALS,
            UPRIGHT,
            TERRAIN,
            PLANTS,
            WATER,
            GROUND,
            MARKERS,
            ANCHORS,
            GUESSES,
            SHAPES,
            UNLISTED,
            PAINT,
            ROADS,
            WIRING,
            ENTITIES,
            PROPERTIES);

    private PrefabCause() {}
}
