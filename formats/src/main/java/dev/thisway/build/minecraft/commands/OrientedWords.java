package dev.thisway.build.minecraft.commands;

import dev.thisway.build.io.Bundled;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells whether a path or a fragment of data, whose owner is not known, names one of the game's oriented tags. */
final class OrientedWords {
    private static final Set<String> WORDS = Bundled.words(OrientedWords.class, "oriented_tags.txt").stream()
            .flatMap(List::stream)
            .collect(Collectors.toSet());

    private OrientedWords() {}

    static boolean occurIn(String text) {
        return Arrays.stream(text.split("\\W+", 0)).anyMatch(WORDS::contains);
    }
}
