package dev.thisway.build.roblox.binary;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.DataFormatException;

/**
 * ZSTD frames, through the reference library. The codec in pure Java, aircompressor, refuses windows over 8 MiB and
 * rests on {@code sun.misc.Unsafe}, which Java is removing.
 */
final class Zstd {
    /** As a power of two. It spans the largest chunk. */
    private static final int LARGEST_WINDOW = 30;

    private Zstd() {}

    static byte[] pack(byte[] plain) {
        return com.github.luben.zstd.Zstd.compress(plain);
    }

    static byte[] unpack(byte[] source, int start, int length, int plainBytes) throws DataFormatException {
        try (var in = new ZstdInputStreamNoFinalizer(new ByteArrayInputStream(source, start, length))) {
            byte[] plain = in.setLongMax(LARGEST_WINDOW).readNBytes(plainBytes);
            if (plain.length < plainBytes || in.read() >= 0) {
                throw new DataFormatException("does not hold the " + plainBytes + " bytes that it claims");
            }
            return plain;
        } catch (IOException e) {
            throw new DataFormatException("cannot be unpacked (" + e.getMessage() + ")");
        }
    }
}
