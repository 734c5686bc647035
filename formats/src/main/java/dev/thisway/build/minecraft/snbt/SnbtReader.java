package dev.thisway.build.minecraft.snbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads tags from text in the form that string tags have: one character for each stored byte. Text that is no tag
 * throws {@link MalformedException}.
 */
public final class SnbtReader {
    /** Stored strings are in UTF-8 but for the characters beyond 65,535, which take two sequences each. */
    private static final Charset STORED = Charset.forName("CESU-8");

    /** The game's own limit. */
    private static final int DEEPEST = 512;

    /** The key under which a list of compounds holds an item that is none. */
    private static final String WRAPPED = "";

    private final String text;
    private int at;

    private SnbtReader(String text, int from) {
        this.text = text;
        this.at = from;
    }

    /** Reads a text that is one tag. */
    public static ParsedTag parse(String text) {
        SnbtReader reader = new SnbtReader(text, 0);
        ParsedTag tag = reader.tag(0);
        reader.skipSpace();
        if (reader.at < text.length()) {
            throw reader.expected("the end");
        }
        return tag;
    }

    /** Returns text for people in the form of a string tag. */
    public static String toStored(String readable) {
        return new String(readable.getBytes(STORED), ISO_8859_1);
    }

    public static String toReadable(String stored) {
        return new String(stored.getBytes(ISO_8859_1), STORED);
    }

    /** Returns what an item of a mixed list holds. */
    public static Object unwrap(Object tag) {
        return tag instanceof Compound wrapper && wrapper.size() == 1 && wrapper.has(WRAPPED)
                ? wrapper.valueAt(0)
                : tag;
    }

    public static Compound wrap(Object tag) {
        return tag instanceof Compound compound ? compound : Compound.EMPTY.with(WRAPPED, tag);
    }

    private ParsedTag tag(int depth) {
        skipSpace();
        int start = at;
        List<ParsedTag> parts = new ArrayList<>();
        if (depth > DEEPEST) {
            throw expected("at most " + DEEPEST + " levels of tags");
        }
        Object tag;
        if (takes('{')) {
            tag = compound(parts, depth);
        } else if (takes('[')) {
            tag = text.startsWith(";", at + 1) && "BIL".indexOf(peek()) >= 0 ? array() : list(parts, depth);
        } else {
            tag = isQuote(peek()) ? quoted() : BareWords.valueOf(word());
        }
        return new ParsedTag(tag, start, at, parts.isEmpty() ? List.of() : parts);
    }

    private Compound compound(List<ParsedTag> parts, int depth) {
        Map<String, ParsedTag> byKey = new LinkedHashMap<>();
        while (!takes('}')) {
            String key = isQuote(peek()) ? quoted() : word();
            if (!takes(':')) {
                throw expected("':'");
            }
            ParsedTag value = tag(depth + 1);
            // As in the game, the last of a repeated key counts.
            byKey.remove(key);
            byKey.put(key, value);
            endItem('}');
        }
        parts.addAll(byKey.values());
        return Compound.of(byKey).updateAll((key, value) -> ((ParsedTag) value).tag());
    }

    private TagList list(List<ParsedTag> parts, int depth) {
        List<Object> items = new ArrayList<>();
        boolean mixed = false;
        while (!takes(']')) {
            ParsedTag item = tag(depth + 1);
            parts.add(item);
            items.add(item.tag());
            mixed |= item.tag().getClass() != items.get(0).getClass();
            endItem(']');
        }
        if (mixed) {
            items.replaceAll(SnbtReader::wrap);
        }
        return TagList.of(items);
    }

    private Object array() {
        char type = peek();
        at += 2;
        List<Number> numbers = new ArrayList<>();
        while (!takes(']')) {
            if (!(BareWords.valueOf(word()) instanceof Number number)) {
                throw expected("a number");
            }
            numbers.add(number);
            endItem(']');
        }
        if (type == 'B') {
            byte[] bytes = new byte[numbers.size()];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = numbers.get(i).byteValue();
            }
            return bytes;
        }
        return type == 'I'
                ? numbers.stream().mapToInt(Number::intValue).toArray()
                : numbers.stream().mapToLong(Number::longValue).toArray();
    }

    private void endItem(char closing) {
        if (!takes(',') && peek() != closing) {
            throw expected("',' or '" + closing + "'");
        }
    }

    private String word() {
        int start = at;
        while (BareWords.allows(peek())) {
            at++;
        }
        if (at == start) {
            throw expected("a value");
        }
        return text.substring(start, at);
    }

    private String quoted() {
        char quote = text.charAt(at++);
        StringBuilder value = new StringBuilder();
        while (peek() != quote) {
            if (at >= text.length()) {
                throw expected("a closing quote");
            }
            char next = text.charAt(at++);
            value.append(next == '\\' ? escaped() : String.valueOf(next));
        }
        at++;
        return value.toString();
    }

    private String escaped() {
        char letter = peek();
        int simple = "\\\"'/nrtbfs".indexOf(letter);
        at++;
        if (simple >= 0) {
            return String.valueOf("\\\"'/\n\r\t\b\f ".charAt(simple));
        }
        int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
        try {
            String character = Character.toString(Integer.parseUnsignedInt(text, at, at + digits, 16));
            at += digits;
            return toStored(character);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw expected("an escape such as \\n");
        }
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private boolean takes(char wanted) {
        skipSpace();
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpace() {
        while (" \t\r\n".indexOf(peek()) >= 0) {
            at++;
        }
    }

    private MalformedException expected(String what) {
        long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
        return new MalformedException("line " + line + ": expected " + what + ", found "
                + (at < text.length() ? "'" + text.charAt(at) + "'" : "the end"));
    }
}
