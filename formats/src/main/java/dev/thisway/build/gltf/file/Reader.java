package dev.thisway.build.gltf.file;

import dev.thisway.build.gltf.data.Buffer;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.json.Damage;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.json.JsonText;
import dev.thisway.build.gltf.json.Literal;
import dev.thisway.build.spi.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a model and its buffers. Images are not read until they are written. */
public final class Reader {
    /** A .gltf is any JSON object, so it is told by a member that only glTF has among its first. */
    private static final List<String> MEMBERS = List.of(
            "asset",
            "accessors",
            "animations",
            "bufferViews",
            "buffers",
            "extensionsUsed",
            "extensionsRequired",
            "meshes",
            "scenes",
            "scene",
            "nodes",
            "materials",
            "images");

    private final Path folder;
    private final Set<Path> companions = new HashSet<>();

    private Reader(Path file) {
        folder = Uris.folderOf(file);
    }

    public static boolean recognises(byte[] head) {
        if (Glb.recognises(head)) {
            return true;
        }
        String text =
                new String(head, StandardCharsets.UTF_8).replace('\uFEFF', ' ').stripLeading();
        if (text.startsWith("{") && text.substring(1).stripLeading().startsWith("\"")) {
            for (String member : MEMBERS) {
                if (text.contains('"' + member + '"')) {
                    return true;
                }
            }
        }
        return false;
    }

    static Damage otherVersion(String version) {
        return new Damage("it is glTF " + version + ", and only glTF 2 is read");
    }

    public static Document read(Path file) throws IOException {
        byte[] bytes = Limits.read(file);
        boolean isBinary = Glb.recognises(bytes);
        Glb parts = isBinary
                ? Glb.read(bytes)
                : new Glb(JsonText.read(bytes, 0, bytes.length), null, ByteBuffer.allocate(0));
        checkVersion(parts.root());
        Reader reader = new Reader(file);
        List<Buffer> buffers = new ArrayList<>();
        for (JsonObject buffer : parts.root().objects("buffers")) {
            buffers.add(reader.readBuffer(buffer, buffers.isEmpty() ? parts.buffer() : null));
        }
        Model model = new Model(parts.root(), buffers);
        model.checkRanges();
        return new Document(file, isBinary, model, parts.furtherChunks());
    }

    private static void checkVersion(JsonObject root) {
        Object stated = root.object("asset").members().get("version");
        String version = stated instanceof Literal number
                ? number.text()
                : root.object("asset").text("version");
        if (version.isEmpty()) {
            throw new Damage("it gives no /asset/version, so it is no glTF 2 model");
        } else if (!version.equals("2") && !version.startsWith("2.")) {
            throw otherVersion(version);
        }
    }

    private Buffer readBuffer(JsonObject buffer, @Nullable ByteBuffer chunk) throws IOException {
        String uri = buffer.text("uri");
        ByteBuffer bytes =
                uri.isEmpty() ? chunk : Uris.isData(uri) ? ByteBuffer.wrap(Uris.dataOf(buffer)) : read(buffer);
        if (bytes == null) {
            return new Buffer();
        }
        int length = buffer.whole("byteLength");
        if (bytes.limit() < length) {
            throw buffer.damage("byteLength", "it is " + length + ", but the data is cut short at " + bytes.limit());
        }
        return new Buffer(bytes.slice(0, length));
    }

    private ByteBuffer read(JsonObject buffer) throws IOException {
        String uri = buffer.text("uri");
        Optional<Path> file = Uris.resolve(folder, uri);
        if (file.isEmpty() || !Uris.staysIn(folder, file.get())) {
            throw buffer.damage("uri", uri + " is not in the model's folder or below it, and so is not read");
        } else if (!Files.isRegularFile(file.get())) {
            throw buffer.damage("uri", "its companion " + uri + " is missing");
        } else if (!companions.add(file.get().toRealPath())) {
            throw buffer.damage("uri", "another buffer is in " + uri + " too");
        }
        return ByteBuffer.wrap(Limits.read(file.get()));
    }
}
