package dev.thisway.build;

import dev.thisway.cube.Moves;

/** A game's build: a file, a set of files, a folder or a zip. It is immutable: turning gives another. */
public interface Build {
    /** Returns its format, size and the like. */
    Facts describe();

    /**
     * Composes the moves and applies them once.
     *
     * @throws UsageException if this game cannot make the moves, or an option is needed to tell the result
     * @throws BadInputException if the build can be described but not turned
     */
    TurnedBuild turn(Moves moves) throws BadInputException;
}
