package dev.thisway.build.roblox.binary;

import dev.thisway.build.roblox.binary.zstd.ZstdCompressor;
import dev.thisway.build.roblox.binary.zstd.ZstdDecompressor;
import dev.thisway.build.roblox.binary.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.DataFormatException;

/** ZSTD frames. */
final class Zstd {
    private Zstd() {}

    static byte[] pack(byte[] plain) {
        ZstdCompressor compressor = new ZstdCompressor();
        byte[] packed = new byte[compressor.maxCompressedLength(plain.length)];
        return Arrays.copyOf(packed, compressor.compress(plain, 0, plain.length, packed, 0, packed.length));
    }

    static byte[] unpack(byte[] source, int start, int length, int plainBytes) throws DataFormatException {
        byte[] plain;
        try {
            // One byte more shows a frame that holds more than it claims.
            plain = plainBytes <= Compression.TRUSTED_BYTES
                    ? atOnce(source, start, length, plainBytes + 1)
                    : asItArrives(source, start, length, plainBytes + 1);
        } catch (IOException | RuntimeException e) {
            throw new DataFormatException("cannot be unpacked to the " + plainBytes + " bytes that it claims");
        }
        if (plain.length != plainBytes) {
            throw new DataFormatException("does not hold the " + plainBytes + " bytes that it claims");
        }
        return plain;
    }

    private static byte[] atOnce(byte[] source, int start, int length, int most) {
        byte[] plain = new byte[most];
        return Arrays.copyOf(plain, new ZstdDecompressor().decompress(source, start, length, plain, 0, most));
    }

    private static byte[] asItArrives(byte[] source, int start, int length, int most) throws IOException {
        try (InputStream in = new ZstdInputStream(new ByteArrayInputStream(source, start, length))) {
            return in.readNBytes(most);
        }
    }
}
