package dev.thisway.build.io;

import dev.thisway.build.BadInputException;
import dev.thisway.build.spi.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipException;

/**
 * Reads values in turn from an array or a stream. It is ours because a file's lengths cannot be believed, and the JDK's
 * readers neither check one before memory is taken for it nor say where the data ended.
 */
public final class ByteCursor {
    /** The size of a stream that is inflated as it is read. Room is then made only as the data arrives. */
    public static final long UNKNOWN_SIZE = -1;

    private static final int BUFFER = 1 << 15;

    /** An array is given this many times the room that its data has filled so far. */
    private static final long GROWTH = 16;

    private static final InputStream NO_MORE = InputStream.nullInputStream();

    private final InputStream stream;
    private final long size;
    private final Subject subject;
    private byte[] buffer;
    private ByteBuffer numbers;
    private long bufferStart;
    private int at;
    private int end;
    private int mark = -1;
    private String part = "";

    /** What is being read. It words an error, given the rest of a sentence such as "is cut short". */
    public interface Subject {
        BadInputException fault(String problem);

        static Subject file(Path file) {
            return problem -> new BadInputException(file, "the file " + problem);
        }
    }

    public ByteCursor(byte[] whole, ByteOrder order, Subject subject) {
        this(whole, NO_MORE, whole.length, order, subject);
        this.end = whole.length;
    }

    public ByteCursor(InputStream stream, long size, ByteOrder order, Subject subject) {
        this(new byte[BUFFER], stream, size, order, subject);
    }

    private ByteCursor(byte[] buffer, InputStream stream, long size, ByteOrder order, Subject subject) {
        this.numbers = ByteBuffer.wrap(buffer).order(order);
        this.buffer = buffer;
        this.stream = stream;
        this.size = size;
        this.subject = subject;
    }

    /** Names the part that is read from here on, for the message if the data ends there. */
    public ByteCursor within(String name) {
        part = name;
        return this;
    }

    public BadInputException fault(String problem) {
        return subject.fault(problem);
    }

    /** Words a problem with what was just read. */
    public BadInputException damage(String problem) {
        return fault("is damaged before byte " + position() + ": " + problem);
    }

    public ByteOrder order() {
        return numbers.order();
    }

    /** Returns the array that is read, for values that are used where they lie. */
    public byte[] array() {
        return buffer;
    }

    public int position() {
        return (int) (bufferStart + at);
    }

    /** Returns how many bytes are left, or if the size is unknown how many more are allowed. */
    public long remaining() {
        return (size == UNKNOWN_SIZE ? Limits.FILE_BYTES : size) - position();
    }

    /** Checks that so many bytes can follow, before anything is allocated for them. */
    public void require(long length) throws BadInputException {
        if (length > remaining()) {
            throw size == UNKNOWN_SIZE
                    ? fault("claims more than the limit of " + Limits.FILE_BYTES + " bytes of data")
                    : cutShort("expected " + length + " bytes from byte " + position() + ", found " + remaining());
        }
    }

    /** Steps over bytes, and returns where in the {@link #array} they begin. */
    public int take(long length) throws BadInputException {
        if (length > end - at) {
            refill(length);
        }
        at += (int) length;
        return at - (int) length;
    }

    public int unsignedByte() throws BadInputException {
        int start = take(Byte.BYTES);
        return Byte.toUnsignedInt(buffer[start]);
    }

    public int unsignedShort() throws BadInputException {
        int start = take(Short.BYTES);
        return numbers.getChar(start);
    }

    public int integer() throws BadInputException {
        int start = take(Integer.BYTES);
        return numbers.getInt(start);
    }

    public long unsignedInt() throws BadInputException {
        return Integer.toUnsignedLong(integer());
    }

    public long longInteger() throws BadInputException {
        int start = take(Long.BYTES);
        return numbers.getLong(start);
    }

    public String text(long length, Charset charset) throws BadInputException {
        int start = take(length);
        return new String(buffer, start, (int) length, charset);
    }

    public byte[] bytes(long length) throws BadInputException {
        require(length);
        byte[] data = new byte[(int) (size == UNKNOWN_SIZE ? Math.min(length, BUFFER) : length)];
        fill(data, 0, data.length);
        while (data.length < length) {
            int filled = data.length;
            data = Arrays.copyOf(data, (int) Math.min(length, GROWTH * filled));
            fill(data, filled, data.length);
        }
        return data;
    }

    /** Reads bytes into a range of an array. */
    public void fill(byte[] into, int from, int to) throws BadInputException {
        require(to - from);
        int buffered = Math.min(to - from, end - at);
        System.arraycopy(buffer, take(buffered), into, from, buffered);
        for (int filled = from + buffered; filled < to; ) {
            int count = readSome(into, filled, to);
            bufferStart += count;
            filled += count;
        }
    }

    /** Starts keeping what {@link #take} steps over. */
    public void mark() {
        mark = at;
    }

    public byte[] sinceMark() {
        byte[] kept = Arrays.copyOfRange(buffer, mark, at);
        mark = -1;
        return kept;
    }

    /** Reading to the end is also what checks a compressed stream's checksum. */
    public boolean isAtEnd() throws BadInputException {
        if (at == end && size == UNKNOWN_SIZE) {
            makeRoom();
            end += Math.max(0, read(buffer, end, buffer.length));
        }
        return size == UNKNOWN_SIZE ? at == end : remaining() == 0;
    }

    private void refill(long length) throws BadInputException {
        require(length);
        while (end - at < length) {
            makeRoom();
            end += readSome(buffer, end, (int) Math.min(buffer.length, at + remaining()));
        }
    }

    private void makeRoom() {
        int spent = mark < 0 ? at : mark;
        if (spent > 0) {
            System.arraycopy(buffer, spent, buffer, 0, end - spent);
            bufferStart += spent;
            at -= spent;
            end -= spent;
            mark = Math.min(mark, 0);
        } else if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(2L * end, Limits.FILE_BYTES + 1));
            numbers = ByteBuffer.wrap(buffer).order(order());
        }
    }

    private int readSome(byte[] into, int from, int to) throws BadInputException {
        int count = read(into, from, to);
        if (count < 0) {
            throw cutShort("its data ends early, after " + (bufferStart + end) + " bytes");
        }
        return count;
    }

    private int read(byte[] into, int from, int to) throws BadInputException {
        try {
            return stream.read(into, from, to - from);
        } catch (IOException e) {
            throw unreadable(e, subject);
        }
    }

    /** Words a stream's failure. */
    public static BadInputException unreadable(IOException failure, Subject subject) {
        if (failure instanceof EOFException) {
            return subject.fault("is cut short: its compressed data ends early");
        }
        String problem = failure instanceof ZipException ? "has damaged compressed data" : "cannot be read";
        BadInputException fault = subject.fault(problem + " (" + failure.getMessage() + ")");
        fault.initCause(failure);
        return fault;
    }

    private BadInputException cutShort(String detail) {
        return fault("is cut short" + (part.isEmpty() ? "" : " in its " + part) + ": " + detail);
    }
}
