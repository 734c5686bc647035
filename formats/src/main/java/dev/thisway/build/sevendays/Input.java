package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** A little-endian file, read from the front. Each read names its part, for the message if the file ends there. */
final class Input {
    private final Path file;
    private final InputStream in;
    private final long size;
    private long position;

    Input(Path file, InputStream in, long size) {
        this.file = file;
        this.in = in;
        this.size = size;
    }

    static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] bytesOf(int value) {
        byte[] bytes = new byte[Integer.BYTES];
        littleEndian(bytes).putInt(value);
        return bytes;
    }

    Path file() {
        return file;
    }

    /** Checks that a part is all there, so that nothing is allocated for a length that the file cannot hold. */
    void require(long length, String part) throws BadInputException {
        if (length > size - position) {
            throw new BadInputException(
                    file,
                    "the file is cut short in its " + part + ": expected " + length + " bytes from byte " + position
                            + ", found " + (size - position));
        }
    }

    /** Reads bytes whose presence has been checked into the start of an array. */
    void fill(byte[] bytes, int length) throws IOException {
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new BadInputException(file, "the file became shorter while it was being read");
        }
        position += length;
    }

    byte[] bytes(long length, String part) throws IOException {
        require(length, part);
        byte[] bytes = new byte[(int) length];
        fill(bytes, bytes.length);
        return bytes;
    }

    /** Reads an unsigned number of up to four bytes. */
    long unsigned(int length, String part) throws IOException {
        byte[] bytes = bytes(length, part);
        long value = 0;
        for (int i = 0; i < length; i++) {
            value |= (bytes[i] & 0xFFL) << (Byte.SIZE * i);
        }
        return value;
    }

    byte[] rest() throws IOException {
        return bytes(size - position, "end");
    }

    long position() {
        return position;
    }

    BadInputException problem(String what) {
        return new BadInputException(file, "before byte " + position + ": " + what);
    }
}
