package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "thisway turn FILE... MOVE... [-o PATH] [--allow WHAT] [--force] [--json]",
        description = {"Turn, tip and mirror builds, keeping every block's own orientation right.", MoveOptions.HELP},
        footer = {
            "  thisway turn house.mts --cw y                    writes house-turned.mts",
            "  thisway turn house.mts --cw y:180 --mirror x -o other.mts",
            "  thisway turn tower.mts --cw x --allow doors      tips it over, doors and all",
            "  thisway turn village/ --all-turns -o turned/     three turns of every build in a folder"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TurnCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Builds, or folders of them.")
    private List<Path> files;

    @Mixin
    private MoveOptions moves;

    @Option(names = "--all-turns", description = "Write the three other upright turns, as NAME-turned-90 and so on.")
    private boolean allTurns;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "PATH",
            description = "The file to write, or a folder for several. By default NAME-turned.EXT, beside the input.")
    private @Nullable String output;

    @Option(
            names = "--allow",
            paramLabel = "WHAT",
            description = "Losses to accept, separated by commas: causes from a report, nearest, unknown or all.")
    private List<String> allowed = new ArrayList<>();

    @Option(names = "--force", description = "Replace existing files.")
    private boolean force;

    @Option(names = "--json", description = "Print the results as JSON: an object, or for a batch an array.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions;

    @Override
    public Integer call() throws IOException {
        if (moves.moves().steps().isEmpty() && !allTurns) {
            throw new UsageException("say how to turn it, as in --cw y, --ccw x:180 or --mirror z");
        }
        Allowance allowance = allowance();
        BuildOption[] options = gameOptions.read();
        Plan plan = Plan.of(files, Plan.variants(moves.moves(), allTurns), Optional.ofNullable(output));
        ResultPrinter printer = new ResultPrinter(spec.commandLine(), plan, json, force);
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try (Progress progress = Progress.onTerminal(spec.commandLine().getErr())) {
            List<CompletableFuture<Result>> results = new ArrayList<>();
            for (Job job : plan.jobs()) {
                results.add(CompletableFuture.supplyAsync(() -> Result.of(job, options, allowance, force), workers));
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

    private Allowance allowance() {
        Allowance allowance = Allowance.NOTHING.and(String.join(",", allowed));
        for (String word : allowance.words()) {
            Set<String> known = new TreeSet<>(Allowance.GROUPS);
            Builds.causes().stream().map(Cause::id).forEach(known::add);
            if (!known.contains(word)) {
                throw new UsageException("cannot allow '" + word + "'; expected some of " + String.join(", ", known));
            }
        }
        return allowance;
    }
}
