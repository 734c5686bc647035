package dev.thisway.build.luanti.nodes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.List;

/** The data files that lie beside this package's classes. */
final class Resources {
    private Resources() {}

    static byte[] read(String name) {
        return Bundled.read(Resources.class, name);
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
