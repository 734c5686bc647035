package dev.thisway.view;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.cube.Moves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The command line's way of reading and saying things, which the page shares so that the two always agree. */
public interface Commands {
    /** Returns the options that were given with {@code view}. */
    List<BuildOption> options();

    /** Reads words such as {@code --cw y --mirror x}. */
    Moves parseMoves(List<String> words);

    /** Returns the name that {@code turn} gives its output. */
    String outputName(Path input);

    /** Returns the {@code turn} command for a file, with these words and the {@link #options}. */
    String turnCommand(String file, List<String> words);

    /** Puts a problem into plain words. */
    String explain(Throwable problem);

    String explain(Cause cause);

    String toJson(Object value) throws IOException;
}
