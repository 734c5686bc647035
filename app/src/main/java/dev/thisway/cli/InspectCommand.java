package dev.thisway.cli;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "thisway inspect FILE [MOVE...] [--json]",
        description = {"Describe a build and, given moves, report on them without writing.", MoveOptions.HELP},
        footer = {"  thisway inspect house.mts", "  thisway inspect house.mts --cw x --json"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A build.")
    private Path file;

    @Mixin
    private MoveOptions moves;

    @Option(names = "--json", description = "Print one JSON object, with nothing left out.")
    private boolean json;

    @Mixin
    private GameOptions gameOptions;

    @Override
    public Integer call() throws IOException {
        BuildOption[] options = gameOptions.read();
        Facts facts;
        Optional<TurnedBuild> turned;
        try (Progress progress = Progress.onTerminal(spec.commandLine().getErr())) {
            progress.show("reading " + file);
            Build build = Builds.open(file, options);
            facts = build.describe();
            turned = moves.moves().steps().isEmpty() ? Optional.empty() : Optional.of(build.turn(moves.moves()));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return Failure.of(e, file.toString()).print(spec.commandLine().getErr());
        }
        print(spec.commandLine().getOut(), facts, turned);
        return 0;
    }

    private void print(PrintWriter out, Facts facts, Optional<TurnedBuild> turned) throws IOException {
        if (json) {
            Map<String, Object> object = new LinkedHashMap<>(Map.of("input", file));
            object.putAll(facts.values());
            turned.ifPresent(t -> object.put("summary", t.summary().values()));
            turned.ifPresent(t -> object.put("report", t.report()));
            Json.print(out, object);
            return;
        }
        out.println(Terminal.safe(file.toString()));
        ReportText.print(out, facts);
        if (turned.isPresent()) {
            out.println("after " + moves.moves());
            ReportText.print(out, turned.get().summary(), turned.get().report());
        }
    }
}
