package dev.thisway.build;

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

/** A set of files that appears whole or not at all. */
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
     * @throws FileAlreadyExistsException if a file exists and is not to be replaced
     */
    public List<Path> write(Existing existing) throws IOException {
        for (Path file : contents.keySet()) {
            checkFree(file, existing, "--force replaces it");
        }
        for (Path file : stale) {
            checkFree(file, existing, "it would not match the result, and --force deletes it");
        }
        try (Staging staging = Staging.open()) {
            for (Map.Entry<Path, Content> file : contents.entrySet()) {
                staging.add(file.getKey(), file.getValue());
            }
            staging.commit(stale, existing);
        }
        return List.copyOf(contents.keySet());
    }

    private static void checkFree(Path file, Existing existing, String remedy) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "a folder or device has that name");
        }
        if (existing == Existing.REFUSE && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(file.toString(), null, remedy);
        }
    }
}
