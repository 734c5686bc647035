package dev.thisway.cli;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.thisway.build.BadInputException;
import dev.thisway.build.UsageException;
import dev.thisway.build.spi.Limits;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Lets one build come from a pipe or go to standard output, by way of a file in memory. */
final class Pipes {
    static final String STANDARD = "-";

    private Pipes() {}

    /** Tells whether a name stands for something that can be read only once. */
    static boolean isInput(String name) {
        Path path = Path.of(name);
        return name.equals(STANDARD) || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    /** No other device is written to, since a slip in its name could wipe a disk. */
    static boolean isOutput(String name) {
        return name.equals(STANDARD) || name.equals("/dev/stdout");
    }

    /** Returns the file of that name, or a file that holds what came through the pipe. */
    static Path input(String name) throws IOException {
        if (!isInput(name)) {
            return Path.of(name);
        }
        Path file = inMemory(
                name.equals(STANDARD)
                        ? "standard input"
                        : String.valueOf(Path.of(name).getFileName()));
        try (InputStream in = name.equals(STANDARD) ? System.in : new FileInputStream(name)) {
            Files.copy(in, file);
        } catch (IOException e) {
            throw new BadInputException(
                    file, "it cannot be read, or is past the limit of " + Limits.FILE_BYTES + " bytes");
        }
        return file;
    }

    /** Returns where to write what is then {@link #send sent} to standard output. */
    static Path output(String ending) {
        return inMemory("standard output" + ending);
    }

    static void send(List<Path> files) throws IOException {
        if (files.size() > 1) {
            throw new UsageException("this build is several files, and standard output takes one; give -o a name");
        }
        Files.copy(files.get(0), System.out);
        System.out.flush();
    }

    private static Path inMemory(String name) {
        return Jimfs.newFileSystem(Configuration.unix().toBuilder()
                        .setMaxSize(Limits.FILE_BYTES)
                        .build())
                .getPath(name);
    }
}
