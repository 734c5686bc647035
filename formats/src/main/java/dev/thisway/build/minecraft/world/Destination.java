package dev.thisway.build.minecraft.world;

import dev.thisway.build.BadInputException;
import dev.thisway.build.spi.OutputFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a pass puts its result.
 *
 * @param roots one for each of the world's, or none if the pass only reports
 */
record Destination(List<Path> roots) {
    static final Destination NOWHERE = new Destination(List.of());

    boolean isNowhere() {
        return roots.isEmpty();
    }

    Path pathOf(int root, String name) throws BadInputException {
        Path path = roots.get(root).resolve(name);
        // In a zip a name may have backslashes, which Windows would follow.
        if (!path.normalize().startsWith(roots.get(root).normalize())) {
            throw new BadInputException(path, "this name leads out of the world");
        }
        return path;
    }

    void makeFolders(Inventory inventory) throws IOException {
        for (int root = 0; root < roots.size(); root++) {
            for (String name : inventory.subfolders().get(root)) {
                Files.createDirectory(pathOf(root, name));
            }
        }
    }

    void write(int root, String name, OutputFiles.Content content) throws IOException {
        if (!isNowhere()) {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(pathOf(root, name)))) {
                content.writeTo(out);
            }
        }
    }

    void copy(WorldFile file) throws IOException {
        write(file.root(), file.name(), out -> Input.copy(file.path(), out));
    }
}
