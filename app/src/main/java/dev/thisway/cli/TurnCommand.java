package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.BuildOption;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.HiddenFiles;
import dev.thisway.games.Games;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.cli.Option;

/** {@code thisway turn}. */
final class TurnCommand {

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
                    "A FILE is a build, a folder or zip of them, or - for standard input. " + MoveOptions.HELP),
            Command.concat(MoveOptions.ALL, TurnRequest.ALL, List.of(ALLOW, FORCE, JSON), GameOptions.ALL),
            List.of(
                    "house.mts --cw y                    writes house-turned.mts",
                    "house.mts --cw y:180 --mirror x -o other.mts",
                    "tower.mts --cw x --allow doors      tips it over, doors and all",
                    "castle.litematic --format schem     converts it, and turns nothing",
                    "village/ --all-turns -o turned/     three turns of every build in a folder"),
            TurnCommand::run);

    private TurnCommand() {}

    private static int run(Arguments arguments, PrintWriter out, PrintWriter err) throws IOException {
        TurnRequest request = new TurnRequest(arguments);
        List<BuildOption> options = request.options();

        if (request.writesToPipe() && arguments.has(JSON)) {
            throw new UsageException("--json needs standard output for itself; give -o the name of a file");
        }
        Plan plan = request.plan();
        Allowance allowance =
                arguments.has(ALLOW) ? AllowOption.read(arguments.values(ALLOW), Games.causeIds()) : Allowance.NOTHING;
        ToldFiles told = new ToldFiles();
        told.check(options, plan.inputs());
        plan.outputFolders().forEach(HiddenFiles::sweep);
        boolean force = arguments.has(FORCE);
        ResultPrinter printer = new ResultPrinter(
                arguments.typed(), request.writesToPipe() ? err : out, err, plan, arguments.has(JSON), force);
        Worker worker = new Worker(told, options, allowance, force, plan.isBatch());
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (Progress progress = Progress.onTerminal(err)) {
            List<CompletableFuture<Result>> results = new ArrayList<>();
            for (Job job : plan.jobs()) {
                results.add(CompletableFuture.supplyAsync(() -> worker.run(job), workers));
            }
            for (int i = 0; i < results.size(); i++) {
                String count = plan.isBatch() ? "[" + (i + 1) + "/" + results.size() + "] " : "";
                Job job = plan.jobs().get(i);
                progress.show(count + "turning " + job.input(), worker.barOf(job));
                Result result = results.get(i).join();
                progress.hide();
                if (request.writesToPipe() && result instanceof Result.Done done) {
                    Pipes.send(done.files());
                }
                printer.print(result);
            }
        } finally {
            workers.shutdown();
        }
        return printer.finish();
    }
}
