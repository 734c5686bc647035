package dev.thisway.cli;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Copy;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.FileNames;
import dev.thisway.cube.Moves;
import dev.thisway.games.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.cli.Option;

/** What the words of a {@code turn} ask for. */
final class TurnRequest {
    private static final Option ALL_TURNS =
            Command.flag("all-turns", "Write the three other upright turns, as NAME-turned-90 and so on.");
    private static final Option OUTPUT = Command.output(
            "PATH",
            "The file to write, a folder for several, or - for standard output. By default NAME-turned.EXT, beside the input.");
    private static final Option FORMAT =
            Command.valued("format", "ENDING", "Write the same game's other format, such as schem. It needs no move.");
    private static final Option RECURSIVE =
            Command.flag("recursive", "Enter folders within folders, and repeat the tree under -o.");

    static final List<Option> ALL = List.of(ALL_TURNS, OUTPUT, FORMAT, RECURSIVE);

    private final List<String> names;
    private final Moves moves;
    private final List<BuildOption> options;
    private final boolean hasFileForEachTurn;
    private final boolean isRecursive;
    private final String ending;
    private final Optional<String> output;

    TurnRequest(Arguments arguments) throws IOException {
        names = arguments.operands();
        moves = new MoveOptions(arguments).moves();
        if (names.isEmpty()) {
            throw new UsageException("name a FILE to turn");
        }
        options = GameOptions.read(arguments);
        // Copies go into one file, where plain turns get a file each.
        boolean isFourfold = arguments.has(ALL_TURNS) && Collections.replaceAll(options, Copy.ONCE, Copy.ALL_TURNS);
        hasFileForEachTurn = arguments.has(ALL_TURNS) && !isFourfold;
        isRecursive = arguments.has(RECURSIVE);
        ending = arguments.value(FORMAT).map(TurnRequest::ending).orElse("");
        output = arguments.value(OUTPUT).or(() -> Optional.of(Pipes.STANDARD).filter(standard -> readsPipe()));
        if (!changesBuild() && ending.isEmpty() && !outputAsksForConversion()) {
            throw new UsageException("say how to turn it, as in --cw y, --ccw x:180 or --mirror z, or give a --format");
        }
    }

    private static String ending(String text) {
        String ending = "." + text.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\.", "");
        if (!Games.endings().contains(ending)) {
            throw new UsageException(
                    "--format: expected one of " + String.join(" ", Games.endings()) + ", got '" + text + "'");
        }
        return ending;
    }

    private boolean changesBuild() {
        return !moves.steps().isEmpty()
                || hasFileForEachTurn
                || options.stream().anyMatch(BuildOption::isMove);
    }

    private boolean outputAsksForConversion() {
        String wanted = output.map(name -> FileNames.extension(Path.of(name))).orElse("");
        return !wanted.isEmpty() && !wanted.equals(FileNames.extension(Path.of(names.get(0))));
    }

    private boolean readsPipe() {
        return names.stream().anyMatch(Pipes::isInput);
    }

    List<BuildOption> options() {
        return options;
    }

    boolean writesToPipe() {
        return output.filter(Pipes::isOutput).isPresent();
    }

    Plan plan() throws IOException {
        Plan plan = readsPipe() || writesToPipe() ? planForPipes() : planForFiles();
        for (Job job : plan.jobs()) {
            if (!ending.isEmpty() && !FileNames.extension(job.output()).equals(ending)) {
                throw new UsageException("--format asks for " + ending + ", but -o names " + job.output());
            }
        }
        return plan;
    }

    private Plan planForFiles() throws IOException {
        List<Plan.Variant> variants = hasFileForEachTurn
                ? Plan.allTurns(moves, ending)
                : List.of(new Plan.Variant(ResultName.single(changesBuild(), ending), moves));
        return Plan.of(names.stream().map(Path::of).toList(), isRecursive, variants, output);
    }

    private Plan planForPipes() throws IOException {
        if (names.size() > 1 || hasFileForEachTurn || Files.isDirectory(Path.of(names.get(0)))) {
            throw new UsageException("a pipe carries one file, so name one FILE and ask for one result");
        } else if (writesToPipe() && Terminal.isWatched()) {
            throw new UsageException("standard output is a terminal; redirect it, or give -o a name");
        }
        if (output.filter(name -> name.endsWith("/") || Files.isDirectory(Path.of(name)))
                .isPresent()) {
            throw new UsageException("what comes through a pipe has no name, so -o must name a file, not a folder");
        }
        Path input = Pipes.input(names.get(0));
        Path target = writesToPipe()
                ? Pipes.output(ending.isEmpty() ? FileNames.ending(input) : ending)
                : Path.of(output.orElseThrow());
        return new Plan(List.of(new Job(input, moves, target)), List.of(), false);
    }
}
