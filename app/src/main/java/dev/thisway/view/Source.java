package dev.thisway.view;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.FileNames;
import dev.thisway.games.BuildFile;
import dev.thisway.games.Games;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where a build is read from: the file that the command was given, or dropped files, which stay in memory. */
record Source(Path mainFile, boolean isInMemory) implements AutoCloseable {
    static final int MOST_BYTES = 256 << 20;
    static final int MOST_FILES = 16;

    static Source onDisk(Path file) {
        return new Source(BuildFile.mainFileOf(file), false);
    }

    /** Takes a {@code name} and a {@code size} for each file, and their bytes one after another in the body. */
    static Source receive(Request request) throws IOException {
        List<String> names = request.all("name");
        List<Integer> sizes = request.all("size").stream()
                .map(size -> size.matches("\\d{10,}") ? Integer.MAX_VALUE : Request.count("size", size))
                .toList();
        check(names, sizes);
        FileSystem memory = newMemory();
        try {
            List<Path> files = new ArrayList<>();
            for (int i = 0; i < names.size(); i++) {
                byte[] content = request.body().readNBytes(sizes.get(i));
                if (content.length < sizes.get(i)) {
                    throw new UsageException(names.get(i) + " did not arrive whole");
                }
                files.add(Files.write(memory.getPath(names.get(i)), content));
            }
            return new Source(mainOf(files), true);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            memory.close();
            throw e;
        }
    }

    /** Returns an empty file system that never touches a disk. */
    static FileSystem newMemory() {
        return Jimfs.newFileSystem(Configuration.unix());
    }

    private static void check(List<String> names, List<Integer> sizes) {
        if (names.isEmpty() || names.size() > MOST_FILES || names.size() != sizes.size()) {
            throw new UsageException("expected one build with its companion files, " + MOST_FILES + " at most");
        } else if (sizes.stream().mapToLong(size -> size).sum() > MOST_BYTES) {
            throw new UsageException("that is past the limit of " + (MOST_BYTES >> 20)
                    + " MB for dropped files; open it with: thisway view FILE");
        }
        for (String name : names) {
            if (!name.matches("(?!\\.\\.?$)[^/\\\\\\p{Cntrl}]{1,255}")) {
                throw new UsageException("expected a file's name without a folder, got '" + name + "'");
            }
        }
    }

    /** Files that belong to no build, such as a read-me, are passed over. */
    private static Path mainOf(List<Path> files) {
        List<Path> mains = files.stream().map(BuildFile::mainFileOf).distinct().toList();
        List<Path> builds = mains.stream()
                .filter(file -> Games.endings().contains(FileNames.extension(file)))
                .sorted(Comparator.comparing(Path::toString))
                .toList();
        if (builds.size() > 1) {
            throw new UsageException("open one build at a time; got " + builds.get(0) + " and " + builds.get(1));
        }
        return (builds.isEmpty() ? mains : builds).get(0);
    }

    @Override
    public void close() throws IOException {
        if (isInMemory) {
            mainFile.getFileSystem().close();
        }
    }
}
