package dev.thisway.build.minecraft;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.minecraft.packs.PackSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Tells where the functions are that a build's commands call. They are read when a call is met, and never changed. */
public final class DataPack implements BuildOption {
    private final List<Path> packs;

    private DataPack(List<Path> packs) {
        this.packs = packs;
    }

    /**
     * Names a data pack's folder or zip, a folder of packs, or a world's folder.
     *
     * @throws BadInputException if no pack is there
     */
    public static DataPack at(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        List<Path> packs = PackSearch.in(path);
        if (packs.isEmpty()) {
            throw new BadInputException(path, "expected a data pack's folder or zip, a folder of them, or a world");
        }
        return new DataPack(packs);
    }

    static List<Path> in(List<BuildOption> options) {
        List<Path> all = new ArrayList<>();
        for (BuildOption option : options) {
            if (option instanceof DataPack named) {
                all.addAll(named.packs);
            }
        }
        return all;
    }
}
