package dev.thisway.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A file format, as the front door sees it. */
public interface Format {
    /** How many of a file's first bytes {@link #recognises} is given, at most. */
    int HEAD_BYTES = 4096;

    /** Returns the endings, in lower case and with their dot, by which its main files are picked out of a folder. */
    List<String> extensions();

    /** Tells the format by content. */
    boolean recognises(byte[] head);

    /** Returns the main file that a companion file belongs to, or the file itself if it is no companion. */
    default Path mainFileOf(Path file) {
        return file;
    }

    Build open(Path file, List<BuildOption> options) throws IOException;

    /** Returns every cause that its reports can hold. */
    List<Cause> causes();
}
