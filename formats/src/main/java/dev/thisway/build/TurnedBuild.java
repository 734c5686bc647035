package dev.thisway.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The result of a turn, with its report. It can be written only if every loss in the report is allowed. */
public interface TurnedBuild {
    /** What was written: the files, main file first, and the report, with what the output's format added to it. */
    record Written(List<Path> files, Report report) {}

    /** Returns what happened, in the game's words. */
    Facts summary();

    /**
     * Returns what is not exact. A build that is streamed, and not held whole, is read through for this.
     *
     * @throws java.io.UncheckedIOException if that fails
     */
    Report report();

    /** Returns this with more losses accepted, named as for {@link Allowance}: {@code allow("doors,plants")}. */
    default TurnedBuild allow(String losses) {
        return allow(Allowance.NOTHING.and(losses));
    }

    TurnedBuild allow(Allowance losses);

    /**
     * Returns the turned build.
     *
     * @throws LossException if a loss is not allowed
     */
    Build result() throws LossException;

    /**
     * Writes the build and its companion files, whole or not at all. It keeps its format, unless the name ends as the
     * same game's other format does.
     *
     * @throws LossException if a loss is not allowed
     * @throws UsageException if the name ends as files of some other format do
     * @throws java.nio.file.FileAlreadyExistsException if one of the files exists
     */
    Written write(Path target) throws IOException;

    /** Does as {@link #write}, but replaces existing files. */
    Written overwrite(Path target) throws IOException;
}
