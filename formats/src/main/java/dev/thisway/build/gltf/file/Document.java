package dev.thisway.build.gltf.file;

import dev.thisway.build.gltf.data.Model;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * A model, and how it was stored.
 *
 * @param furtherChunks what follows the JSON and the buffer in a .glb
 */
public record Document(Path file, boolean isBinary, Model model, ByteBuffer furtherChunks) {
    public Document with(Model changed) {
        return new Document(file, isBinary, changed, furtherChunks);
    }
}
