package dev.thisway.build.gltf;

import dev.thisway.build.BuildOption;
import dev.thisway.build.gltf.file.Reader;
import dev.thisway.build.spi.FileNames;
import dev.thisway.build.spi.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** glTF 2.0, as one binary file, or as text with its companions. */
final class GltfFormat implements Format {
    @Override
    public List<String> endings() {
        return List.of(".glb", ".gltf");
    }

    @Override
    public boolean recognises(byte[] head) {
        return Reader.recognises(head);
    }

    @Override
    public Path mainFileOf(Path file) {
        Path model =
                FileNames.extension(file).equals(".bin") ? file.resolveSibling(FileNames.stem(file) + ".gltf") : file;
        return Files.isRegularFile(model) ? model : file;
    }

    @Override
    public GltfBuild open(Path file, List<BuildOption> options) throws IOException {
        return GltfBuild.read(file, options);
    }
}
