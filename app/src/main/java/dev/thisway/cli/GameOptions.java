package dev.thisway.cli;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that tell what a build's file does not say. */
final class GameOptions {
    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "Luanti: minetest_game, voxelibre or mineclonia. By default it is told from the node names.")
    private @Nullable Game game;

    @Option(
            names = "--nodes",
            paramLabel = "DUMP",
            description = "Luanti: a world's node definitions, as the thisway_dump mod writes them.")
    private List<Path> dumps = new ArrayList<>();

    @Option(
            names = "--game-dir",
            paramLabel = "DIR",
            description = "7 Days to Die: the game's folder, or another that holds blocks.xml and shapes.xml.")
    private @Nullable Path gameDirectory;

    @Option(
            names = "--assume",
            paramLabel = "GLOB=VALUE",
            description = "How unknown blocks are oriented. Luanti: a paramtype2, as in 'mymod:*=facedir'."
                    + " 7 Days to Die: a symmetry type 1 to 4, prop, terrain or plant, as in 'myRamp*=1'.")
    private List<String> assumptions = new ArrayList<>();

    @Option(
            names = "--rules",
            paramLabel = "FILE",
            description = "Minecraft: rules for modded blocks, each as for --assume: 'mymod:motor=directions facing'.")
    private List<Path> ruleFiles = new ArrayList<>();

    @Option(
            names = "--pivot",
            paramLabel = "POINT",
            description = "Roblox: what to turn about, as X,Y,Z, origin, center, min or max. By default the origin"
                    + " for a place, and for a model its own pivot or else its centre.")
    private @Nullable String pivot;

    @Option(
            names = "--only",
            paramLabel = "PATH",
            description = "Roblox: move only this, as in Workspace.Map.House. By default a place's Workspace moves.")
    private List<String> only = new ArrayList<>();

    BuildOption[] read() throws IOException {
        List<BuildOption> options = new ArrayList<>();
        if (game != null) {
            options.add(game);
        }
        for (Path dump : dumps) {
            options.add(NodeDump.read(dump));
        }
        if (gameDirectory != null) {
            options.add(GameDirectory.read(gameDirectory));
        }
        for (String assumption : assumptions) {
            options.add(Assumption.parse(assumption));
        }
        for (Path rules : ruleFiles) {
            options.add(BlockRules.read(rules));
        }
        if (pivot != null) {
            options.add(pivot(pivot));
        }
        for (String path : only) {
            options.add(new Only(path));
        }
        return options.toArray(new BuildOption[0]);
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
