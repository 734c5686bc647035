package dev.thisway.build.minecraft.commands;

import dev.thisway.build.io.Bundled;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** Tells whether a path or a fragment of data, whose owner is not known, names one of the game's oriented tags. */
public final class OrientedWords {
    private static final Set<String> WORDS = new HashSet<>();

    static {
        Bundled.words(OrientedWords.class, "oriented_tags.txt").forEach(WORDS::addAll);
    }

    private OrientedWords() {}

    public static boolean contain(String key) {
        return WORDS.contains(key);
    }

    static boolean occurIn(String text) {
        return Arrays.stream(text.split("\\W+", 0)).anyMatch(WORDS::contains);
    }
}
