package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** A little-endian file, read from the front. Each read names its part, for the message if the file ends there. */
final class Input {
    private final Path file;
    private final ByteBuffer bytes;

    Input(Path file) throws IOException {
        this.file = file;
        this.bytes = littleEndian(Limits.read(file));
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

    /** Returns a view of the next bytes, so that nothing is allocated for a length that the file cannot hold. */
    ByteBuffer take(long length, String part) throws BadInputException {
        if (length > bytes.remaining()) {
            throw new BadInputException(
                    file,
                    "the file is cut short in its " + part + ": expected " + length + " bytes from byte "
                            + bytes.position() + ", found " + bytes.remaining());
        }
        ByteBuffer view = bytes.slice(bytes.position(), (int) length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.position(bytes.position() + (int) length);
        return view;
    }

    byte[] bytes(long length, String part) throws BadInputException {
        ByteBuffer view = take(length, part);
        byte[] copy = new byte[view.remaining()];
        view.get(copy);
        return copy;
    }

    int u8(String part) throws BadInputException {
        return Byte.toUnsignedInt(take(1, part).get());
    }

    int u16(String part) throws BadInputException {
        return Short.toUnsignedInt(take(2, part).getShort());
    }

    long u32(String part) throws BadInputException {
        return Integer.toUnsignedLong(take(4, part).getInt());
    }

    byte[] rest() throws BadInputException {
        return bytes(bytes.remaining(), "end");
    }

    int position() {
        return bytes.position();
    }

    /** Returns the whole file. */
    byte[] all() {
        byte[] copy = new byte[bytes.limit()];
        bytes.get(0, copy);
        return copy;
    }

    BadInputException problem(String what) {
        return new BadInputException(file, "before byte " + bytes.position() + ": " + what);
    }
}
