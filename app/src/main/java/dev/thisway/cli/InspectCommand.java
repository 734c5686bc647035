package dev.thisway.cli;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Moves;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** {@code thisway inspect}. */
final class InspectCommand {
    private static final Option JSON = Command.flag("json", "Print one JSON object, with nothing left out.");

    static final Command COMMAND = new Command(
            "inspect",
            "FILE [MOVE...] [--json]",
            List.of("Describe a build and, given moves, report on them without writing.", MoveOptions.HELP),
            Command.concat(MoveOptions.ALL, List.of(JSON), GameOptions.ALL),
            List.of("house.mts --cw x", "house.mts --json"),
            (arguments, out, err) -> new InspectCommand(arguments).run(out, err));

    private final ToldFiles told = new ToldFiles();
    private final Path file;
    private final Moves moves;
    private final boolean json;
    private final List<BuildOption> options;

    private InspectCommand(Arguments arguments) throws IOException {
        file = Pipes.input(arguments.operand("FILE").orElseThrow(() -> new UsageException("name a FILE to inspect")));
        moves = new MoveOptions(arguments).moves();
        json = arguments.has(JSON);
        options = GameOptions.read(arguments);
        told.check(options, List.of(file));
    }

    private int run(PrintWriter out, PrintWriter err) throws IOException {
        Facts facts;
        Optional<TurnedBuild> turned;
        try (Progress progress = Progress.onTerminal(err)) {
            ProgressBar bar = new ProgressBar();
            progress.show("reading " + file, bar);
            Build build = told.of(file).open(bar.among(options));
            facts = build.describe();
            turned = moves.steps().isEmpty() ? Optional.empty() : Optional.of(build.turn(moves));
            // A streamed build is read only now.
            turned.ifPresent(TurnedBuild::report);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return Failure.of(e, file.toString()).print(err);
        }
        print(out, facts, turned);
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
            out.println("after " + moves);
            ReportText.print(out, turned.get().summary(), turned.get().report());
        }
    }
}
