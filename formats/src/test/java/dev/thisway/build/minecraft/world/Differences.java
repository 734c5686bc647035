package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.io.nbt.TagList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What differs between two worlds, but for unfinished chunks, the mark for blending, and how an angle is spelled. */
final class Differences {
    private final List<String> found = new ArrayList<>();

    private Differences() {}

    static List<String> between(MadeWorld before, MadeWorld after) throws IOException {
        Differences differences = new Differences();
        try (ChunkCodec codec = new ChunkCodec()) {
            for (WorldFile file : Inventory.of(Folders.of(before.folder())).files()) {
                Path other = after.folder().resolve(file.name());
                if (file.kind() == FileKind.REGION) {
                    differences.inRegions(file, other, codec);
                } else if (file.kind() != FileKind.LOCK && Files.mismatch(file.path(), other) >= 0) {
                    differences.compare(
                            file.name(),
                            NbtFile.read(file.path()).root(),
                            NbtFile.read(other).root());
                }
            }
        }
        return differences.found;
    }

    private void inRegions(WorldFile file, Path other, ChunkCodec codec) throws IOException {
        try (RegionFolder old = new RegionFolder(file.path().getParent(), codec);
                RegionFolder terrain = new RegionFolder(file.path().getParent().resolveSibling("region"), codec);
                RegionFolder turned = new RegionFolder(other.getParent(), codec)) {
            for (ChunkPos place : RegionReader.chunksIn(file)) {
                Optional<Terrain> image = turned.peek(place);
                if (image.isPresent()) {
                    compare(
                            file.name() + " " + place,
                            old.peek(place).orElseThrow().root(),
                            image.get().root());
                } else if (terrain.peek(place).map(Unfinished::isFinished).orElse(true)) {
                    found.add(file.name() + " lacks " + place);
                }
            }
        }
    }

    private void compare(String path, Object one, Object other) {
        if (one instanceof Compound a && other instanceof Compound b) {
            Set<String> keys = new TreeSet<>(a.toMap().keySet());
            keys.addAll(b.toMap().keySet());
            keys.remove("blending_data");
            keys.forEach(key -> compare(path + "." + key, a.get(key), b.get(key)));
        } else if (one instanceof TagList a
                && other instanceof TagList b
                && a.items().size() == b.items().size()) {
            for (int i = 0; i < a.items().size(); i++) {
                compare(path + "[" + i + "]", a.items().get(i), b.items().get(i));
            }
        } else if (!Objects.deepEquals(one, other) && !isSameNumber(one, other)) {
            found.add(path + ": " + one + " became " + other);
        }
    }

    /** A float holds a heading, which is rounded at each turn. A zero may lose its sign. */
    private static boolean isSameNumber(Object one, Object other) {
        if (one instanceof Float a && other instanceof Float b) {
            return Math.abs(Math.IEEEremainder((double) a - b, 360)) < 1e-3;
        }
        return one instanceof Double x && other instanceof Double y && x - y == 0;
    }
}
