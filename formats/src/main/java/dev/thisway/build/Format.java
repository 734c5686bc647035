package dev.thisway.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A file format, as the front door sees it. */
public interface Format {
    /** How many of a file's first bytes {@link #recognises} is given, at most. */
    int HEAD_BYTES = 4096;

    Title title();

    /** Tells the format by content. */
    boolean recognises(byte[] head);

    /** Returns the main file that a companion file belongs to, or the file itself if it is no companion. */
    default Path mainFileOf(Path file) {
        return file;
    }

    /**
     * Checks that an assumption is in this game's terms, whether or not its glob matches anything.
     *
     * @throws UsageException if it is not
     */
    void check(Assumption assumption);

    Build open(Path file, List<BuildOption> options) throws IOException;

    /** Returns every cause that its reports can hold. */
    List<Cause> causes();
}
