package dev.thisway.build.roblox.binary;

import java.util.zip.DataFormatException;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/** Bare LZ4 blocks, which state no size of their own. */
final class Lz4 {
    private static final LZ4Factory LIBRARY = LZ4Factory.safeInstance();
    private static final int MIN_MATCH = 4;
    private static final int LENGTH_GOES_ON = 15;

    /** A larger claim is believed only if the data bears it out, which takes a second pass. */
    private static final int TRUSTED_BYTES = 1 << 23;

    private final byte[] source;
    private final int end;
    private int at;

    private Lz4(byte[] source, int start, int length) {
        this.source = source;
        this.at = start;
        this.end = start + length;
    }

    static byte[] pack(byte[] plain) {
        return LIBRARY.fastCompressor().compress(plain);
    }

    static byte[] unpack(byte[] source, int start, int length, int plainBytes) throws DataFormatException {
        if (plainBytes > TRUSTED_BYTES) {
            checkSize(new Lz4(source, start, length).measure(), plainBytes);
        }
        byte[] plain = new byte[plainBytes];
        try {
            checkSize(LIBRARY.safeDecompressor().decompress(source, start, length, plain, 0, plainBytes), plainBytes);
        } catch (LZ4Exception | IndexOutOfBoundsException e) {
            throw new DataFormatException("cannot be unpacked to the " + plainBytes + " bytes that it claims");
        }
        return plain;
    }

    private static void checkSize(long held, int claimed) throws DataFormatException {
        if (held != claimed) {
            throw new DataFormatException("holds " + held + " bytes, where it claims " + claimed);
        }
    }

    /** Adds up the lengths of the block's runs, because the library wants the whole output allocated first. */
    private long measure() throws DataFormatException {
        long size = 0;
        while (true) {
            int token = next();
            long literals = runLength(token >> 4);
            size += literals;
            if (literals == end - at) {
                return size;
            }
            at = (int) Math.min(end, at + literals);
            int offset = next() | next() << 8;
            if (offset == 0 || offset > size) {
                throw new DataFormatException("refers to bytes that it does not hold");
            }
            size += MIN_MATCH + runLength(token & LENGTH_GOES_ON);
        }
    }

    private long runLength(int nibble) throws DataFormatException {
        long length = nibble;
        for (int more = nibble == LENGTH_GOES_ON ? 0xFF : 0; more == 0xFF; length += more) {
            more = next();
        }
        return length;
    }

    private int next() throws DataFormatException {
        if (at == end) {
            throw new DataFormatException("ends in the middle of a run");
        }
        return source[at++] & 0xFF;
    }
}
