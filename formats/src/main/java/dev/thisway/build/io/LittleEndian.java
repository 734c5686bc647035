package dev.thisway.build.io;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Numbers with their lowest byte first. */
public final class LittleEndian {
    private LittleEndian() {}

    public static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static byte[] bytesOf(int value) {
        byte[] bytes = new byte[Integer.BYTES];
        view(bytes).putInt(value);
        return bytes;
    }
}
