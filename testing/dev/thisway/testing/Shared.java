package dev.thisway.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The public samples and measured tables kept beside the checkout. A test that asks for them skips without them. */
public final class Shared {
    private Shared() {}

    public static Path path(String relative) {
        Path root = Path.of(System.getProperty("thisway.shared")).normalize();
        assumeTrue(Files.isDirectory(root), "needs the samples and measured tables in " + root);
        return root.resolve(relative);
    }

    /** The files below a folder whose names end in {@code suffix}, sorted. There must be some. */
    public static List<Path> files(String folder, String suffix) {
        try (Stream<Path> all = Files.walk(path(folder))) {
            return some(all.filter(f -> f.toString().endsWith(suffix)).sorted().toList(), folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of a CSV file with a header. There must be some. */
    public static List<Row> table(String relative) {
        try {
            List<String> lines = Files.readAllLines(path(relative));
            List<String> header = fields(lines.get(0));
            return some(lines.stream().skip(1).map(line -> row(header, line)).toList(), relative);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> List<T> some(List<T> found, String where) {
        if (found.isEmpty()) {
            throw new AssertionError("nothing to test in " + where);
        }
        return found;
    }

    private static Row row(List<String> header, String line) {
        List<String> fields = fields(line);
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < header.size(); i++) {
            cells.put(header.get(i), i < fields.size() ? fields.get(i) : "");
        }
        return new Row(cells);
    }

    private static List<String> fields(String line) {
        String commaOutsideQuotes = line.contains("\"") ? ",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)" : ",";
        return Stream.of(line.split(commaOutsideQuotes, -1))
                .map(f -> f.startsWith("\"") ? f.substring(1, f.length() - 1).replace("\"\"", "\"") : f)
                .toList();
    }

    public record Row(Map<String, String> cells) {
        public String text(String column) {
            if (!cells.containsKey(column)) {
                throw new AssertionError("no column " + column + " in " + cells.keySet());
            }
            return cells.get(column);
        }

        public int integer(String column) {
            return Integer.parseInt(text(column));
        }

        public double number(String column) {
            return Double.parseDouble(text(column));
        }
    }
}
