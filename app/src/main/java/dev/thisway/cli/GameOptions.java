package dev.thisway.cli;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.Game;
import dev.thisway.build.luanti.NodeDump;
import dev.thisway.build.minecraft.BlockRules;
import dev.thisway.build.roblox.Only;
import dev.thisway.build.roblox.Pivot;
import dev.thisway.build.sevendays.GameDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Option;

/** The options that tell what a build's file does not say. */
final class GameOptions {
    private static final Option GAME = Command.valued(
            "game",
            "GAME",
            "Luanti: minetest_game, voxelibre or mineclonia. By default it is told from the node names.");
    private static final Option NODES =
            Command.valued("nodes", "DUMP", "Luanti: a world's node definitions, as the thisway_dump mod writes them.");
    private static final Option GAME_DIRECTORY = Command.valued(
            "game-dir", "DIR", "7 Days to Die: the game's folder, or another that holds blocks.xml and shapes.xml.");
    private static final Option ASSUME = Command.valued(
            "assume",
            "GLOB=VALUE",
            "How unknown blocks are oriented. Luanti: a paramtype2, as in 'mymod:*=facedir'."
                    + " 7 Days to Die: a symmetry type 1 to 4, prop, terrain or plant, as in 'myRamp*=1'.");
    private static final Option RULES = Command.valued(
            "rules",
            "FILE",
            "Minecraft: rules for modded blocks, each as for --assume: 'mymod:motor=directions facing'.");
    private static final Option PIVOT = Command.valued(
            "pivot",
            "POINT",
            "Roblox: what to turn about, as X,Y,Z, origin, center, min or max. By default the origin"
                    + " for a place, and for a model its own pivot or else its centre.");
    private static final Option ONLY = Command.valued(
            "only", "PATH", "Roblox: move only this, as in Workspace.Map.House. By default a place's Workspace moves.");

    static final List<Option> ALL = List.of(GAME, NODES, GAME_DIRECTORY, ASSUME, RULES, PIVOT, ONLY);

    private GameOptions() {}

    static BuildOption[] read(Arguments arguments) throws IOException {
        List<BuildOption> options = new ArrayList<>();
        if (arguments.has(GAME)) {
            options.add(game(arguments.required(GAME)));
        }
        for (String dump : arguments.values(NODES)) {
            options.add(NodeDump.read(Path.of(dump)));
        }
        if (arguments.has(GAME_DIRECTORY)) {
            options.add(GameDirectory.read(Path.of(arguments.required(GAME_DIRECTORY))));
        }
        for (String assumption : arguments.values(ASSUME)) {
            options.add(Assumption.parse(assumption));
        }
        for (String rules : arguments.values(RULES)) {
            options.add(BlockRules.read(Path.of(rules)));
        }
        if (arguments.has(PIVOT)) {
            options.add(pivot(arguments.required(PIVOT)));
        }
        for (String path : arguments.values(ONLY)) {
            options.add(new Only(path));
        }
        return options.toArray(new BuildOption[0]);
    }

    private static Game game(String name) {
        for (Game game : Game.values()) {
            if (game.toString().equalsIgnoreCase(name.strip())) {
                return game;
            }
        }
        throw new UsageException("--game: expected one of " + List.of(Game.values()) + ", got '" + name + "'");
    }

    private static Pivot pivot(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "origin" -> Pivot.ORIGIN;
            case "center", "centre" -> Pivot.OfBounds.CENTER;
            case "min" -> Pivot.OfBounds.MIN;
            case "max" -> Pivot.OfBounds.MAX;
            default -> new Pivot.At(MoveOptions.point(text, "--pivot to be origin, center, min, max or X,Y,Z"));
        };
    }
}
