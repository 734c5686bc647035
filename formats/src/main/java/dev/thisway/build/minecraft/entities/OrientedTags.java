package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Watch;
import dev.thisway.build.minecraft.commands.OrientedWords;
import dev.thisway.build.minecraft.commands.TextTurner;
import java.util.List;
import java.util.Locale;

/** Tells cheaply which of the game's own data may be oriented, so that the rest need not be unpacked. */
final class OrientedTags {
    private static final List<String> WORDS = List.of("facing", "direction", "rotation", "orientation", "yaw");

    /** No shorter JSON has a click that runs a command. */
    private static final int SHORTEST_CLICK = 40;

    static final Watch WATCH = new Watch(OrientedTags::isWatched, TextTurner.RUN, SHORTEST_CLICK);

    private OrientedTags() {}

    private static boolean isWatched(String key) {
        return OrientedWords.contain(key)
                || TextTurner.usesKey(key)
                || looksOriented(key)
                || key.endsWith("X")
                || key.endsWith("_x");
    }

    /** Judges a key that is not the game's. One with a namespace is an id, such as a recipe's. */
    static boolean looksOriented(String key) {
        String lower = key.toLowerCase(Locale.ROOT);
        boolean found = lower.endsWith("pos");
        for (String word : WORDS) {
            found |= lower.contains(word);
        }
        return found && !key.contains(":");
    }
}
