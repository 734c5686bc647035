package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Copy;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.HiddenFiles;
import dev.thisway.cube.Moves;
import dev.thisway.games.Games;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.cli.Option;

/** {@code thisway turn}. */
final class TurnCommand {
    private static final Option ALL_TURNS =
            Command.flag("all-turns", "Write the three other upright turns, as NAME-turned-90 and so on.");
    private static final Option OUTPUT = Command.output(
            "PATH", "The file to write, or a folder for several. By default NAME-turned.EXT, beside the input.");
    private static final Option ALLOW = Command.valued(
            "allow", "WHAT", "Losses to accept, separated by commas: causes from a report, nearest, unknown or all.");
    private static final Option FORCE = Command.flag("force", "Replace existing files.");
    private static final Option JSON =
            Command.flag("json", "Print the results as JSON: an object, or for a batch an array.");

    static final Command COMMAND = new Command(
            "turn",
            "FILE... MOVE... [-o PATH] [--allow WHAT] [--force] [--json]",
            List.of(
                    "Turn, tip and mirror builds, keeping every block's own orientation right.",
                    "A FILE is a build, or a folder of them. " + MoveOptions.HELP),
            Command.concat(MoveOptions.ALL, List.of(ALL_TURNS, OUTPUT, ALLOW, FORCE, JSON), GameOptions.ALL),
            List.of(
                    "house.mts --cw y                    writes house-turned.mts",
                    "house.mts --cw y:180 --mirror x -o other.mts",
                    "tower.mts --cw x --allow doors      tips it over, doors and all",
                    "village/ --all-turns -o turned/     three turns of every build in a folder"),
            TurnCommand::run);

    private TurnCommand() {}

    private static int run(Arguments arguments, PrintWriter out, PrintWriter err) throws IOException {
        List<BuildOption> options = GameOptions.read(arguments);
        // Copies go into one file, where plain turns get a file each.
        boolean isFourfold = arguments.has(ALL_TURNS) && options.contains(Copy.ONCE);
        if (isFourfold) {
            Collections.replaceAll(options, Copy.ONCE, Copy.ALL_TURNS);
        }
        Plan plan = plan(arguments, arguments.has(ALL_TURNS) && !isFourfold);
        Allowance allowance =
                arguments.has(ALLOW) ? AllowOption.read(arguments.values(ALLOW), Games.causeIds()) : Allowance.NOTHING;
        GameOptions.check(options, plan.inputs());
        plan.outputFolders().forEach(HiddenFiles::sweep);
        boolean force = arguments.has(FORCE);
        ResultPrinter printer = new ResultPrinter(arguments.typed(), out, err, plan, arguments.has(JSON), force);
        Worker worker = new Worker(options, allowance, force, plan.isBatch());
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (Progress progress = Progress.onTerminal(err)) {
            List<CompletableFuture<Result>> results = new ArrayList<>();
            for (Job job : plan.jobs()) {
                results.add(CompletableFuture.supplyAsync(() -> worker.run(job), workers));
            }
            for (int i = 0; i < results.size(); i++) {
                String count = plan.isBatch() ? "[" + (i + 1) + "/" + results.size() + "] " : "";
                progress.show(count + "turning " + plan.jobs().get(i).input());
                Result result = results.get(i).join();
                progress.hide();
                printer.print(result);
            }
        } finally {
            workers.shutdown();
        }
        return printer.finish();
    }

    private static Plan plan(Arguments arguments, boolean allTurns) throws IOException {
        Moves moves = new MoveOptions(arguments).moves();
        List<Path> files = new ArrayList<>();
        for (String name : arguments.operands()) {
            files.add(Path.of(name));
        }
        if (files.isEmpty()) {
            throw new UsageException("name a FILE to turn");
        } else if (moves.steps().isEmpty() && !arguments.has(ALL_TURNS)) {
            throw new UsageException("say how to turn it, as in --cw y, --ccw x:180 or --mirror z");
        }
        return Plan.of(files, Plan.variants(moves, allTurns), arguments.value(OUTPUT));
    }
}
