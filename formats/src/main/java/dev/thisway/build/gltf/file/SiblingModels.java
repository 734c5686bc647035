package dev.thisway.build.gltf.file;

import dev.thisway.build.gltf.json.Damage;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.json.JsonText;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The other .gltf files in an output's folder. Variants of a model often share one .bin, which must outlast each. */
final class SiblingModels {
    private static final int MOST_REMEMBERED = 20_000;

    /** Each model's references, by its name, time and size, so that a batch reads it once and not for every output. */
    private static final Map<String, List<String>> REMEMBERED = new ConcurrentHashMap<>();

    private final Path output;
    private @Nullable Set<Path> buffers;

    SiblingModels(Path output) {
        this.output = output;
    }

    /** Returns whether another model has a buffer in this file, wherever links lead. */
    boolean need(Path file) throws IOException {
        if (!Files.exists(file)) {
            return false;
        } else if (buffers == null) {
            buffers = findBuffers();
        }
        return buffers.contains(file.toRealPath());
    }

    private Set<Path> findBuffers() throws IOException {
        Path folder = Uris.folderOf(output);
        Set<Path> found = new HashSet<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                for (String uri : isOtherModel(file) ? referencesOf(file) : List.<String>of()) {
                    Path buffer =
                            Uris.resolve(folder, uri).filter(Files::exists).orElse(null);
                    if (buffer != null) {
                        found.add(buffer.toRealPath());
                    }
                }
            }
        }
        return found;
    }

    private boolean isOtherModel(Path file) throws IOException {
        return FileNames.extension(file).equals(".gltf")
                && Files.isRegularFile(file)
                && !(Files.exists(output) && file.toRealPath().equals(output.toRealPath()));
    }

    private static List<String> referencesOf(Path model) {
        try {
            BasicFileAttributes state = Files.readAttributes(model, BasicFileAttributes.class);
            String key = model.toUri() + " " + state.lastModifiedTime() + " " + state.size();
            List<String> uris = REMEMBERED.get(key);
            if (uris == null) {
                uris = read(model);
                if (REMEMBERED.size() >= MOST_REMEMBERED) {
                    REMEMBERED.clear();
                }
                REMEMBERED.put(key, uris);
            }
            return uris;
        } catch (IOException | Damage unreadable) {
            // A file that cannot be read as a model names no buffers.
            return List.of();
        }
    }

    private static List<String> read(Path model) throws IOException {
        byte[] bytes = Limits.read(model);
        List<String> uris = new ArrayList<>();
        for (JsonObject buffer : JsonText.read(bytes, 0, bytes.length).objects("buffers")) {
            if (!Uris.isData(buffer.text("uri"))) {
                uris.add(buffer.text("uri"));
            }
        }
        return uris;
    }
}
