package dev.thisway.build.sevendays;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Finds a file whatever the case of its name, as the game does on Windows. Most prefabs lack some companion, so a large
 * folder's names are kept: listing it anew for each prefab of a batch would take quadratic time.
 */
record FolderNames(Path folder, FileTime changed, long listedAt, Map<String, String> byLowerCase) {
    private static final int LARGE = 200;

    /** A batch that writes beside its inputs changes their folder all the time, so it is listed once a second. */
    private static final long SECOND = 1_000_000_000;

    private static final AtomicReference<@Nullable FolderNames> LAST = new AtomicReference<>();

    static Optional<Path> find(Path file) {
        try {
            String name =
                    of(file.toAbsolutePath().resolveSibling("")).byLowerCase.get(lowerCaseName(file));
            return Optional.ofNullable(name).map(file::resolveSibling).filter(Files::isRegularFile);
        } catch (IOException unlistable) {
            return Optional.empty();
        }
    }

    private static FolderNames of(Path folder) throws IOException {
        FileTime changed = Files.getLastModifiedTime(folder);
        FolderNames last = LAST.get();
        if (last != null && last.folder.equals(folder) && last.isCurrent(changed)) {
            return last;
        }
        Map<String, String> names = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                names.put(lowerCaseName(file), String.valueOf(file.getFileName()));
            }
        }
        FolderNames listed = new FolderNames(folder, changed, System.nanoTime(), names);
        LAST.set(names.size() >= LARGE ? listed : null);
        return listed;
    }

    private boolean isCurrent(FileTime now) {
        return changed.equals(now) || System.nanoTime() - listedAt < SECOND;
    }

    private static String lowerCaseName(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
