package dev.thisway.cli;

import dev.thisway.build.BadInputException;
import dev.thisway.games.BuildFile;
import dev.thisway.games.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The builds that a {@code turn} names, directly or by their folder.
 *
 * @param folders for each build, the folders between the one that was named and it
 * @param skipped files that are named as results of an earlier run
 */
record Inputs(Map<Path, Path> folders, List<Path> skipped) {
    static Inputs of(List<Path> named, boolean isRecursive) throws IOException {
        Inputs inputs = new Inputs(new LinkedHashMap<>(), new ArrayList<>());
        Set<Path> seen = new HashSet<>();
        for (Path path : named) {
            boolean isCollection = isCollection(path);
            for (Path file :
                    isCollection ? inputs.originalsIn(path, isRecursive) : List.of(BuildFile.mainFileOf(path))) {
                if (seen.add(identity(file))) {
                    inputs.folders.put(
                            file, isCollection ? path.relativize(file).resolveSibling("") : Path.of(""));
                }
            }
        }
        // A shell's wildcard also names the results of an earlier run.
        for (Path file : List.copyOf(inputs.folders.keySet())) {
            if (ResultName.sourceOf(file)
                    .filter(source -> seen.contains(identity(source)))
                    .isPresent()) {
                inputs.folders.remove(file);
                inputs.skipped.add(file);
            }
        }
        return inputs;
    }

    /** Tells whether a path is a folder of builds, and not a folder that is one build. */
    static boolean isCollection(Path path) throws IOException {
        return Files.isDirectory(path) && BuildFile.ofFolder(path).isEmpty();
    }

    static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private List<Path> originalsIn(Path folder, boolean isRecursive) throws IOException {
        List<Path> originals = new ArrayList<>();
        for (Path file : BuildFile.list(folder, isRecursive)) {
            (ResultName.sourceOf(file).isPresent() ? skipped : originals).add(file);
        }
        if (originals.isEmpty()) {
            throw new BadInputException(
                    folder,
                    "no builds to turn; expected files ending in " + String.join(" ", Games.endings())
                            + " that are not named as results, NAME" + ResultName.SUFFIX
                            + (isRecursive ? "" : "; --recursive enters the folders within it"));
        }
        return originals;
    }
}
