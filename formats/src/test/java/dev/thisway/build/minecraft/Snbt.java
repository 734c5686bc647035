package dev.thisway.build.minecraft;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tags as the game prints them, so that fixtures can be read. A number with a point and no suffix is a double. */
final class Snbt {
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|[{}\\[\\],:;]|[^\\s{}\\[\\],:;']+");
    private static final Pattern NUMBER = Pattern.compile("(-?[\\d.]+|NaN)([bsLf]?)");

    private final List<String> tokens;
    private int at;

    private Snbt(String text) {
        tokens = TOKEN.matcher(text).results().map(found -> found.group()).toList();
    }

    static Compound parse(String text) {
        return (Compound) new Snbt(text).tag();
    }

    private Object tag() {
        String token = tokens.get(at++);
        if (token.equals("{")) {
            Map<String, Object> tags = new LinkedHashMap<>();
            while (more("}")) {
                String key = tokens.get(at).replace("'", "");
                at += 2;
                tags.put(key, tag());
            }
            return Compound.of(tags);
        }
        return token.equals("[") ? sequence() : plain(token);
    }

    private boolean more(String end) {
        at += tokens.get(at).equals(",") ? 1 : 0;
        boolean ends = tokens.get(at).equals(end);
        at += ends ? 1 : 0;
        return !ends;
    }

    private Object sequence() {
        String type = tokens.get(at + 1).equals(";") ? tokens.get(at) : "";
        at += 2 * type.length();
        List<Object> items = new ArrayList<>();
        while (more("]")) {
            items.add(tag());
        }
        return switch (type) {
            case "I" -> items.stream().mapToInt(item -> (int) item).toArray();
            case "L" ->
                items.stream().mapToLong(item -> ((Number) item).longValue()).toArray();
            case "B" -> {
                ByteBuffer bytes = ByteBuffer.allocate(items.size());
                items.forEach(item -> bytes.put(((Number) item).byteValue()));
                yield bytes.array();
            }
            default -> TagList.of(items);
        };
    }

    private static Object plain(String token) {
        Matcher number = NUMBER.matcher(token);
        if (!number.matches()) {
            return token.replace("'", "");
        }
        String digits = number.group(1);
        return switch (number.group(2)) {
            case "b" -> Byte.valueOf(digits);
            case "s" -> Short.valueOf(digits);
            case "L" -> Long.valueOf(digits);
            case "f" -> Float.valueOf(digits);
            default -> digits.matches("-?\\d+") ? (Object) Integer.valueOf(digits) : (Object) Double.valueOf(digits);
        };
    }

    /** Prints a tag with its types and order. Fractions are rounded to four places. */
    static String print(Object tag) {
        if (tag instanceof Compound compound) {
            return IntStream.range(0, compound.size())
                    .mapToObj(i -> compound.keyAt(i) + ":" + print(compound.valueAt(i)))
                    .collect(Collectors.joining(",", "{", "}"));
        } else if (tag instanceof TagList list) {
            return list.items().stream().map(Snbt::print).collect(Collectors.joining(",", "[", "]"));
        } else if (tag instanceof Double || tag instanceof Float) {
            return (Math.rint(((Number) tag).doubleValue() * 1e4) / 1e4 + 0.0) + (tag instanceof Float ? "f" : "");
        } else if (tag.getClass().isArray()) {
            return tag.getClass().getSimpleName() + Arrays.deepToString(new Object[] {tag});
        }
        return tag + (tag instanceof Byte ? "b" : tag instanceof Short ? "s" : tag instanceof Long ? "L" : "");
    }
}
