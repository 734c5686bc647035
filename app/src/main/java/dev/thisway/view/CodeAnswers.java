package dev.thisway.view;

import dev.thisway.build.UsageException;
import dev.thisway.code.Code;
import dev.thisway.code.CodeSystem;
import dev.thisway.code.Match;
import dev.thisway.engine.Axes;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Answers the Codes view. */
final class CodeAnswers {
    private CodeAnswers() {}

    /**
     * A numbering of orientations.
     *
     * @param front the way that its unturned block faces
     * @param example of a set of its codes
     */
    record SystemAnswer(String name, String about, String front, String example) implements Answer {}

    /**
     * One code.
     *
     * @param frame where the block's right, up and back point on the page
     * @param next the allowed code after it
     */
    record CodeAnswer(
            String text,
            String label,
            String top,
            String front,
            boolean isMirror,
            List<List<Double>> frame,
            boolean isAllowed,
            String next,
            String previous,
            List<MatchAnswer> others)
            implements Answer {}

    record MatchAnswer(String system, String text, boolean isLoss, String quality) implements Answer {}

    static List<SystemAnswer> systems() {
        return Stream.of(CodeSystem.values())
                .map(system -> new SystemAnswer(
                        system.toString(), about(system), system.compass().nameOf(system.front()), example(system)))
                .toList();
    }

    private static String about(CodeSystem system) {
        return switch (system) {
            case FACEDIR -> "Luanti's param2 for stairs, chests and most other nodes that turn.";
            case FOUR_DIR -> "Luanti's param2 for nodes that turn only about the vertical.";
            case WALLMOUNTED -> "Luanti's param2 for torches, signs and ladders: where the support is.";
            case SEVEN_DAYS -> "The numbers that 7 Days to Die really uses, in the game and in its prefabs.";
            case SEVEN_DAYS_WIKI ->
                "A community wiki's table, which is not the game's: they differ at 18 of 24 numbers. For the game, choose 7dtd.";
            case ROBLOX -> "The rotation ids in Roblox's files.";
            case GRIDMAP -> "The orthogonal index of Godot's GridMap.";
            case MAGICAVOXEL -> "The rotation byte in MagicaVoxel's files. Half of its values mirror.";
            case SPACE_ENGINEERS -> "A forward and an up direction, as in Space Engineers' blueprints.";
        };
    }

    private static String example(CodeSystem system) {
        if (system == CodeSystem.SEVEN_DAYS || system == CodeSystem.SEVEN_DAYS_WIKI) {
            return "Basic90,Headfirst";
        }
        List<Code> all = system.all();
        return all.get(0).toText() + "-" + all.get(1).toText() + (system == CodeSystem.SPACE_ENGINEERS ? ";" : ",")
                + all.get(3).toText();
    }

    /** Describes every code of a {@code system}, and how to step through the set {@code among}. */
    static List<CodeAnswer> chart(Request request) {
        CodeSystem system = CodeSystem.named(request.text("system"));
        List<Code> allowed = request.text("among").isBlank() ? system.all() : system.parseSet(request.text("among"));
        if (allowed.isEmpty()) {
            throw new UsageException(system + " has no value in that set");
        }
        return system.all().stream().map(code -> describe(code, allowed)).toList();
    }

    private static CodeAnswer describe(Code code, List<Code> allowed) {
        CodeSystem system = code.system();
        Axes world = Axes.from(system.compass());
        return new CodeAnswer(
                code.toText(),
                code.label().equals(code.toText()) ? "" : code.label(),
                system.compass().nameOf(code.top()),
                code.facing(),
                code.isMirror(),
                new ViewAxes(world).frame(code.toMatrix(), world.facing(system.front())),
                allowed.contains(code),
                code.next(allowed).toText(),
                code.previous(allowed).toText(),
                Stream.of(CodeSystem.values())
                        .filter(other -> other != system)
                        .map(other -> describe(code.to(other)))
                        .toList());
    }

    private static MatchAnswer describe(Match match) {
        return new MatchAnswer(
                match.code().system().toString(),
                match.code().toText(),
                match.isLoss(),
                match.quality().name().toLowerCase(Locale.ROOT));
    }
}
