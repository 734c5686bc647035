package dev.thisway.build.minecraft.world;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Writes one region file, chunk after chunk. With no chunks there is no file. */
final class RegionWriter implements Closeable {
    private static final int MOST_SECTORS = 255;

    private final Path file;
    private final ByteBuffer header = ByteBuffer.allocate(RegionReader.HEADER);
    private @Nullable SeekableByteChannel channel;
    private int nextSector = RegionReader.HEADER / RegionReader.SECTOR;

    RegionWriter(Path file) {
        this.file = file;
    }

    /** Takes a chunk that is packed with zlib. */
    void add(ChunkPos chunk, int time, ByteBuffer packed) throws IOException {
        int method = ChunkCodec.ZLIB;
        if (sectorsFor(packed) > MOST_SECTORS) {
            try (SeekableByteChannel own = create(file.resolveSibling(chunk.overflowFileName()))) {
                writeAll(own, packed);
            }
            method += RegionReader.OVERFLOWS;
        }
        int sectors = sectorsFor(packed);
        ByteBuffer stored = ByteBuffer.allocate(sectors * RegionReader.SECTOR);
        stored.putInt(packed.remaining() + 1).put((byte) method).put(packed);
        if (channel == null) {
            channel = create(file);
            channel.position(RegionReader.HEADER);
        }
        writeAll(channel, stored.clear());
        header.putInt(Integer.BYTES * chunk.slot(), nextSector << Byte.SIZE | sectors);
        header.putInt(RegionReader.SECTOR + Integer.BYTES * chunk.slot(), time);
        nextSector += sectors;
    }

    private static int sectorsFor(ByteBuffer packed) {
        return (RegionReader.PREFIX + packed.remaining() + RegionReader.SECTOR - 1) / RegionReader.SECTOR;
    }

    private static SeekableByteChannel create(Path file) throws IOException {
        return Files.newByteChannel(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    private static void writeAll(SeekableByteChannel target, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            target.write(bytes);
        }
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            try (SeekableByteChannel written = channel) {
                writeAll(written.position(0), header);
            }
        }
    }
}
