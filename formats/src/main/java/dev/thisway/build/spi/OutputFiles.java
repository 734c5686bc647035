package dev.thisway.build.spi;

import dev.thisway.build.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set of files, or a folder, that appears whole or not at all. */
public final class OutputFiles {
    private final Map<Path, Content> contents = new LinkedHashMap<>();
    private final List<Path> stale = new ArrayList<>();

    /** What to do about a file that is already there. */
    public enum Existing {
        REFUSE,
        REPLACE
    }

    /** Writes one file's bytes. It need not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Fills an empty folder, which has a hidden name until it is whole. */
    @FunctionalInterface
    public interface FolderContent {
        void writeInto(Path folder) throws IOException;
    }

    private OutputFiles() {}

    public static OutputFiles of(Path mainFile, Content content) {
        return new OutputFiles().with(mainFile, content);
    }

    public OutputFiles with(Path companion, Content content) {
        contents.put(companion, content);
        return this;
    }

    /** Names a companion that this set lacks, and that must not be left behind from an earlier output. */
    public OutputFiles without(Path companion) {
        stale.add(companion);
        return this;
    }

    /**
     * Writes the files, making their folder if need be, and returns them. After a failure, all is as it was.
     *
     * @throws FileAlreadyExistsException if a file exists and is not to be replaced. It has a reason only if the file
     *     would be deleted instead.
     */
    public List<Path> write(Existing existing) throws IOException {
        List<Path> files = List.copyOf(contents.keySet());
        recover(files.get(0));
        for (Path file : files) {
            checkFree(file, existing, null);
        }
        for (Path file : stale) {
            checkFree(file, existing, "it would not match the result");
        }
        try (Staging staging = Staging.open(existing)) {
            for (Map.Entry<Path, Content> file : contents.entrySet()) {
                staging.add(file.getKey(), file.getValue());
            }
            staging.commit(stale);
        }
        return files;
    }

    /**
     * Writes a folder that appears whole or not at all.
     *
     * @param mark the name of a file that every such folder holds, such as {@code level.dat}. A folder without it is
     *     never replaced, so that a slip in the name cannot delete other things.
     * @throws FileAlreadyExistsException if the folder exists and is not to be replaced
     */
    public static void writeFolder(Path folder, String mark, Existing existing, FolderContent content)
            throws IOException {
        Path named = withOwnName(folder);
        recover(named);
        if (Files.exists(named) && !Files.isRegularFile(named.resolve(mark))) {
            throw new FileSystemException(folder.toString(), null, "it exists and has no " + mark + ", so it is kept");
        } else if (existing == Existing.REFUSE && Files.exists(named, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(folder.toString());
        }
        try (Staging staging = Staging.open(existing)) {
            staging.addFolder(named, content);
            staging.commit(List.of());
        }
    }

    /**
     * Finishes or undoes a write of this main file's set, or of this folder, that was killed between its renames. Call
     * it before reading them. It waits for a run that is renaming them now.
     *
     * @throws BadInputException if the files may not match, and cannot be put right
     */
    public static void recover(Path main) throws IOException {
        Path real = Swap.followLinks(withOwnName(main));
        if (Files.isRegularFile(HiddenFiles.journal(real), LinkOption.NOFOLLOW_LINKS)) {
            try {
                Journal.open(real).close();
            } catch (FileSystemException e) {
                throw new BadInputException(
                        main,
                        "a run was killed while it wrote these files, so they may not match. To undo that, thisway"
                                + " must be able to change " + e.getFile());
            }
        }
    }

    /** A folder that is named with dots has its siblings elsewhere than the path says. */
    private static Path withOwnName(Path path) throws IOException {
        return Files.isDirectory(path) ? path.toRealPath() : path;
    }

    private static void checkFree(Path file, Existing existing, @Nullable String reason) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "a folder or device has that name");
        }
        if (existing == Existing.REFUSE && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(file.toString(), null, reason);
        }
    }
}
