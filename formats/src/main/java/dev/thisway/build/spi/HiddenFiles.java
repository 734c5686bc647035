package dev.thisway.build.spi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The names that files have while they are written or replaced. Only a kill or a power cut leaves one behind. */
public final class HiddenFiles {
    private static final String START = ".thisway-";
    private static final String UNFINISHED = ".tmp";

    /** Another run, perhaps on another machine, may be writing a younger one. */
    private static final long ABANDONED_AFTER_MILLIS = TimeUnit.DAYS.toMillis(1);

    private HiddenFiles() {}

    static Path unfinished(Path target, long id) {
        return beside(target, id, UNFINISHED);
    }

    /** Names a place for a file that is being replaced. It may be the only copy, so it is never swept. */
    static Path setAside(Path file, long id) {
        return beside(file, id, FileNames.ending(file) + ".old");
    }

    /** It is named by a hash, as the set's own name may be as long as a name can be. Two sets may share a journal. */
    static Path journal(Path main) {
        int hash = FileNames.stem(main).toLowerCase(Locale.ROOT).hashCode();
        return beside(main, Integer.toUnsignedLong(hash), ".journal");
    }

    private static Path beside(Path file, long id, String ending) {
        return file.resolveSibling(START + Long.toHexString(id) + ending);
    }

    /** Deletes the unfinished files in a folder that nothing has written to for a day, as far as it may. */
    public static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (isAbandoned(file)) {
                    delete(file);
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

    /** Deletes a hidden file, or a hidden folder with all that it holds, if it is there. */
    static void delete(Path hidden) throws IOException {
        for (Path file : deepestFirst(hidden)) {
            Files.deleteIfExists(file);
        }
    }

    /** Returns a file, or a folder and all that it holds. No link is followed. */
    static List<Path> deepestFirst(Path top) throws IOException {
        if (!Files.isDirectory(top, LinkOption.NOFOLLOW_LINKS)) {
            return List.of(top);
        }
        try (Stream<Path> files = Files.walk(top)) {
            return files.sorted(Comparator.reverseOrder()).toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
