package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.build.luanti.server.DumpRun;
import dev.thisway.build.luanti.server.KeptDumps;
import dev.thisway.build.luanti.server.ServerProgram;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.cli.Option;

/** {@code thisway nodes}. */
final class NodesCommand {
    private static final Option SERVER =
            Command.valued("server", "PROGRAM", "Luanti or its server, if it is not installed in a usual place.");
    private static final Option GAME_ID = Command.valued(
            "gameid", "ID", "The installed game to load mods in, if FOLDER is no world or game. Default: minetest.");
    private static final Option TIMEOUT =
            Command.valued("timeout", "SECONDS", "How long the mods may take to load. Default: 300.");

    static final Command COMMAND = new Command(
            "nodes",
            "FOLDER",
            List.of(
                    "Learn the nodes of a Luanti world, game or folder of mods, for all later turns.",
                    "This runs the mods in your own Luanti server, on loopback and on a temporary world. FOLDER is only"
                            + " read. It prints where the dump is kept; delete that file to forget the nodes."),
            List.of(SERVER, GAME_ID, TIMEOUT),
            List.of("~/.minetest/worlds/home", "mymod --gameid mineclonia"),
            NodesCommand::run);

    private NodesCommand() {}

    /** Lets this run read and keep dumps in the user's own data folder. */
    static void keepDumpsAtHome() {
        for (String data : new String[] {System.getenv("XDG_DATA_HOME"), System.getenv("LOCALAPPDATA"), homeData()}) {
            if (data != null && new File(data).isAbsolute()) {
                KeptDumps.keepIn(new File(data, "thisway/luanti"));
                return;
            }
        }
    }

    private static String homeData() {
        return System.getenv().getOrDefault("HOME", System.getProperty("user.home")) + "/.local/share";
    }

    private static int run(Arguments arguments, PrintWriter out, PrintWriter err) throws IOException {
        Path folder = Path.of(arguments
                .operand("FOLDER")
                .orElseThrow(() -> new UsageException("name the FOLDER of a world, a game or mods")));
        String seconds = arguments.has(TIMEOUT) ? arguments.required(TIMEOUT) : "300";
        String gameId = arguments.has(GAME_ID) ? arguments.required(GAME_ID) : "minetest";
        if (!seconds.matches("[1-9]\\d{0,5}")) {
            throw new UsageException("--timeout: expected a whole number of seconds, got '" + seconds + "'");
        } else if (!gameId.matches("[\\w.-]+")) {
            throw new UsageException("--gameid: expected the name of a game's folder, got '" + gameId + "'");
        }
        ServerProgram server = arguments.has(SERVER)
                ? ServerProgram.at(Path.of(arguments.required(SERVER)))
                : ServerProgram.findIn(
                        ServerProgram.usualFolders(System.getenv().getOrDefault("PATH", "")));
        err.println(Terminal.safe("Loading the mods of " + folder + " in " + server.file()));
        err.flush();
        Path kept = new DumpRun(server, gameId, Duration.ofSeconds(Long.parseLong(seconds))).dump(folder);
        out.println(Terminal.safe(kept.toString()));
        return 0;
    }
}
