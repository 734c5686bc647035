package dev.thisway.build.minecraft.packs;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the data packs whose functions a build's commands call. */
public final class PackSearch {
    static final String DESCRIPTION = "pack.mcmeta";

    private static final String PACKS = "datapacks";

    private PackSearch() {}

    /** Returns the packs that a user means by a pack, a folder of packs, or a world. */
    public static List<Path> in(Path named) throws IOException {
        if (!Files.isDirectory(named)) {
            return Files.isRegularFile(named) ? List.of(named) : List.of();
        } else if (Files.isDirectory(named.resolve(PACKS))) {
            return listed(named.resolve(PACKS));
        }
        return isPack(named) || Files.isDirectory(named.resolve("data")) ? List.of(named) : listed(named);
    }

    /** Returns the pack that a structure lies in, or all the packs of its world: any may replace another's function. */
    static List<Path> around(Path file) throws IOException {
        for (Path folder = file.toAbsolutePath().normalize().getParent(); folder != null; folder = folder.getParent()) {
            Path kind = parentOf(parentOf(folder));
            Path owner = parentOf(kind);
            if (owner == null || !(isNamed(folder, "structure") || isNamed(folder, "structures"))) {
                continue;
            }
            if (isNamed(kind, "generated") && Files.isDirectory(owner.resolve(PACKS))) {
                return listed(owner.resolve(PACKS));
            } else if (isNamed(kind, "data")) {
                return withNeighbours(owner);
            }
        }
        return List.of();
    }

    private static List<Path> withNeighbours(Path owner) throws IOException {
        Path above = owner.getParent();
        boolean isOverlay = above != null && !isPack(owner) && isPack(above);
        Path pack = above != null && isOverlay ? above : owner;
        Set<Path> all = new TreeSet<>(List.of(pack));
        Path folder = pack.getParent();
        if (folder != null && isNamed(folder, PACKS)) {
            all.addAll(listed(folder));
        }
        return List.copyOf(all);
    }

    private static List<Path> listed(Path folder) throws IOException {
        List<Path> packs = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                if (isPack(entry) || (entry.toString().endsWith(".zip") && Files.isRegularFile(entry))) {
                    packs.add(entry);
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e);
        }
        packs.sort(null);
        return packs;
    }

    private static boolean isPack(Path folder) {
        return Files.isRegularFile(folder.resolve(DESCRIPTION));
    }

    private static @Nullable Path parentOf(@Nullable Path path) {
        return path == null ? null : path.getParent();
    }

    private static boolean isNamed(@Nullable Path path, String name) {
        return path != null && path.endsWith(name);
    }
}
