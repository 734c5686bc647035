package dev.thisway.build.luanti.nodes;

import static dev.thisway.build.Verdict.NEAREST;
import static dev.thisway.build.Verdict.PLACED;
import static dev.thisway.build.Verdict.UNKNOWN;

import dev.thisway.build.Cause;
import dev.thisway.build.Suggestion;
import dev.thisway.build.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Why a Luanti node is not exact. */
public enum LuantiCause {
    ARTWORK(PLACED, "the shape is right; the game does not turn or mirror its texture or text"),
    PROPS(PLACED, "in the right place; the game has no turned or mirrored model"),
    CASINGS(PLACED, "these work as their image would; the game does not turn or mirror their model or texture"),
    SPIN(PLACED, "on the right support; the game picks the spin or model there"),
    DOORS(NEAREST, "these are drawn right, but would no longer open as they should"),
    BEDS(NEAREST, "a bed works only upright"),
    CHESTS(NEAREST, "these chests are drawn upright, and pair only side by side"),
    PLANTS(NEAREST, "plants grow upwards only"),
    RAILS(NEAREST, "rails lie flat only, and a mirrored junction sends carts the other way"),
    LIQUIDS(NEAREST, "liquids will flow downwards"),
    FALLING(NEAREST, "these fall when nothing is beneath them"),
    CIRCUITS(NEAREST, "these parts of a machine would work differently"),
    SLABS(NEAREST, "these slabs cannot stand on edge"),
    MOUNTS(NEAREST, "the game has no form of these for the new support"),
    UPRIGHT(NEAREST, "these exist or work only upright"),
    SHAPES(NEAREST, "the game has no node of the turned or mirrored shape"),
    LAYERS(NEAREST, "only a schematic has optional layers, and only horizontal ones; all would be placed"),
    CHANCES(NEAREST, "a WorldEdit file holds no probabilities; what is likelier than not would be placed"),
    FORCE(NEAREST, "WorldEdit forces every node, so these would no longer give way to what is there"),
    METADATA(NEAREST, "a schematic holds no metadata: inventories, sign text and owners would be lost"),
    OFFSET(NEAREST, "a schematic starts at its origin, so the build would be placed elsewhere"),
    FIELDS(UNKNOWN, "this metadata may hold a position or direction, and would stay as it is"),
    CODE(UNKNOWN, "code here may change, rotate or centre the schematic, and would do so as if it were not turned"),
    GUESSES(
            UNKNOWN,
            "these have code that may act to one side or a model with no clear front, or only their name is known",
            new Suggestion("nodes", "DUMP")),
    VERSIONS(UNKNOWN, "versions of the mod turn these differently", new Suggestion("nodes", "DUMP")),
    NODES(
            UNKNOWN,
            "not in the node tables",
            new Suggestion("nodes", "DUMP"),
            new Suggestion("assume", "GLOB=PARAMTYPE2"));

    @SuppressWarnings("ImmutableEnumChecker") // A cause is immutable, though not marked so.
    private final Cause cause;

    LuantiCause(Verdict verdict, String explanation, Suggestion... remedies) {
        this.cause = new Cause(name().toLowerCase(Locale.ROOT), verdict, explanation, remedies);
    }

    public static List<Cause> all() {
        return Stream.of(values()).map(LuantiCause::cause).toList();
    }

    public Cause cause() {
        return cause;
    }
}
