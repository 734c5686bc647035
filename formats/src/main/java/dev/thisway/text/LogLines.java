package dev.thisway.text;

import java.util.List;
import java.util.regex.Pattern;

/** Takes off what an engine's console puts around a printed value, and a script's comments. */
final class LogLines {
    /** A time of day, Unreal's category, or Python's prompt. */
    private static final Pattern PREFIX = Pattern.compile(
            "(?m)^[ \\t]*+(\\[?\\d\\d:\\d\\d:\\d\\d(\\.\\d++)?]?[ \\t]|Log[A-Z]\\w++: (Warning: |Display: |Error: )?|>>> )");

    /** Roblox's origin of a line, as in " - Server - Script:1". */
    private static final Pattern ORIGIN = Pattern.compile("(?m) - {1,2}(Server|Client|Edit|Studio)( - .*+)?[ \\t]*+$");

    /** A line of Unity's stack, as in "UnityEngine.Debug:Log (object)". */
    private static final Pattern STACK = Pattern.compile(
            "(?m)^(Unity(Engine|Editor)\\.[\\w.]++:\\w++ ?\\(.*+|[\\w.<>/+`]++:[\\w.<>]++ ?\\([^()\\n]*+\\) \\(at .*+)$");

    /** One that may name a unit stays, and is not passed over in silence. */
    private static final Pattern COMMENT =
            Pattern.compile("(?m)(?<!\\S)(//|--|#) (?!.{0,200}(?i:rad|deg|\\bcm\\b|\\bmm\\b)).*+");

    private LogLines() {}

    static String strip(String text) {
        String rest = text;
        for (Pattern noise : List.of(PREFIX, ORIGIN, STACK, COMMENT)) {
            rest = noise.matcher(rest).replaceAll("");
        }
        return rest;
    }
}
