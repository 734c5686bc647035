package dev.thisway.build.minecraft.world;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.spi.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** One region file. Damage to a chunk is a {@link MalformedException}, and leaves the others readable. */
final class RegionReader implements Closeable {
    static final int SECTOR = 4096;
    static final int HEADER = 2 * SECTOR;

    /** A chunk begins with its length and its method of compression. */
    static final int PREFIX = Integer.BYTES + 1;

    /** Marks the method of a chunk that lies in a file of its own. */
    static final int OVERFLOWS = 128;

    /** Entries may share sectors, so a small file could otherwise ask for hours of work. */
    private static final long MOST_PLAIN_BYTES = 4L << 30;

    private final Path file;
    private final SeekableByteChannel channel;
    private final ByteBuffer header;
    private long plainBytes;

    RegionReader(Path file) throws IOException {
        this.file = file;
        Limits.sizeOf(file);
        channel = Input.open(file);
        try {
            header = read(0, HEADER);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** Returns the chunks that a region's header lists. */
    static List<ChunkPos> chunksIn(WorldFile file) throws IOException {
        try (RegionReader reader = new RegionReader(file.path())) {
            return IntStream.range(0, ChunkPos.SLOTS)
                    .filter(reader::has)
                    .mapToObj(file.region()::chunkAt)
                    .toList();
        }
    }

    boolean has(int slot) {
        return header.limit() == HEADER && header.getInt(Integer.BYTES * slot) != 0;
    }

    int timeOf(int slot) {
        return header.getInt(SECTOR + Integer.BYTES * slot);
    }

    NbtFile read(ChunkPos chunk, ChunkCodec codec) throws IOException {
        int entry = header.getInt(Integer.BYTES * chunk.slot());
        long start = (long) (entry >>> Byte.SIZE) * SECTOR;
        ByteBuffer stored = read(start, (entry & 0xFF) * SECTOR);
        if (start < HEADER || stored.remaining() < PREFIX) {
            throw new MalformedException("the region's header points to no data");
        }
        int length = stored.getInt() - 1;
        int method = Byte.toUnsignedInt(stored.get());
        boolean overflows = method >= OVERFLOWS;
        if (!overflows && (length < 0 || length > stored.remaining())) {
            throw new MalformedException("it claims " + length + " bytes, and has " + stored.remaining());
        }
        byte[] plain = codec.unpack(method % OVERFLOWS, overflows ? overflowOf(chunk) : stored.limit(PREFIX + length));
        plainBytes += plain.length;
        if (plainBytes > MOST_PLAIN_BYTES) {
            throw new BadInputException(file, "it is past the limit of " + (MOST_PLAIN_BYTES >> 30) + " GB unpacked");
        }
        return ChunkCodec.parse(plain);
    }

    private ByteBuffer overflowOf(ChunkPos chunk) throws IOException {
        Path own = file.resolveSibling(chunk.overflowFileName());
        if (!Files.isRegularFile(own)) {
            throw new MalformedException("its file " + chunk.overflowFileName() + " is missing");
        }
        return ByteBuffer.wrap(Input.readAll(own));
    }

    /** The game pads a file only when it closes it, so the last sector may be short. */
    private ByteBuffer read(long start, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        try {
            int count = start < channel.size() ? channel.position(start).read(bytes) : -1;
            while (count > 0 && bytes.hasRemaining()) {
                count = channel.read(bytes);
            }
        } catch (IOException e) {
            throw Input.unreadable(file, e);
        }
        return bytes.flip();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
