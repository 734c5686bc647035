package dev.thisway.build.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Reads a stream on another thread, so that inflating it and parsing it take a core each. */
public final class ReadAhead extends InputStream {
    private static final int CHUNK = 1 << 18;
    private static final int CHUNKS_AHEAD = 8;

    /** A compressed file of fewer bytes is read before a thread has started. */
    private static final int WORTHWHILE = 1 << 15;

    private final InputStream source;
    private final ExecutorService reader = Workers.start("read", 1);
    private final Queue<Future<ByteBuffer>> pending = new ArrayDeque<>();
    private ByteBuffer current = ByteBuffer.allocate(CHUNK).position(CHUNK);

    private ReadAhead(InputStream source) {
        this.source = source;
        for (int i = 0; i < CHUNKS_AHEAD; i++) {
            fillLater(ByteBuffer.allocate(CHUNK));
        }
    }

    /** Returns a stream of the same bytes. Closing it closes the source. */
    public static InputStream of(InputStream inflating, long compressedBytes) {
        return compressedBytes < WORTHWHILE || Workers.CORES == 1 ? inflating : new ReadAhead(inflating);
    }

    private void fillLater(ByteBuffer chunk) {
        pending.add(reader.submit(
                () -> chunk.rewind().limit(source.readNBytes(chunk.array(), chunk.arrayOffset(), CHUNK))));
    }

    /** Only the last chunk is short. */
    private boolean hasMore() throws IOException {
        if (current.position() == CHUNK) {
            ByteBuffer spent = current;
            current = Workers.await(pending.element());
            pending.remove();
            fillLater(spent);
        }
        return current.hasRemaining();
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? Byte.toUnsignedInt(current.get()) : -1;
    }

    @Override
    public int read(byte[] into, int from, int most) throws IOException {
        if (most > 0 && !hasMore()) {
            return -1;
        }
        int count = Math.min(most, current.remaining());
        current.get(into, from, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        reader.shutdownNow();
        source.close();
    }
}
