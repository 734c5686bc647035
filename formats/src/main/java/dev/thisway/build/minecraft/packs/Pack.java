package dev.thisway.build.minecraft.packs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One data pack, in a folder or a zip, from which functions and what they name are read. No path leads out of it. */
final class Pack implements Closeable {
    /** A longer function is a generated one, and far past what is judged for one build. */
    private static final int MOST_BYTES = 8 << 20;

    private static final Pattern ID = Pattern.compile("[a-z0-9_.-]++:[a-z0-9_./-]++");

    enum Kind {
        FUNCTION("function", ".mcfunction"),
        TAG("tags/function", ".json"),
        PREDICATE("predicate", ".json");

        private final String folder;
        private final String ending;

        Kind(String folder, String ending) {
            this.folder = folder;
            this.ending = ending;
        }
    }

    /** The folders lost their last letter in 1.21. */
    private static final List<String> PLURALS = List.of("/", "s/");

    private final Path path;
    private @Nullable FileSystem zip;
    private @Nullable Path root;

    /** The pack itself and its overlays, which replace its files in some versions of the game. */
    private final List<String> layers = new ArrayList<>();

    Pack(Path path) {
        this.path = path;
    }

    Path path() {
        return path;
    }

    /** Returns each text that an id has here, since the game's version picks among them. */
    List<String> textsOf(Kind kind, String id) throws IOException {
        if (!ID.matcher(id).matches()) {
            return List.of();
        }
        Path top = open();
        String[] parts = id.split(":", -1);
        List<String> texts = new ArrayList<>();
        for (String layer : layers) {
            for (String plural : PLURALS) {
                String name = kind.folder + plural + parts[1] + kind.ending;
                String text = read(top, layer + "data/" + parts[0] + "/" + name);
                if (text != null) {
                    texts.add(text);
                }
            }
        }
        return texts;
    }

    private Path open() throws IOException {
        if (root != null) {
            return root;
        }
        Path top = Files.isDirectory(path) ? path.toRealPath() : openZip();
        String description = read(top, PackSearch.DESCRIPTION);
        layers.clear();
        layers.add("");
        if (description != null) {
            addOverlaysIn(JSON.std.anyFrom(description.getBytes(ISO_8859_1)));
        }
        root = top;
        return top;
    }

    /** Mod loaders list overlays under keys of their own, so any directory counts. */
    private void addOverlaysIn(@Nullable Object json) {
        if (json instanceof Map<?, ?> entries) {
            if (entries.get("directory") instanceof String directory) {
                layers.add(directory + "/");
            }
            entries.values().forEach(this::addOverlaysIn);
        } else if (json instanceof List<?> items) {
            items.forEach(this::addOverlaysIn);
        }
    }

    private Path openZip() throws IOException {
        try {
            zip = FileSystems.newFileSystem(path);
            return zip.getPath("/");
        } catch (ProviderNotFoundException | IllegalArgumentException e) {
            throw new IOException("no zip", e);
        }
    }

    /** One char for each byte, as in tags. Returns null if there is no such file. */
    private static @Nullable String read(Path top, String name) throws IOException {
        Path file = top;
        for (String step : name.split("/", -1)) {
            if (!step.matches("[\\w.-]++") || step.matches("\\.++")) {
                throw new IOException("no name within a pack");
            }
            file = file.resolve(step);
        }
        if (!Files.exists(file)) {
            return null;
        } else if (!Files.isRegularFile(file) || !file.toRealPath().startsWith(top)) {
            throw new IOException("no file of this pack");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException("too long");
            }
            return new String(bytes, ISO_8859_1);
        }
    }

    /** It opens again when it is next read. */
    @Override
    public void close() throws IOException {
        if (zip != null) {
            root = null;
            zip.close();
            zip = null;
        }
    }
}
