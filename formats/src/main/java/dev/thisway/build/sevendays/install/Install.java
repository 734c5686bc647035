package dev.thisway.build.sevendays.install;

import dev.thisway.build.BadInputException;
import dev.thisway.build.spi.FileNames;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folders of one copy of the game.
 *
 * @param config holds a whole {@code blocks.xml}
 * @param mods in the order in which the game loads them
 * @param prefabFolders those of the game and of its mods
 */
public record Install(Path config, List<Path> mods, List<Path> prefabFolders) {
    /** Real prefabs lie two or three folders deep. */
    private static final int DEEPEST = 12;

    /**
     * Finds them from the game's folder, or takes any folder with a {@code blocks.xml} as a game with nothing else.
     *
     * @param userData where the game keeps a user's saves and mods
     */
    public static Install find(Path folder, Path userData) throws IOException {
        for (String below : List.of("", "Config", "ConfigsDump")) {
            if (Files.isRegularFile(folder.resolve(below).resolve("blocks.xml"))) {
                return new Install(folder.resolve(below), List.of(), List.of());
            }
        }
        if (!Files.isRegularFile(folder.resolve("Data/Config/blocks.xml"))) {
            throw new BadInputException(folder, "expected the game's folder, which holds Data/Config/blocks.xml");
        }
        List<Path> mods = new ArrayList<>(modsIn(userData.resolve("Mods")));
        mods.addAll(modsIn(folder.resolve("Mods")));
        List<Path> prefabs = new ArrayList<>(List.of(folder.resolve("Data/Prefabs")));
        mods.forEach(mod -> prefabs.add(child(mod, "Prefabs")));
        return new Install(folder.resolve("Data/Config"), mods, prefabs);
    }

    /** Returns where the game keeps a user's saves and mods on this system. */
    public static Path userData() {
        String windows = System.getenv("APPDATA");
        String unix = System.getProperty("os.name").startsWith("Mac") ? "Library/Application Support" : ".local/share";
        return (windows != null ? Path.of(windows) : Path.of(System.getProperty("user.home"), unix))
                .resolve("7DaysToDie");
    }

    private static List<Path> modsIn(Path folder) {
        return list(folder).stream()
                .filter(mod -> Files.isRegularFile(child(mod, "ModInfo.xml")))
                .toList();
    }

    /** Mods come from Windows, so a name may be in any letter case. */
    static Path child(Path folder, String name) {
        return list(folder).stream()
                .filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(name))
                .findFirst()
                .orElse(folder.resolve(name));
    }

    /** Returns nothing for what is no folder, or cannot be read. */
    private static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted(Comparator.comparing(Path::toString, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** Returns the main file of each prefab. */
    public List<Path> prefabs() throws IOException {
        return filesIn(prefabFolders, Set.of(".tts"));
    }

    /** Returns every file that may be read as configuration. */
    List<Path> configFiles() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String name : Configuration.FILES) {
            files.add(config.resolve(name));
        }
        files.removeIf(file -> !Files.isRegularFile(file));
        mods.forEach(mod -> files.add(child(mod, "ModInfo.xml")));
        files.addAll(filesIn(mods.stream().map(mod -> child(mod, "Config")).toList(), Set.of(".xml")));
        return files;
    }

    static List<Path> filesIn(List<Path> folders, Set<String> extensions) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            int first = files.size();
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile() && extensions.contains(FileNames.extension(file))) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException missingOrUnreadable) {
                    return FileVisitResult.CONTINUE;
                }
            });
            files.subList(first, files.size()).sort(null);
        }
        return files;
    }
}
