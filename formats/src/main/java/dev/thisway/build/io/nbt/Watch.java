package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What to look out for in stored tags: certain keys, long strings that hold a text, and any three numbers. */
public final class Watch {
    /** A file repeats a few keys very often, so the answers are kept by the keys' hashes. */
    private static final int REMEMBERED = 1 << 10;

    private record Answer(String key, boolean isWatched) {}

    private final Predicate<String> keys;
    private final String text;
    private final int shortestString;

    /** Threads may overwrite each other's answers, which only costs time. */
    private final @Nullable Answer[] answers = new Answer[REMEMBERED];

    /** Watches for the text only in strings of at least so many bytes. */
    public Watch(Predicate<String> keys, String text, int shortestString) {
        this.keys = keys;
        this.text = text;
        this.shortestString = shortestString;
    }

    boolean watchesKey(byte[] bytes, int start, int length) {
        int slot = length == 0 ? 0 : (31 * (31 * length + bytes[start]) + bytes[start + length - 1]) & (REMEMBERED - 1);
        Answer answer = answers[slot];
        if (answer == null || !StoredItem.spells(bytes, start, length, answer.key)) {
            String key = new String(bytes, start, length, ISO_8859_1);
            answer = new Answer(key, keys.test(key));
            answers[slot] = answer;
        }
        return answer.isWatched;
    }

    boolean watchesString(byte[] bytes, int start, int length) {
        return length >= shortestString && new String(bytes, start, length, ISO_8859_1).contains(text);
    }
}
