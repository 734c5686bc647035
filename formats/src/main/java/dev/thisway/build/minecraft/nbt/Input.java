package dev.thisway.build.minecraft.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Big-endian numbers from a stream. No length is believed: room is made only as the data arrives. */
final class Input {
    private static final int BUFFER = 1 << 18;

    /** An array is given this many times the room that its data has filled so far. */
    private static final long GROWTH = 16;

    private final InputStream stream;
    private byte[] buffer;
    private int at;
    private int end;
    private int mark = -1;
    private long total;

    Input(InputStream stream) {
        this.stream = stream;
        this.buffer = new byte[BUFFER];
    }

    Input(byte[] whole) {
        this.stream = InputStream.nullInputStream();
        this.buffer = whole;
        this.end = whole.length;
    }

    int unsignedByte() throws IOException {
        int start = take(Byte.BYTES);
        return buffer[start] & 0xFF;
    }

    int unsignedShort() throws IOException {
        return shortAt(take(Short.BYTES));
    }

    int integer() throws IOException {
        return intAt(take(Integer.BYTES));
    }

    /** Returns the place of the next byte in an array that is read whole. */
    int position() {
        return at;
    }

    int intAt(int start) {
        return (shortAt(start) << Short.SIZE) | shortAt(start + Short.BYTES);
    }

    /** Reads a name, and returns its bytes as a number, or 0 if it has more than seven. */
    long shortName() throws IOException {
        int length = unsignedShort();
        int start = take(length);
        return length >= Long.BYTES ? 0 : numberOf(buffer, start, length);
    }

    static long shortName(String name) {
        return numberOf(name.getBytes(ISO_8859_1), 0, name.length());
    }

    private static long numberOf(byte[] name, int start, int length) {
        long number = 0;
        for (int i = start; i < start + length; i++) {
            // The one keeps a leading zero byte from vanishing.
            number = (number << Byte.SIZE) + (name[i] & 0xFF) + 1;
        }
        return number;
    }

    long longInteger() throws IOException {
        return ((long) integer() << Integer.SIZE) | Integer.toUnsignedLong(integer());
    }

    private int shortAt(int start) {
        return ((buffer[start] & 0xFF) << Byte.SIZE) | (buffer[start + 1] & 0xFF);
    }

    byte peek() throws IOException {
        at = take(1);
        return buffer[at];
    }

    String text(int length) throws IOException {
        int start = take(length);
        return new String(buffer, start, length, ISO_8859_1);
    }

    byte[] bytes(long length) throws IOException {
        int filled = (int) Math.min(length, end - at);
        checkRoomFor(length - filled);
        byte[] data = Arrays.copyOfRange(buffer, at, at + filled);
        at += filled;
        while (filled < length) {
            if (filled == data.length) {
                data = Arrays.copyOf(data, (int) Math.min(length, Math.max(BUFFER, GROWTH * filled)));
            }
            filled += read(data, filled);
        }
        return data;
    }

    void skip(long length) throws IOException {
        if (length > end - at) {
            checkRoomFor(length);
        }
        take((int) length);
    }

    /** Starts keeping what is read or skipped. */
    void mark() {
        mark = at;
    }

    byte[] sinceMark() {
        byte[] kept = Arrays.copyOfRange(buffer, mark, at);
        mark = -1;
        return kept;
    }

    /** Reading to the end is also what checks gzip's checksum. */
    boolean isAtEnd() throws IOException {
        return at == end && stream.read() < 0;
    }

    /** Steps over bytes, and returns where in the buffer they begin. */
    private int take(int count) throws IOException {
        if (end - at < count) {
            fill(count);
        }
        at += count;
        return at - count;
    }

    private void fill(int count) throws IOException {
        int dropped = mark < 0 ? at : mark;
        if (dropped > 0) {
            System.arraycopy(buffer, dropped, buffer, 0, end - dropped);
            at -= dropped;
            end -= dropped;
            mark = Math.min(mark, 0);
        }
        while (end - at < count) {
            if (end == buffer.length) {
                buffer = Arrays.copyOf(buffer, (int) Math.min(2L * end, Limits.FILE_BYTES + 1));
            }
            end += read(buffer, end);
        }
    }

    private int read(byte[] into, int from) throws IOException {
        int count = stream.read(into, from, into.length - from);
        if (count < 0) {
            throw new EOFException();
        }
        total += count;
        checkRoomFor(0);
        return count;
    }

    private void checkRoomFor(long more) {
        if (total + more > Limits.FILE_BYTES) {
            throw new MalformedException("it claims more than the limit of " + Limits.FILE_BYTES + " bytes of data");
        }
    }
}
