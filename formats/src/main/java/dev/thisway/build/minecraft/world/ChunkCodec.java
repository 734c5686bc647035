package dev.thisway.build.minecraft.world;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.NbtFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;

/** Unpacks and packs chunks, for one thread. It keeps its buffers, since a world has very many. */
final class ChunkCodec implements AutoCloseable {
    static final int GZIP = 1;
    static final int ZLIB = 2;
    static final int PLAIN = 3;
    static final int LZ4 = 4;

    /** Two thousand times an ordinary chunk, and above one that is filled with written books. */
    static final int MOST_BYTES = 128 << 20;

    /** The game's level, 6, takes nearly three times as long, to save a tenth of the size. */
    private static final int LEVEL = 2;

    private static final int LZ4_SEED = 0x9747b28c;
    private static final int FIRST_BUFFER = 1 << 17;

    private final Inflater inflater = new Inflater();
    private final Deflater deflater = new Deflater(LEVEL);
    private final ByteArrayOutputStream written = new ByteArrayOutputStream(FIRST_BUFFER);
    private byte[] buffer = new byte[FIRST_BUFFER];

    /** Returns a chunk's plain bytes, or throws {@link MalformedException}. */
    byte[] unpack(int method, ByteBuffer packed) {
        try {
            return method == ZLIB ? inflate(packed) : readAll(method, packed);
        } catch (DataFormatException | IOException e) {
            throw new MalformedException("its compressed data is damaged");
        }
    }

    /** Some writers cut the checksum short, and the game never reads that far. Tags that are cut show later. */
    private byte[] inflate(ByteBuffer packed) throws DataFormatException {
        inflater.reset();
        inflater.setInput(packed);
        int length = inflater.inflate(buffer);
        while (length == buffer.length) {
            checkSize(length);
            buffer = Arrays.copyOf(buffer, 2 * length);
            length += inflater.inflate(buffer, length, buffer.length - length);
        }
        return Arrays.copyOf(buffer, length);
    }

    private static byte[] readAll(int method, ByteBuffer packed) throws IOException {
        InputStream stored =
                new ByteArrayInputStream(packed.array(), packed.arrayOffset() + packed.position(), packed.remaining());
        try (InputStream plain = switch (method) {
            case GZIP -> new GZIPInputStream(stored);
            case PLAIN -> stored;
            case LZ4 ->
                LZ4BlockInputStream.newBuilder()
                        .withDecompressor(LZ4Factory.safeInstance().safeDecompressor())
                        .withChecksum(XXHashFactory.safeInstance()
                                .newStreamingHash32(LZ4_SEED)
                                .asChecksum())
                        .build(stored);
            default -> throw new MalformedException("its compression, " + method + ", is not the game's");
        }) {
            byte[] bytes = plain.readNBytes(MOST_BYTES);
            checkSize(bytes.length);
            return bytes;
        }
    }

    static void checkSize(long bytes) {
        if (bytes >= MOST_BYTES) {
            throw new MalformedException("it is past the limit of " + (MOST_BYTES >> 20) + " MB");
        }
    }

    /** Reads plain bytes, or throws {@link MalformedException}. */
    static NbtFile parse(byte[] plain) {
        try {
            return NbtFile.readNext(new ByteCursor(plain, ByteOrder.BIG_ENDIAN, ChunkCodec::damage));
        } catch (BadInputException e) {
            throw new IllegalStateException(e);
        }
    }

    static BadInputException damage(String problem) {
        throw new MalformedException("it " + problem);
    }

    /** Packs a chunk with zlib, which every version reads. The result is good until the next call. */
    ByteBuffer pack(NbtFile chunk) throws IOException {
        written.reset();
        chunk.writeTo(written);
        deflater.reset();
        deflater.setInput(written.toByteArray());
        deflater.finish();
        int length = deflater.deflate(buffer);
        while (!deflater.finished()) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
            length += deflater.deflate(buffer, length, buffer.length - length);
        }
        return ByteBuffer.wrap(buffer, 0, length);
    }

    @Override
    public void close() {
        inflater.end();
        deflater.end();
    }
}
