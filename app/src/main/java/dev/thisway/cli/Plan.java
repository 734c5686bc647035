package dev.thisway.cli;

import dev.thisway.build.BadInputException;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.FileNames;
import dev.thisway.cube.Moves;
import dev.thisway.cube.WorldAxis;
import dev.thisway.games.BuildFile;
import dev.thisway.games.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which files a {@code turn} reads, and what it calls their results.
 *
 * @param skipped files that are named as results of an earlier run
 * @param isBatch whether the command asks for any number of results, however many there turn out to be
 */
record Plan(List<Job> jobs, List<Path> skipped, boolean isBatch) {
    static final String SUFFIX = "-turned";

    /** The turns to make of each input, by what they add to its name. */
    static Map<String, Moves> variants(Moves moves, boolean allTurns) {
        Map<String, Moves> variants = new LinkedHashMap<>();
        for (int degrees = 90; allTurns && degrees < 360; degrees += 90) {
            variants.put(SUFFIX + "-" + degrees, moves.thenCw(WorldAxis.UP_DOWN, degrees));
        }
        return allTurns ? variants : Map.of(SUFFIX, moves);
    }

    static Plan of(List<Path> named, Map<String, Moves> variants, Optional<String> output) throws IOException {
        boolean isBatch = named.size() > 1 || variants.size() > 1 || Files.isDirectory(named.get(0));
        Optional<Path> target = output.map(Path::of);
        boolean toFolder = isBatch
                || output.filter(o -> o.endsWith("/") || Files.isDirectory(Path.of(o)))
                        .isPresent();
        if (toFolder && target.filter(Plan::isFileName).isPresent()) {
            throw new UsageException("there are several results, so -o must name a folder, not " + output.get());
        }
        List<Job> jobs = new ArrayList<>();
        List<Path> skipped = new ArrayList<>();
        for (Path input : originals(named, skipped)) {
            variants.forEach((suffix, moves) -> {
                String name = outputName(input, suffix);
                Path file = target.map(t -> toFolder ? t.resolve(name) : t).orElse(input.resolveSibling(name));
                jobs.add(new Job(input, moves, file));
            });
        }
        checkDistinct(jobs);
        return new Plan(jobs, skipped, isBatch);
    }

    List<Path> inputs() {
        Set<Path> inputs = new LinkedHashSet<>();
        for (Job job : jobs) {
            inputs.add(job.input());
        }
        return List.copyOf(inputs);
    }

    Set<Path> outputFolders() {
        Set<Path> folders = new LinkedHashSet<>();
        for (Job job : jobs) {
            folders.add(job.output().resolveSibling(""));
        }
        return folders;
    }

    static String outputName(Path input, String suffix) {
        return FileNames.stem(input) + suffix + FileNames.ending(input);
    }

    private static boolean isFileName(Path path) {
        return !Files.isDirectory(path)
                && (Files.exists(path) || Games.endings().contains(FileNames.extension(path)));
    }

    /** Returns the inputs, and adds the results of earlier runs to {@code skipped}. */
    private static List<Path> originals(List<Path> named, List<Path> skipped) throws IOException {
        Map<Path, Path> inputs = new LinkedHashMap<>();
        for (Path path : named) {
            for (Path file :
                    Files.isDirectory(path) ? originalsIn(path, skipped) : List.of(BuildFile.mainFileOf(path))) {
                inputs.putIfAbsent(identity(file), file);
            }
        }
        List<Path> originals = new ArrayList<>();
        for (Path file : inputs.values()) {
            // A shell's wildcard also names the results of an earlier run.
            boolean isResult =
                    sourceOf(file).filter(s -> inputs.containsKey(identity(s))).isPresent();
            (isResult ? skipped : originals).add(file);
        }
        return originals;
    }

    private static List<Path> originalsIn(Path folder, List<Path> skipped) throws IOException {
        List<Path> originals = new ArrayList<>();
        for (Path file : BuildFile.list(folder, false)) {
            (sourceOf(file).isPresent() ? skipped : originals).add(file);
        }
        if (originals.isEmpty()) {
            throw new BadInputException(
                    folder,
                    "no builds to turn; expected files ending in " + String.join(" ", Games.endings())
                            + " that are not named as results, NAME" + SUFFIX);
        }
        return originals;
    }

    /** Returns the input that would have given a result this name. */
    private static Optional<Path> sourceOf(Path file) {
        String stem = FileNames.stem(file);
        String source = stem.replaceFirst(SUFFIX + "(-90|-180|-270)?$", "");
        return source.equals(stem)
                ? Optional.empty()
                : Optional.of(file.resolveSibling(source + FileNames.ending(file)));
    }

    private static void checkDistinct(List<Job> jobs) {
        Map<Path, Job> byOutput = new HashMap<>();
        for (Job job : jobs) {
            Job other = byOutput.put(identity(job.output()), job);
            if (other != null) {
                throw new UsageException(other.input() + " and " + job.input() + " would both be written to "
                        + job.output() + "; turn them into different folders");
            }
        }
    }

    private static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
