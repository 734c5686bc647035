package dev.thisway.build.roblox.binary;

import java.util.Arrays;
import java.util.zip.DataFormatException;

/** How a chunk's body is packed. Each library is loaded only by a file that needs it. */
enum Compression {
    STORED,
    LZ4,
    ZSTD;

    /** Tells the two kinds of packed body apart. */
    static Compression of(byte[] source, int start, int length) {
        byte[] zstdMagic = {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD};
        int end = start + Math.min(length, zstdMagic.length);
        return Arrays.equals(source, start, end, zstdMagic, 0, zstdMagic.length) ? ZSTD : LZ4;
    }

    /** Returns exactly {@code plainBytes} bytes. Little is allocated on the strength of that claim alone. */
    byte[] unpack(byte[] source, int start, int length, int plainBytes) throws DataFormatException {
        return switch (this) {
            case STORED -> Arrays.copyOfRange(source, start, start + length);
            case LZ4 -> Lz4.unpack(source, start, length, plainBytes);
            case ZSTD -> Zstd.unpack(source, start, length, plainBytes);
        };
    }

    byte[] pack(byte[] plain) {
        return switch (this) {
            case STORED -> plain;
            case LZ4 -> Lz4.pack(plain);
            case ZSTD -> Zstd.pack(plain);
        };
    }
}
