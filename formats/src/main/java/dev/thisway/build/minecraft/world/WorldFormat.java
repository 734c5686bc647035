package dev.thisway.build.minecraft.world;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.spi.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A world is a folder, so no file is told as one. */
final class WorldFormat implements Format {
    @Override
    public List<String> endings() {
        return List.of();
    }

    @Override
    public boolean recognises(byte[] head) {
        return false;
    }

    @Override
    public boolean recognisesFolder(Path folder) throws IOException {
        return Folders.isWorld(folder);
    }

    @Override
    public Path mainFileOf(Path file) {
        return Folders.mainOf(file);
    }

    @Override
    public Build open(Path folder, List<BuildOption> options) throws IOException {
        return World.open(folder, options);
    }
}
