package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.nbt.Watch;
import dev.thisway.build.minecraft.commands.OrientedWords;
import dev.thisway.build.minecraft.commands.TextTurner;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells cheaply which of the game's own data may be oriented, so that the rest need not be unpacked. */
final class OrientedTags {
    private static final List<String> WORDS = List.of("facing", "direction", "rotation", "orientation", "yaw");

    /** No shorter JSON has a click that runs a command. */
    private static final int SHORTEST_CLICK = 40;

    private static final Set<String> GAMES_KEYS = new HashSet<>();

    static {
        Bundled.words(OrientedTags.class, "keys.txt").forEach(GAMES_KEYS::addAll);
        Bundled.words(OrientedTags.class, "other_keys.txt").forEach(GAMES_KEYS::addAll);
    }

    static final Watch WATCH = new Watch(OrientedTags::isWatched, TextTurner.RUN, SHORTEST_CLICK);

    private OrientedTags() {}

    private static boolean isWatched(String key) {
        return OrientedWords.contain(key)
                || TextTurner.usesKey(key)
                || looksOriented(key)
                || isAdded(key)
                || key.endsWith("X")
                || key.endsWith("_x");
    }

    /** Tells whether a key is none of the game's, so that a mod, server or data pack must have added it. */
    static boolean isAdded(String key) {
        // The game wraps the items of a mixed list under an empty key.
        return !key.isEmpty() && !GAMES_KEYS.contains(key) && !key.startsWith("minecraft:");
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
