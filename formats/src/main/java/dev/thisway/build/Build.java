package dev.thisway.build;

import dev.thisway.cube.Moves;
import java.io.IOException;
import java.nio.file.Path;

/** A game's build, read whole into memory. It is immutable: turning gives another. */
public interface Build {
    /** Returns its format, size and the like. */
    Facts describe();

    Provenance provenance();

    /**
     * Composes the moves and applies them once.
     *
     * @throws UsageException if this game cannot make the moves, or an option is needed to tell the result
     * @throws BadInputException if the build can be described but not turned
     */
    TurnedBuild turn(Moves moves) throws BadInputException;

    /**
     * Says which files hold this build under a name, without writing them. This is the part of {@link
     * TurnedBuild#write} that each format supplies.
     *
     * @param report takes what the format that the name asks for cannot hold
     */
    OutputFiles encode(Path target, Report.Builder report) throws IOException;
}
