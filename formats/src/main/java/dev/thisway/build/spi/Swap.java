package dev.thisway.build.spi;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** One name whose file or folder is made, replaced or deleted, with hidden names beside it for the new and the old. */
record Swap(Path target, long id) {
    static Swap of(Path target) {
        return new Swap(target, ThreadLocalRandom.current().nextLong());
    }

    /** Returns where a name leads, whether or not a file is there yet. */
    static Path followLinks(Path name) throws IOException {
        if (!Files.isSymbolicLink(name)) {
            return name.toAbsolutePath();
        }
        // Neither holds for a loop, or for a link that the system forbids following.
        if (!Files.exists(name) && !Files.notExists(name)) {
            throw new FileSystemException(name.toString(), null, "it is a link that cannot be followed");
        }
        return followLinks(name.resolveSibling(Files.readSymbolicLink(name)));
    }

    Path fresh() {
        return HiddenFiles.unfinished(target, id);
    }

    Path old() {
        return HiddenFiles.setAside(target, id);
    }

    boolean isSetAside() {
        return Files.exists(old(), NOFOLLOW_LINKS);
    }

    void setAside() throws IOException {
        if (Files.exists(target, NOFOLLOW_LINKS)) {
            Files.move(target, old(), ATOMIC_MOVE);
        }
    }

    void replace() throws IOException {
        Files.move(fresh(), target, ATOMIC_MOVE, REPLACE_EXISTING);
    }

    /** Takes the name only if it is free. A rename would replace a file that came after any check, but a link fails. */
    void create() throws IOException {
        if (Files.isDirectory(fresh())) {
            // A folder's rename replaces nothing but an empty folder.
            Files.move(fresh(), target);
            return;
        }
        try {
            Files.createLink(target, fresh());
        } catch (FileAlreadyExistsException taken) {
            throw new FileAlreadyExistsException(target.toString());
        } catch (IOException | UnsupportedOperationException noHardLinks) {
            createOverEmptyFile();
        }
    }

    /** Only one run can make the empty file, so the rename replaces nothing else. */
    private void createOverEmptyFile() throws IOException {
        Files.createFile(target);
        try {
            replace();
        } catch (IOException e) {
            Files.delete(target);
            throw e;
        }
    }

    /** Brings back what was set aside, or else takes away what was placed. */
    void undo(boolean isPlaced) throws IOException {
        if ((isPlaced || isSetAside()) && Files.isDirectory(target, NOFOLLOW_LINKS)) {
            // A folder that holds files can be neither replaced nor deleted in one step.
            Files.move(target, fresh(), ATOMIC_MOVE);
        }
        if (isSetAside()) {
            Files.move(old(), target, ATOMIC_MOVE, REPLACE_EXISTING);
        } else if (isPlaced) {
            Files.deleteIfExists(target);
        }
    }

    void deleteHidden() throws IOException {
        HiddenFiles.delete(old());
        HiddenFiles.delete(fresh());
    }
}
