package dev.thisway.build.spi;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A kind of file or folder that holds a build. */
public interface Format {
    /** How many of a file's first bytes {@link #recognises} is given, at most. */
    int HEAD_BYTES = 4096;

    /** Returns the endings of its main files, in lower case and with their dot. */
    List<String> endings();

    /** Tells the format by content. */
    boolean recognises(byte[] head);

    /** Tells whether a folder, which may lie in a zip, is one build and not a collection of them. */
    default boolean recognisesFolder(Path folder) throws IOException {
        return false;
    }

    /** Tells whether a file with one of its endings is a build, for an ending that other files have as well. */
    default boolean isBuild(Path file) throws IOException {
        return true;
    }

    /** Returns the main file that a companion file belongs to, or the file itself if it is no companion. */
    default Path mainFileOf(Path file) {
        return file;
    }

    /** Reads a build. The path may be on any file system, and the options are ones that its game takes. */
    Build open(Path file, List<BuildOption> options) throws IOException;
}
