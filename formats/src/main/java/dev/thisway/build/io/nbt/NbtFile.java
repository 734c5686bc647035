package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.ByteCursor.Subject;
import dev.thisway.build.io.Packing;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * One named compound, and how it is stored: a whole file, or a chunk of a world.
 *
 * @param order big-endian in Java Edition, and little-endian in Bedrock
 */
public record NbtFile(String rootName, Compound root, Packing packing, ByteOrder order) {
    /** Far more than any writer is known to add, and little enough that a stream of zeros is soon given up. */
    private static final int MOST_PADDING = 4096;

    /** Makes a big-endian one. */
    public NbtFile(String rootName, Compound root, Packing packing) {
        this(rootName, root, packing, ByteOrder.BIG_ENDIAN);
    }

    /** Tells whether a file begins as compressed data does, or as a compound with no name or a short big-endian one. */
    public static boolean begins(byte[] head) {
        return Packing.of(head) != Packing.NONE || (head.length >= 2 && head[0] == TagType.COMPOUND.id && head[1] == 0);
    }

    /** Reads a big-endian file. */
    public static NbtFile read(Path file) throws IOException {
        return read(file, ByteOrder.BIG_ENDIAN);
    }

    public static NbtFile read(Path file, ByteOrder order) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, Files.size(file), order, Subject.file(file));
        }
    }

    public static NbtFile read(byte[] bytes, ByteOrder order, Subject subject) throws BadInputException {
        return read(new ByteArrayInputStream(bytes), bytes.length, order, subject);
    }

    /**
     * Reads a stream to its end, and closes it.
     *
     * @param length the stream's, or 0 if it is not known
     */
    public static NbtFile read(InputStream stream, long length, ByteOrder order, Subject subject)
            throws BadInputException {
        try (PushbackInputStream raw = new PushbackInputStream(stream, Packing.HEAD_BYTES)) {
            byte[] head = raw.readNBytes(Packing.HEAD_BYTES);
            raw.unread(head);
            Packing packing = Packing.of(head);
            try (InputStream plain = packing.unpack(raw, length)) {
                ByteCursor in = new ByteCursor(plain, ByteCursor.UNKNOWN_SIZE, order, subject);
                NbtFile file = new NbtReader(in).file(packing);
                skipPadding(in);
                return file;
            }
        } catch (BadInputException e) {
            throw e;
        } catch (IOException e) {
            throw ByteCursor.unreadable(e, subject);
        }
    }

    /**
     * Some writers end the root twice, and the game and WorldEdit never read that far. Zeros hold nothing, but anything
     * else may be tags that a damaged file has cut off.
     */
    private static void skipPadding(ByteCursor in) throws BadInputException {
        for (int count = 0; !in.isAtEnd(); count++) {
            if (count == MOST_PADDING || in.unsignedByte() != 0) {
                throw in.damage("more data follows the end of its tags");
            }
        }
    }

    /** Reads one that lies, uncompressed, among other data. */
    public static NbtFile readNext(ByteCursor in) throws BadInputException {
        return new NbtReader(in).file(Packing.NONE);
    }

    public NbtFile withRoot(Compound other) {
        return new NbtFile(rootName, other, packing, order);
    }

    /** Writes the file and leaves the stream open. */
    public void writeTo(OutputStream out) throws IOException {
        OutputStream packed = packing.pack(out);
        NbtWriter writer = new NbtWriter(packed, order);
        writer.named(rootName, root);
        writer.flush();
        if (packing != Packing.NONE) {
            packed.close();
        }
    }

    /** Returns what {@link #writeTo} writes. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
        return bytes.toByteArray();
    }

    /** Tells whether two compounds are stored as the same bytes. */
    public static boolean isSame(Compound one, Compound other) {
        return Arrays.equals(
                new NbtFile("", one, Packing.NONE).toBytes(), new NbtFile("", other, Packing.NONE).toBytes());
    }

    /** Returns a string tag as text for people. */
    public static String readable(String tag) {
        return new String(tag.getBytes(ISO_8859_1), UTF_8);
    }
}
