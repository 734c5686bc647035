package dev.thisway.build.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.Deflater;

/**
 * Writes one ordinary zlib or gzip stream, compressing it in blocks on all cores. The bytes do not depend on the number
 * of cores. Closing ends the stream and leaves the one beneath open.
 */
public final class ParallelDeflater extends OutputStream {
    private static final int BLOCK = 1 << 20;

    /** How far back deflate can refer. Each block is primed with that much of the one before, so little is lost. */
    private static final int WINDOW = 1 << 15;

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final OutputStream out;
    private final Checksum checksum;
    private final Deque<CompletableFuture<byte[]>> pending = new ArrayDeque<>();
    private byte[] window = new byte[0];
    private byte[] block = new byte[WINDOW];
    private int filled;
    private long total;
    private boolean closed;

    /** Started only once a stream outgrows one block. */
    private static final class Workers {
        static final Executor POOL = start();

        private static Executor start() {
            ThreadPoolExecutor pool =
                    new ThreadPoolExecutor(CORES, CORES, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), job -> {
                        Thread thread = new Thread(job, "thisway-deflate");
                        thread.setDaemon(true);
                        return thread;
                    });
            pool.allowCoreThreadTimeOut(true);
            return pool;
        }
    }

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
        byte[] before = window;
        byte[] full = block;
        pending.add(CompletableFuture.supplyAsync(() -> deflate(before, full, BLOCK, false), Workers.POOL));
        window = Arrays.copyOfRange(full, BLOCK - WINDOW, BLOCK);
        block = new byte[BLOCK];
        filled = 0;
        drainTo(2 * CORES);
    }

    private void drainTo(int blocks) throws IOException {
        while (pending.size() > blocks) {
            out.write(pending.remove().join());
        }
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
        drainTo(0);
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
