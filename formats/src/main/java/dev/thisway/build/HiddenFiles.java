package dev.thisway.build;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** The names that files have while they are written or replaced. Only a kill or a power cut leaves one behind. */
public final class HiddenFiles {
    private static final String START = ".thisway-";
    private static final String UNFINISHED = ".tmp";

    /** Another run, perhaps on another machine, may be writing a younger one. */
    private static final long ABANDONED_AFTER_MILLIS = TimeUnit.DAYS.toMillis(1);

    private HiddenFiles() {}

    static Path unfinished(Path target) {
        return beside(target, UNFINISHED);
    }

    /** Names a place for a file that is being replaced. It may be the only copy, so it is never swept. */
    static Path setAside(Path file) {
        return beside(file, FileNames.ending(file) + ".old");
    }

    private static Path beside(Path file, String ending) {
        return file.resolveSibling(
                START + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ending);
    }

    /** Deletes the unfinished files in a folder that nothing has written to for a day, as far as it may. */
    public static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (isAbandoned(file)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Tidying must not stop the work, which reports its own trouble with the folder.
        }
    }

    private static boolean isAbandoned(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(START)
                && name.substring(START.length()).matches("[0-9a-f]{1,16}\\" + UNFINISHED)
                && System.currentTimeMillis() - Files.getLastModifiedTime(file).toMillis() > ABANDONED_AFTER_MILLIS;
    }
}
