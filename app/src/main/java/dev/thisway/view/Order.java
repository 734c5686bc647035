package dev.thisway.view;

import dev.thisway.build.Allowance;
import dev.thisway.build.Cause;
import dev.thisway.build.Finding;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.look.Comparison;
import dev.thisway.build.spi.TurnResult;
import dev.thisway.cube.Moves;
import dev.thisway.games.Games;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the page asks to have made of a build.
 *
 * @param moveWords the moves as a command line has them
 * @param ending of the format to write, or empty to keep the input's
 * @param allTurns whether the three other upright turns are wanted too
 */
record Order(
        OpenBuild open, List<String> moveWords, Moves moves, String ending, boolean allTurns, Allowance allowance) {
    static Order of(OpenBuild open, Request request, Commands commands) {
        String ending = request.text("format");
        if (!ending.isEmpty() && !Games.endings().contains(ending)) {
            throw new UsageException("there is no format '" + ending + "'");
        }
        List<String> words = request.all("move");
        boolean allTurns = !request.text("allTurns").isEmpty();
        return new Order(
                open,
                words,
                commands.parseMoves(words),
                ending,
                allTurns,
                Allowance.NOTHING.and(request.text("allow")));
    }

    /** Copies go into one file, where plain turns get a file each. */
    private boolean isFourfold() {
        return allTurns && open.copies();
    }

    private boolean changesBuild() {
        return !moveWords.isEmpty() || open.changesItself() || isFourfold();
    }

    Comparison shown() throws IOException {
        return open.turned(moves, isFourfold());
    }

    /** Returns each result by its name. The one that is shown comes first. */
    Map<String, TurnedBuild> results(Commands commands) throws IOException {
        Map<String, TurnedBuild> results = new LinkedHashMap<>();
        Map<String, Moves> outputs =
                commands.outputs(open.file().path(), moves, ending, changesBuild(), allTurns && !isFourfold());
        for (Map.Entry<String, Moves> output : outputs.entrySet()) {
            TurnedBuild turned =
                    results.isEmpty() ? shown().turned() : open.build().turn(output.getValue());
            results.put(output.getKey(), turned.allow(allowance));
        }
        return results;
    }

    /** Returns the report on what is shown, with the causes that only the format or the other turns have. */
    Report report(Commands commands) throws IOException {
        Report shown = shown().turned().report();
        if (ending.isEmpty() && !allTurns) {
            return shown;
        }
        List<Finding> findings = new ArrayList<>(shown.findings());
        try (FileSystem memory = Upload.newMemory()) {
            for (Map.Entry<String, TurnedBuild> result : results(commands).entrySet()) {
                Report more = ((TurnResult) result.getValue()).reportAs(memory.getPath(result.getKey()));
                Set<Cause> known = findings.stream().map(Finding::cause).collect(Collectors.toSet());
                more.findings().stream()
                        .filter(finding -> !known.contains(finding.cause()))
                        .forEach(findings::add);
            }
        }
        return new Report(shown.counts(), findings, shown.notes(), shown.advice());
    }

    /** Returns the commands that write the same files, even over an earlier run's that are named as results. */
    String command(List<String> allowed, Commands commands) {
        List<String> words = new ArrayList<>();
        open.settings().forEach(setting -> words.addAll(setting.words()));
        words.addAll(moveWords);
        words.addAll(ending.isEmpty() ? List.of() : List.of("--format", ending.substring(1)));
        words.addAll(allowed.isEmpty() ? List.of() : List.of("--allow", String.join(",", allowed)));
        // A conversion's name has no suffix, so a file of that name may be the user's own.
        words.addAll(changesBuild() ? List.of("--force") : List.of());
        Path path = open.file().path();
        String file = open.isDropped()
                ? String.valueOf(path.getFileName())
                : path.toAbsolutePath().normalize().toString();
        List<String> lines = new ArrayList<>();
        if (!isFourfold() && (changesBuild() || !ending.isEmpty())) {
            lines.add(commands.turnCommand(file, words));
        }
        if (allTurns) {
            words.addAll(changesBuild() ? List.of("--all-turns") : List.of("--force", "--all-turns"));
            lines.add(commands.turnCommand(file, words));
        }
        return String.join("\n", lines);
    }
}
