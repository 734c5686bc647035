package dev.thisway.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.UsageException;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the page asks: named values from the address, and a body. */
record Request(Map<String, List<String>> values, InputStream body) {
    static Request parse(@Nullable String rawQuery, InputStream body) {
        Map<String, List<String>> values = new HashMap<>();
        for (String pair : rawQuery == null ? new String[0] : rawQuery.split("&", -1)) {
            String[] sides = pair.split("=", 2);
            values.computeIfAbsent(URLDecoder.decode(sides[0], UTF_8), name -> new ArrayList<>())
                    .add(sides.length == 2 ? URLDecoder.decode(sides[1], UTF_8) : "");
        }
        return new Request(values, body);
    }

    List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    /** Returns a value, which is empty if it is missing. */
    String text(String name) {
        return all(name).isEmpty() ? "" : all(name).get(0);
    }

    int number(String name, int ifMissing) {
        return text(name).isEmpty() ? ifMissing : count(name, text(name));
    }

    static int count(String name, String digits) {
        if (!digits.matches("\\d{1,9}")) {
            throw new UsageException(name + ": expected a whole number below a billion, got '" + digits + "'");
        }
        return Integer.parseInt(digits);
    }

    /** Returns values that must be decimal numbers, three by three. */
    List<Vec3> triples(String name) {
        List<String> texts = all(name);
        if (texts.size() % 3 != 0 || !texts.stream().allMatch(text -> text.matches("-?\\d{1,9}(\\.\\d+)?"))) {
            throw new UsageException(name + ": expected three angles in degrees, got " + texts);
        }
        double[] numbers = texts.stream().mapToDouble(Double::parseDouble).toArray();
        return IntStream.range(0, numbers.length / 3)
                .mapToObj(i -> new Vec3(numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]))
                .toList();
    }

    /** Returns the constant that a value names in lower case, unless it is missing. */
    <T extends Enum<T>> Optional<T> choice(String name, Class<T> type) {
        String word = text(name);
        Optional<T> found = Stream.of(type.getEnumConstants())
                .filter(value -> value.toString().toLowerCase(Locale.ROOT).equals(word))
                .findFirst();
        if (found.isEmpty() && !word.isEmpty()) {
            throw new UsageException(name + ": expected one of " + List.of(type.getEnumConstants()) + ", got " + word);
        }
        return found;
    }

    /** Reads the body, but no more of it than a limit. */
    String bodyText(int mostBytes) throws IOException {
        byte[] bytes = body.readNBytes(mostBytes + 1);
        if (bytes.length > mostBytes) {
            throw new UsageException("the text is past the limit of " + mostBytes + " bytes");
        }
        return new String(bytes, UTF_8);
    }
}
