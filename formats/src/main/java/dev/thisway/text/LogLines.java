package dev.thisway.text;

import java.util.regex.Pattern;

/** Takes off what an engine's console puts around a printed value. */
final class LogLines {
    /** A time of day, Unreal's category, or Python's prompt. */
    private static final Pattern PREFIX = Pattern.compile(
            "(?m)^[ \\t]*+(\\[?\\d\\d:\\d\\d:\\d\\d(\\.\\d++)?]?[ \\t]|Log[A-Z]\\w++: (Warning: |Display: |Error: )?|>>> )");

    /** Roblox's origin of a line, as in " - Server - Script:1". */
    private static final Pattern ORIGIN = Pattern.compile("(?m) - {1,2}(Server|Client|Edit|Studio)( - .*+)?[ \\t]*+$");

    /** A line of Unity's stack, as in "UnityEngine.Debug:Log (object)". */
    private static final Pattern STACK = Pattern.compile(
            "(?m)^(Unity(Engine|Editor)\\.[\\w.]++:\\w++ ?\\(.*+|[\\w.<>/+`]++:[\\w.<>]++ ?\\([^()\\n]*+\\) \\(at .*+)$");

    private LogLines() {}

    static String strip(String text) {
        return STACK.matcher(ORIGIN.matcher(PREFIX.matcher(text).replaceAll("")).replaceAll(""))
                .replaceAll("");
    }
}
