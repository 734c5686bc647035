package dev.thisway.build.minecraft.commands;

import dev.thisway.build.io.Bundled;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether a path or a fragment of data, whose owner is not known, names one of the game's oriented tags. */
public final class OrientedWords {
    private static final Set<String> WORDS = new HashSet<>();

    /** The blocks that an item may break or be placed on are oriented only if a state is asked of them. */
    private static final Pattern TARGET_WITH_STATE =
            Pattern.compile("(CanDestroy|CanPlaceOn).*\\w\\[|(can_break|can_place_on).*\\bstate\\b");

    /** A text may show a block's data, pick an entity by its place, or offer a command with a place in it. */
    private static final Pattern PLACE_IN_TEXT = Pattern.compile(
            "\\bblock[\\\\\"' ]*+:[\\\\\"' ]++[-~^\\d]|[\\[,] *+(?:d[xyz]|[xy]_rotation) *+=|suggest_command.{0,200}[~^]");

    static {
        Bundled.words(OrientedWords.class, "oriented_tags.txt").forEach(WORDS::addAll);
    }

    private OrientedWords() {}

    public static boolean contain(String key) {
        return WORDS.contains(key);
    }

    public static boolean occurIn(String text) {
        return Arrays.stream(text.split("\\W+", 0)).anyMatch(WORDS::contains)
                || TARGET_WITH_STATE.matcher(text).find()
                || PLACE_IN_TEXT.matcher(text).find();
    }
}
