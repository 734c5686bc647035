package dev.thisway.build.minecraft.world;

import dev.thisway.build.minecraft.packs.Functions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command that ends by calling a function. A schematic's function must need no turn, but a world's are turned
 * too, so the call is right wherever a command that acts in place would be. They are given such a one in its stead.
 *
 * @param start what comes before the call
 * @param call empty if the command makes none
 */
record FunctionCall(String start, String call) {
    private static final String STAND_IN = "particle flame";
    private static final Pattern CALL = Pattern.compile("(?:^/?| run )((?:schedule )?function )");

    /** Arguments that are read from a block, or from an entity that may be picked by its place. */
    private static final Pattern READS_PLACE = Pattern.compile("function \\S++ with (block |entity @\\w\\[)");

    static FunctionCall in(String command) {
        Matcher found = CALL.matcher(command);
        int at = command.contains("function ") && found.find() ? found.start(1) : command.length();
        return new FunctionCall(command.substring(0, at), command.substring(at));
    }

    boolean isMade() {
        return !call.isEmpty();
    }

    boolean isScheduled() {
        return call.startsWith("schedule ");
    }

    /** Returns the id of the function or tag, with its namespace. */
    String callee() {
        return Functions.idOf(call.split(" ", -1)[isScheduled() ? 2 : 1]);
    }

    /** Returns the command with one that has no place in the call's stead. */
    String withoutEffect() {
        return call.isEmpty() ? start : start + "say nothing";
    }

    private boolean hasStandIn() {
        return isMade() && !READS_PLACE.matcher(call).lookingAt();
    }

    String withStandIn() {
        return start + (hasStandIn() ? STAND_IN : call);
    }

    /** Puts the call back into the image of {@link #withStandIn}. */
    String restoredIn(String image) {
        return hasStandIn() ? image.substring(0, image.lastIndexOf(STAND_IN)) + call : image;
    }
}
