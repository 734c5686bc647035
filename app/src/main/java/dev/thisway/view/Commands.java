package dev.thisway.view;

import dev.thisway.build.Advice;
import dev.thisway.build.Cause;
import dev.thisway.cube.Moves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The command line's way of reading and saying things, which the page shares so that the two always agree. */
public interface Commands {
    /** Returns the options that were given with {@code view}. */
    List<Setting> settings();

    /** Reads words such as {@code --cw y --mirror x}. */
    Moves parseMoves(List<String> words);

    /**
     * Returns the names that {@code turn} gives its outputs, with the moves that make each.
     *
     * @param ending of the format to write, or empty to keep the input's
     * @param changes whether the build is changed, and not only converted
     */
    Map<String, Moves> outputs(Path input, Moves moves, String ending, boolean changes, boolean allTurns);

    /** Returns the {@code turn} command for a file, which runs in any folder that its name can be found from. */
    String turnCommand(String file, List<String> words);

    /** Puts a problem into plain words. */
    String explain(Throwable problem);

    String explain(Cause cause);

    String explain(Advice advice);

    String toJson(Object value) throws IOException;
}
