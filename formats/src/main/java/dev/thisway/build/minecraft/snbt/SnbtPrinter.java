package dev.thisway.build.minecraft.snbt;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import java.lang.reflect.Array;
import java.util.StringJoiner;

/** Writes tags as text that {@link SnbtReader} and the game read. */
public final class SnbtPrinter {
    private SnbtPrinter() {}

    /** Writes a tag on one line, with no spaces. */
    public static String print(Object tag) {
        if (tag instanceof Compound compound) {
            StringJoiner entries = new StringJoiner(",", "{", "}");
            compound.toMap().forEach((key, value) -> entries.add(entry(key, value)));
            return entries.toString();
        } else if (tag instanceof TagList list) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            list.items().forEach(item -> items.add(print(SnbtReader.unwrap(item))));
            return items.toString();
        } else if (tag instanceof String text) {
            return quoted(text, '"');
        }
        return tag instanceof Number number ? number(number) : array(tag);
    }

    /** Writes a file, with a line for each tag of the root and for each item of its lists of compounds or strings. */
    public static String printLines(Compound root) {
        StringJoiner entries = new StringJoiner(",\n    ", "{\n    ", "\n}\n");
        root.toMap().forEach((key, tag) -> {
            if (tag instanceof TagList list
                    && !list.items().isEmpty()
                    && !(list.items().get(0) instanceof Number)) {
                StringJoiner items = new StringJoiner(",\n        ", key(key) + ": [\n        ", "\n    ]");
                list.items().forEach(item -> items.add(print(SnbtReader.unwrap(item))));
                entries.add(items.toString());
            } else {
                entries.add(key(key) + ": " + print(tag));
            }
        });
        return entries.toString();
    }

    static String entry(String key, Object tag) {
        return key(key) + ":" + print(tag);
    }

    private static String key(String key) {
        return !key.isEmpty() && key.chars().allMatch(c -> BareWords.allows((char) c)) ? key : quoted(key, '"');
    }

    /** Line breaks stay as they are, as the game knows no escape for them before 1.21.5. */
    static String quoted(String text, char quote) {
        return quote + text.replace("\\", "\\\\").replace("" + quote, "\\" + quote) + quote;
    }

    private static String number(Number number) {
        if (!Double.isFinite(number.doubleValue())) {
            throw new MalformedException("it holds the number " + number + ", which tags as text cannot");
        } else if (number instanceof Float || number instanceof Double) {
            return number + (number instanceof Float ? "f" : "d");
        }
        return number
                + (number instanceof Byte ? "b" : number instanceof Short ? "s" : number instanceof Long ? "L" : "");
    }

    private static String array(Object array) {
        String type = array instanceof byte[] ? "B" : array instanceof int[] ? "I" : "L";
        StringJoiner items = new StringJoiner(",", "[" + type + ";", "]");
        for (int i = 0; i < Array.getLength(array); i++) {
            items.add(print(Array.get(array, i)));
        }
        return items.toString();
    }
}
