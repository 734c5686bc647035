package dev.thisway.build;

import java.io.IOException;
import java.nio.file.Path;

/** A file is empty, cut, damaged, past a limit or of an unknown kind. The message names it and says what is wrong. */
public final class BadInputException extends IOException {
    private static final long serialVersionUID = 1;

    public BadInputException(Path file, String problem) {
        super(file + ": " + problem);
    }
}
