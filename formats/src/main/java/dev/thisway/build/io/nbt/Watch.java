package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What to look out for in stored tags: certain keys, certain strings of JSON, and any three numbers. */
public final class Watch {
    /** A file repeats a few keys very often, so the answers are kept by the keys' hashes. */
    private static final int REMEMBERED = 1 << 10;

    private record Answer(String key, boolean isWatched) {}

    private final Predicate<String> keys;
    private final Predicate<String> json;

    /** Watches the tags that lie within an item's own. */
    final Watch deeper;

    /** Threads may overwrite each other's answers, which only costs time. */
    private final @Nullable Answer[] answers = new Answer[REMEMBERED];

    /** @param json is asked only about strings that may be a JSON object or array */
    public Watch(Predicate<String> keys, Predicate<String> json) {
        this(keys, json, null);
    }

    private Watch(Predicate<String> keys, Predicate<String> json, @Nullable Watch deeper) {
        this.keys = keys;
        this.json = json;
        this.deeper = deeper == null ? this : deeper;
    }

    /** Returns one that, within an item's own tags, watches only those of its keys that also pass a test. */
    public Watch narrowedWithin(Predicate<String> test) {
        return new Watch(keys, json, new Watch(key -> keys.test(key) && test.test(key), json));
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
        boolean mayBeJson = length > 0 && (bytes[start] == '{' || bytes[start] == '[' || bytes[start] <= ' ');
        return mayBeJson && json.test(new String(bytes, start, length, ISO_8859_1));
    }
}
