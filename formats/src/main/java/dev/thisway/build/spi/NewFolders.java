package dev.thisway.build.spi;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The folders that were made for outputs, and hold none yet. A batch's writes share them, so the last one tidies up. */
final class NewFolders {
    private static final Set<Path> UNUSED = new HashSet<>();

    private NewFolders() {}

    /** Makes an empty file or folder, and any folders that it needs. */
    static synchronized void create(Path path, boolean isFolder) throws IOException {
        makeFoldersOf(path);
        if (isFolder) {
            Files.createDirectory(path);
        } else {
            Files.createFile(path);
        }
    }

    private static void makeFoldersOf(Path path) throws IOException {
        Path folder = path.getParent();
        if (folder == null || Files.isDirectory(folder)) {
            return;
        }
        makeFoldersOf(folder);
        try {
            UNUSED.add(Files.createDirectory(folder));
        } catch (FileAlreadyExistsException e) {
            // Another run may just have made it.
            if (!Files.isDirectory(folder)) {
                throw e;
            }
        }
    }

    /** Ends a write: its new folders are either kept for good, or deleted as far as they are empty. */
    static synchronized void release(Path target, boolean isWritten) throws IOException {
        for (Path folder = target.getParent(); folder != null; folder = folder.getParent()) {
            if (!isWritten && UNUSED.contains(folder)) {
                Files.delete(folder);
            }
            UNUSED.remove(folder);
        }
    }
}
