package dev.thisway.build.luanti.nodes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The data files that lie beside this package's classes. */
final class Resources {
    private Resources() {}

    static byte[] read(String name) {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the words of each line that is neither blank nor a comment. */
    static List<List<String>> words(String name) {
        List<List<String>> lines = new ArrayList<>();
        for (String line : new String(read(name), UTF_8).split("\n", -1)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                lines.add(List.of(line.strip().split(" +", -1)));
            }
        }
        return lines;
    }
}
