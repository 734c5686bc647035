package dev.thisway.build.minecraft.world;

import dev.thisway.build.io.nbt.MalformedException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The chunks of one folder of region files, for one thread. Files stay open until it is closed. */
final class RegionFolder implements Closeable {
    private final Path folder;
    private final ChunkCodec codec;
    private final Map<ChunkPos, Optional<RegionReader>> readers = new HashMap<>();

    RegionFolder(Path folder, ChunkCodec codec) {
        this.folder = folder;
        this.codec = codec;
    }

    /** Returns the region file that holds a chunk, if one does. */
    Optional<RegionReader> holderOf(ChunkPos chunk) throws IOException {
        Optional<RegionReader> reader = readers.get(chunk.region());
        if (reader == null) {
            Path file = folder.resolve(chunk.region().regionFileName());
            reader = Files.isRegularFile(file) ? Optional.of(new RegionReader(file)) : Optional.empty();
            readers.put(chunk.region(), reader);
        }
        return reader.filter(region -> region.has(chunk.slot()));
    }

    /** Returns a chunk of terrain for a look at it. One that is damaged is reported when its own turn comes. */
    Optional<Terrain> peek(ChunkPos chunk) throws IOException {
        Optional<RegionReader> reader = holderOf(chunk);
        try {
            return reader.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Terrain(reader.get().read(chunk, codec).root()));
        } catch (MalformedException damaged) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        for (Optional<RegionReader> reader : readers.values()) {
            if (reader.isPresent()) {
                reader.get().close();
            }
        }
    }
}
