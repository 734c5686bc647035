package dev.thisway.build.gltf.file;

import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.Limits;
import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Sees to it that a model that is written elsewhere still has its images. */
final class Images {
    /** What each kind of image has among its first bytes. No other file is ever copied or embedded. */
    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "\u0089PNG", "image/png",
            "\u00FF\u00D8\u00FF", "image/jpeg",
            "WEBP", "image/webp",
            "\u00ABKTX 20", "image/ktx2",
            "ftypavif", "image/avif",
            "DDS ", "image/vnd-ms.dds");

    private static final int HEAD = 12;

    private final Model model;
    private final Path source;
    private final Tally tally;

    Images(Model model, Path input, Tally tally) {
        this.model = model;
        this.source = Uris.folderOf(input);
        this.tally = tally;
    }

    /** Moves the images into the model's buffer. */
    void embed() throws IOException {
        Map<Path, Integer> views = new HashMap<>();
        for (JsonObject image : model.root().objects("images")) {
            boolean isData = Uris.isData(image.text("uri"));
            Optional<Path> file = fileOf(image);
            if (isData) {
                byte[] bytes = Uris.dataOf(image);
                mediaTypeOf(bytes).ifPresent(type -> point(image, model.addView(bytes), type));
            } else if (file.isPresent()) {
                Integer view = views.get(file.get().toRealPath());
                view = view == null ? model.addView(Limits.read(file.get())) : view;
                views.put(file.get().toRealPath(), view);
                point(image, view, mediaTypeOf(file.get()).orElseThrow());
            }
        }
    }

    private static void point(JsonObject image, int view, String mediaType) {
        image.set("bufferView", view).set("mimeType", mediaType).remove("uri");
    }

    /** Returns the copies that an output needs beside it, each with its original, and makes the model refer to them. */
    Map<Path, Path> follow(Path output) throws IOException {
        Path folder = Uris.folderOf(output);
        Map<Path, Path> copies = new LinkedHashMap<>();
        for (JsonObject image :
                folder.equals(source) ? List.<JsonObject>of() : model.root().objects("images")) {
            Optional<Path> file = fileOf(image);
            if (file.isEmpty()) {
                keepPointingAt(image, folder);
                continue;
            }
            Path copy = output.resolveSibling(source.relativize(file.get()).toString());
            for (int number = 2; Files.exists(copy) && !isSame(file.get(), copy); number++) {
                // Another model's image has that name.
                copy = copy.resolveSibling(FileNames.stem(file.get()) + "-" + number + FileNames.ending(file.get()));
                image.set("uri", Uris.of(folder.relativize(copy.toAbsolutePath().normalize())));
            }
            if (!isSame(file.get(), copy)) {
                copies.put(copy, file.get());
            }
        }
        return copies;
    }

    private static boolean isSame(Path file, Path copy) throws IOException {
        return Files.isRegularFile(copy) && Files.mismatch(file, copy) < 0;
    }

    private void keepPointingAt(JsonObject image, Path folder) {
        String uri = image.text("uri");
        Optional<Path> file = Uris.resolve(source, uri);
        if (file.isPresent()) {
            boolean isReachable = Objects.equals(folder.getRoot(), source.getRoot());
            if (isReachable && !file.get().startsWith(source)) {
                image.set("uri", Uris.of(folder.relativize(file.get())));
            }
            tally.note("The image " + uri
                    + " is missing, outside the model's folder or no image, so it is only referred to.");
        }
    }

    /** Returns an image's file, if it has one that may be read and is an image. */
    private Optional<Path> fileOf(JsonObject image) throws IOException {
        Optional<Path> file = Uris.resolve(source, image.text("uri"));
        boolean isReadable = file.isPresent() && Uris.staysIn(source, file.get()) && Files.isRegularFile(file.get());
        return isReadable && mediaTypeOf(file.get()).isPresent() ? file : Optional.empty();
    }

    private static Optional<String> mediaTypeOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return mediaTypeOf(in.readNBytes(HEAD));
        }
    }

    private static Optional<String> mediaTypeOf(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD), StandardCharsets.ISO_8859_1);
        for (Map.Entry<String, String> type : MEDIA_TYPES.entrySet()) {
            if (head.contains(type.getKey())) {
                return Optional.of(type.getValue());
            }
        }
        return Optional.empty();
    }
}
