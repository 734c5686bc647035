package dev.thisway.build.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.Deflater;

/**
 * Writes one ordinary zlib or gzip stream, compressing it in blocks on all cores. The bytes do not depend on the number
 * of cores. Closing ends the stream and leaves the one beneath open.
 */
public final class ParallelDeflater extends OutputStream {
    private static final int BLOCK = 1 << 19;

    /** How far back deflate can refer. Each block is primed with that much of the one before, so little is lost. */
    private static final int WINDOW = 1 << 15;

    /** Its threads start only once a stream outgrows one block. */
    private static final ExecutorService WORKERS = Workers.start("deflate", Workers.CORES);

    private final OutputStream out;
    private final Checksum checksum;
    private final Deque<Block> pending = new ArrayDeque<>();
    private byte[] window = new byte[0];
    private byte[] block = new byte[WINDOW];
    private int filled;
    private long total;
    private boolean closed;

    @SuppressWarnings("ArrayRecordComponent")
    private record Block(byte[] window, byte[] bytes, Future<byte[]> packed) {}

    private ParallelDeflater(OutputStream out, Checksum checksum) {
        this.out = out;
        this.checksum = checksum;
    }

    public static ParallelDeflater zlib(OutputStream out) throws IOException {
        out.write(new byte[] {0x78, (byte) 0x9C});
        return new ParallelDeflater(out, new Adler32());
    }

    public static ParallelDeflater gzip(OutputStream out) throws IOException {
        out.write(new byte[] {0x1F, (byte) 0x8B, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xFF});
        return new ParallelDeflater(out, new CRC32());
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        checksum.update(bytes, from, length);
        total += length;
        for (int end = from + length; from < end; ) {
            if (filled == BLOCK) {
                submit();
            } else if (filled == block.length) {
                block = Arrays.copyOf(block, BLOCK);
            }
            int count = Math.min(end - from, block.length - filled);
            System.arraycopy(bytes, from, block, filled, count);
            filled += count;
            from += count;
        }
    }

    private void submit() throws IOException {
        pending.add(new Block(window, block, pack(window, block)));
        window = Arrays.copyOfRange(block, BLOCK - WINDOW, BLOCK);
        // A collection would stop every worker until the slowest has left zlib, so blocks are used again.
        block = pending.size() > 2 * Workers.CORES ? writeOldest() : new byte[BLOCK];
        filled = 0;
    }

    /** Sky, and a value that all cells share, fill block after block with the same bytes. Those are packed once. */
    private Future<byte[]> pack(byte[] before, byte[] bytes) {
        Block last = pending.peekLast();
        return last != null && Arrays.equals(last.window, before) && Arrays.equals(last.bytes, bytes)
                ? last.packed
                : WORKERS.submit(() -> deflate(before, bytes, BLOCK, false));
    }

    /** Returns its array, which is then free. */
    private byte[] writeOldest() throws IOException {
        Block oldest = pending.remove();
        out.write(Workers.await(oldest.packed));
        return oldest.bytes;
    }

    private static byte[] deflate(byte[] before, byte[] input, int length, boolean last) {
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        try {
            deflater.setDictionary(before);
            deflater.setInput(input, 0, length);
            if (last) {
                deflater.finish();
            }
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            byte[] buffer = new byte[WINDOW];
            int count;
            do {
                count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                packed.write(buffer, 0, count);
            } while (last ? !deflater.finished() : count == buffer.length);
            return packed.toByteArray();
        } finally {
            deflater.end();
        }
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        byte[] last = deflate(window, block, filled, true);
        while (!pending.isEmpty()) {
            writeOldest();
        }
        out.write(last);
        ByteBuffer trailer = ByteBuffer.allocate(2 * Integer.BYTES);
        if (checksum instanceof CRC32) {
            trailer.order(ByteOrder.LITTLE_ENDIAN)
                    .putInt((int) checksum.getValue())
                    .putInt((int) total);
        } else {
            trailer.putInt((int) checksum.getValue());
        }
        out.write(trailer.array(), 0, trailer.position());
    }
}
