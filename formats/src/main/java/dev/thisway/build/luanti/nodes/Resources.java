package dev.thisway.build.luanti.nodes;

import dev.thisway.build.io.Bundled;
import java.util.List;

/** The data files that lie beside this package's classes. */
final class Resources {
    private Resources() {}

    static byte[] read(String name) {
        return Bundled.read(Resources.class, name);
    }

    static List<List<String>> words(String name) {
        return Bundled.words(Resources.class, name);
    }
}
