package dev.thisway.build.spi;

import dev.thisway.build.BadInputException;
import java.io.File;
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
    /** Sets that share a file take turns, so that the first makes it and the others find it. */
    private static final Object SHARING = new Object();

    private final Map<Path, Content> contents = new LinkedHashMap<>();
    private final List<Path> stale = new ArrayList<>();
    private final Map<Path, Path> originals = new LinkedHashMap<>();
    private @Nullable Folders folders;

    private record Folders(List<Path> paths, String mark, FoldersContent content) {}

    /** What to do about a file that is already there. */
    public enum Existing {
        REFUSE,
        REPLACE
    }

    /** Writes one file's bytes. It must not close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Fills an empty folder, which has a hidden name until it is whole. */
    @FunctionalInterface
    public interface FolderContent {
        void writeInto(Path folder) throws IOException;
    }

    /** Does the same for a set of folders, which it is given in the order of their names. */
    @FunctionalInterface
    public interface FoldersContent {
        void writeInto(List<Path> folders) throws IOException;
    }

    /** Has the last word once all is written, and before anything gets its name. */
    @FunctionalInterface
    interface Check {
        void run() throws IOException;
    }

    /** Takes files one at a time. */
    @FunctionalInterface
    public interface Sink {
        void add(Path file, Content content) throws IOException;
    }

    private OutputFiles() {}

    /**
     * Makes an output that is a folder.
     *
     * @param mark the name of something that every such folder holds, such as {@code level.dat}. A folder without it is
     *     never replaced, so that a slip in the name cannot delete other things.
     */
    public static OutputFiles ofFolder(Path path, String mark, FolderContent content) {
        return ofFolders(List.of(path), mark, folders -> content.writeInto(folders.get(0)));
    }

    /** Makes an output of several such folders, the main one first. */
    public static OutputFiles ofFolders(List<Path> paths, String mark, FoldersContent content) {
        OutputFiles files = new OutputFiles();
        files.folders = new Folders(paths, mark, content);
        return files;
    }

    public static OutputFiles of(Path mainFile, Content content) {
        return new OutputFiles().with(mainFile, content);
    }

    public OutputFiles with(Path companion, Content content) {
        contents.put(companion, content);
        return this;
    }

    /** Adds a copy of a file that other sets may need too. An equal file in its place will do, and no other is replaced. */
    public OutputFiles withShared(Path copy, Path original) {
        originals.put(copy, original);
        return with(copy, out -> Files.copy(original, out));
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
        return write(existing, () -> {});
    }

    List<Path> write(Existing existing, Check last) throws IOException {
        if (originals.isEmpty()) {
            return stageAndCommit(existing, last);
        }
        synchronized (SHARING) {
            for (Map.Entry<Path, Path> shared : originals.entrySet()) {
                if (Files.isRegularFile(shared.getKey()) && Files.mismatch(shared.getKey(), shared.getValue()) < 0) {
                    contents.remove(shared.getKey());
                } else if (Files.exists(shared.getKey(), LinkOption.NOFOLLOW_LINKS)) {
                    throw new FileSystemException(shared.getKey().toString(), null, "another file has that name");
                }
            }
            return stageAndCommit(existing, last);
        }
    }

    private List<Path> stageAndCommit(Existing existing, Check last) throws IOException {
        try (Staging staging = Staging.open(existing)) {
            List<Path> written = folders == null ? stageFiles(staging, existing) : stage(folders, staging, existing);
            last.run();
            staging.commit(stale);
            return written;
        }
    }

    private List<Path> stageFiles(Staging staging, Existing existing) throws IOException {
        List<Path> files = List.copyOf(contents.keySet());
        recover(files.get(0));
        for (Path file : files) {
            checkFree(file, existing, null);
        }
        for (Path file : stale) {
            checkFree(file, existing, "it would not match the result");
        }
        writeTo(staging::add);
        return files;
    }

    private static List<Path> stage(Folders folders, Staging staging, Existing existing) throws IOException {
        recover(folders.paths.get(0));
        List<Path> names = new ArrayList<>();
        for (Path path : folders.paths) {
            Path named = withOwnName(path);
            if (Files.exists(named) && !Files.exists(named.resolve(folders.mark))) {
                throw new FileSystemException(
                        path.toString(), null, "it exists and has no " + folders.mark + ", so it is kept");
            } else if (existing == Existing.REFUSE && Files.exists(named, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(path.toString());
            }
            names.add(named);
        }
        staging.addFolders(names, folders.content);
        return folders.paths;
    }

    /** Hands over the files, as for a zip, instead of writing them under their names. */
    public void writeTo(Sink sink) throws IOException {
        for (Map.Entry<Path, Content> file : contents.entrySet()) {
            sink.add(file.getKey(), file.getValue());
        }
        if (folders != null) {
            writeByWayOfScratch(folders, sink);
        }
    }

    /** A folder is filled in any order and on several threads, which a sink cannot follow. */
    private static void writeByWayOfScratch(Folders folders, Sink sink) throws IOException {
        Path scratch = Files.createTempDirectory("thisway");
        try {
            List<Path> parts = new ArrayList<>();
            while (parts.size() < folders.paths.size()) {
                parts.add(Files.createDirectory(scratch.resolve(String.valueOf(parts.size()))));
            }
            folders.content.writeInto(parts);
            for (int i = 0; i < parts.size(); i++) {
                handOver(parts.get(i), folders.paths.get(i), sink);
            }
        } finally {
            HiddenFiles.delete(scratch);
        }
    }

    private static void handOver(Path filled, Path folder, Sink sink) throws IOException {
        for (Path file : HiddenFiles.deepestFirst(filled)) {
            if (Files.isRegularFile(file)) {
                String name = filled.relativize(file).toString().replace(File.separatorChar, '/');
                sink.add(folder.resolve(name), out -> Files.copy(file, out));
            }
        }
    }

    /** Returns the files and the folder that this output replaces or does away with. */
    public List<Path> superseded() {
        List<Path> paths = new ArrayList<>(contents.keySet());
        paths.addAll(stale);
        paths.addAll(folders == null ? List.of() : folders.paths);
        return paths;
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
