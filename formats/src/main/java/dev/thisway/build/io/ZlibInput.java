package dev.thisway.build.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.Adler32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * Inflates a zlib stream on another thread. Its checksum, a fifth of the work, is left to the thread that reads.
 * Damage throws {@link ZipException}, and a stream that is cut short {@link EOFException}.
 */
public final class ZlibInput extends CheckedInputStream {
    private static final int HEADER_BYTES = 2;

    /** The bits of the header that must be as in {@link #DEFLATE}: the method, a legal window and no dictionary. */
    private static final int FIXED_BITS = 0x8F20;

    private static final int DEFLATE = 0x0800;

    private final ByteBuffer packed;
    private final Inflater inflater;

    private ZlibInput(ByteBuffer packed, Inflater inflater) {
        super(
                ReadAhead.of(new InflaterInputStream(InputStream.nullInputStream(), inflater), packed.limit()),
                new Adler32());
        this.packed = packed;
        this.inflater = inflater;
    }

    /** Reads what remains of a buffer. Bytes may follow the stream. */
    public static ZlibInput of(ByteBuffer bytes) throws IOException {
        ByteBuffer packed = bytes.slice();
        if (packed.limit() < HEADER_BYTES) {
            throw new EOFException();
        } else if ((packed.getChar(0) & FIXED_BITS) != DEFLATE || packed.getChar(0) % 31 != 0) {
            throw new ZipException("incorrect header check");
        }
        Inflater inflater = new Inflater(true);
        inflater.setInput(packed.duplicate().position(HEADER_BYTES));
        return new ZlibInput(packed, inflater);
    }

    /** Returns whether all bytes have been read, and if so checks them. */
    public boolean isAtEnd() throws IOException {
        if (read() >= 0) {
            return false;
        }
        int end = HEADER_BYTES + (int) inflater.getBytesRead();
        if (packed.limit() - end < Integer.BYTES) {
            throw new EOFException();
        } else if (packed.getInt(end) != (int) getChecksum().getValue()) {
            throw new ZipException("incorrect data check");
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        super.close();
        inflater.end();
    }
}
