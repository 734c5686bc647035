package dev.thisway.view;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.FileNames;
import dev.thisway.games.BuildFile;
import dev.thisway.games.Games;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Files that the user has chosen or dropped. They stay in memory. */
record Upload(FileSystem memory, List<Path> files) implements Closeable {
    static final int MOST_BYTES = 256 << 20;
    static final int MOST_FILES = 2000;

    private static final Pattern NAME = Pattern.compile("(?!\\.\\.?$)[^\\\\\\p{Cntrl}]{1,255}");

    /** Takes a {@code name} and a {@code size} for each file, and their bytes one after another in the body. */
    static Upload receive(Request request) throws IOException {
        List<String> names = request.all("name");
        List<Integer> sizes = request.all("size").stream()
                .map(size -> size.matches("\\d{10,}") ? Integer.MAX_VALUE : Request.count("size", size))
                .toList();
        check(names, sizes);
        Upload upload = new Upload(newMemory(), new ArrayList<>());
        for (int i = 0; i < names.size(); i++) {
            byte[] content = request.body().readNBytes(sizes.get(i));
            if (content.length < sizes.get(i)) {
                throw new UsageException(names.get(i) + " did not arrive whole");
            }
            Path file = upload.memory.getPath(names.get(i));
            Files.createDirectories(file.resolveSibling("."));
            upload.files.add(Files.write(file, content));
        }
        return upload;
    }

    /** Returns an empty file system that never touches a disk. */
    static FileSystem newMemory() {
        return Jimfs.newFileSystem(Configuration.unix());
    }

    private static void check(List<String> names, List<Integer> sizes) {
        if (names.isEmpty() || names.size() != sizes.size()) {
            throw new UsageException("there are no files in that");
        } else if (names.size() > MOST_FILES
                || sizes.stream().mapToLong(size -> size).sum() > MOST_BYTES) {
            throw new UsageException("that is past the limit of " + (MOST_BYTES >> 20) + " MB and " + MOST_FILES
                    + " files for the page; open it with: thisway view FILE");
        }
        for (String name : names) {
            if (!Stream.of(name.split("/", -1)).allMatch(NAME.asMatchPredicate())) {
                throw new UsageException("expected a file's name within what was dropped, got '" + name + "'");
            }
        }
    }

    /** Finds the one build among them. Files that belong to no build, such as a read-me, are passed over. */
    Path build() throws IOException {
        List<Path> builds = new ArrayList<>(BuildFile.list(memory.getPath(""), true));
        // A zip within a folder may be a world's data pack, but one that is given by itself is a build.
        files.stream()
                .filter(file -> file.getParent() == null && Games.ZIP_ENDINGS.contains(FileNames.extension(file)))
                .forEach(builds::add);
        if (builds.size() > 1) {
            throw new UsageException("open one build at a time; got " + builds.get(0) + " and " + builds.get(1));
        }
        return builds.isEmpty() ? BuildFile.mainFileOf(files.get(0)) : builds.get(0);
    }

    @Override
    public void close() throws IOException {
        memory.close();
    }
}
