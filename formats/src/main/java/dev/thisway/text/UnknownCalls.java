package dev.thisway.text;

import dev.thisway.text.value.SpelledName;
import dev.thisway.text.value.UserText;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls of a pasted script that are not worked out. Those that may change its answer are refused. */
final class UnknownCalls {
    private static final int NO_CALL = Integer.MAX_VALUE;

    /** How the names begin of methods that move an object on from its stated place. */
    private static final List<String> MOVING =
            List.of("rotate", "translate", "look", "apply", "global_rotate", "global_translate");

    /** What such a method sets, as in set_yaw and SetActorLocation. */
    private static final Set<String> SET_PARTS =
            Set.of("pos", "position", "location", "rotation", "scale", "pitch", "yaw", "roll", "look");

    /** The depth of brackets outside the call whose arguments are being read. */
    private int callDepth = NO_CALL;

    private @Nullable String firstArgument;

    /** Takes a call's arguments if they are numbers, so that they are not read as a value. Its name began at start. */
    boolean takeNumbers(TextCursor text, String name, int start, int depth) {
        List<String> words = SpelledName.of(name).words();
        boolean setsPart = words.indexOf("set") == 0 && words.stream().anyMatch(SET_PARTS::contains);
        if (setsPart || MOVING.stream().anyMatch(name.toLowerCase(Locale.ROOT)::startsWith)) {
            text.at = start;
            throw new IllegalArgumentException("a call that moves an object is not worked out, as at " + text.quote());
        }
        int open = text.at;
        text.take("(");
        text.skip("0123456789+-.eEfF, \t\r\n");
        if (text.take(")")) {
            return true;
        }
        text.at = open;
        callDepth = Math.min(callDepth, depth);
        return false;
    }

    void reachDepth(int depth) {
        callDepth = depth > callDepth ? callDepth : NO_CALL;
    }

    void meetUnlabelled(Found value) {
        if (callDepth != NO_CALL && firstArgument == null) {
            firstArgument = UserText.quote(value.spelling(), 0);
        }
    }

    /** Throws if a value without a label was a call's argument, as a force is. */
    void check() {
        if (firstArgument != null) {
            throw new IllegalArgumentException(
                    "it is not known what a call does with " + firstArgument + "; remove the call, or label the value");
        }
    }
}
