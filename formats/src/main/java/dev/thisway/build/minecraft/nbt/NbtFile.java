package dev.thisway.build.minecraft.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ParallelDeflater;
import dev.thisway.build.io.ReadAhead;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** A whole file: one named compound, usually in gzip. */
public record NbtFile(String rootName, Compound root, boolean compressed) {
    private static final int BUFFER = 1 << 16;

    /** Tells whether a file begins as gzip does, or as a compound with a short name. */
    public static boolean begins(byte[] head) {
        return isGzip(head) || (head.length >= 2 && head[0] == TagType.COMPOUND.id && head[1] == 0);
    }

    private static boolean isGzip(byte[] head) {
        return head.length >= 2 && head[0] == 0x1F && head[1] == (byte) 0x8B;
    }

    public static NbtFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, Files.size(file));
        } catch (EOFException e) {
            throw new BadInputException(file, "the data ends early: the file is cut, or claims more than it holds");
        } catch (ZipException e) {
            throw new BadInputException(file, "its compressed data is damaged (" + e.getMessage() + ")");
        } catch (MalformedException e) {
            throw new BadInputException(file, String.valueOf(e.getMessage()));
        }
    }

    /** Reads a stream to its end, and closes it. */
    public static NbtFile read(InputStream stream) throws IOException {
        return read(stream, 0);
    }

    private static NbtFile read(InputStream stream, long length) throws IOException {
        InputStream raw = new BufferedInputStream(stream);
        raw.mark(2);
        boolean compressed = isGzip(raw.readNBytes(2));
        raw.reset();
        try (InputStream in = compressed ? ReadAhead.of(new GZIPInputStream(raw, BUFFER), length) : raw) {
            return new NbtReader(new Input(in)).read(compressed);
        }
    }

    public NbtFile withRoot(Compound other) {
        return new NbtFile(rootName, other, compressed);
    }

    /** Writes the file and leaves the stream open. */
    public void writeTo(OutputStream out) throws IOException {
        if (compressed) {
            try (OutputStream gzip = ParallelDeflater.gzip(out)) {
                new NbtWriter(gzip, BUFFER).write(rootName, root);
            }
        } else {
            new NbtWriter(out, BUFFER).write(rootName, root);
        }
    }

    /** Tells whether two compounds are stored as the same bytes. */
    public static boolean isSame(Compound one, Compound other) {
        return Arrays.equals(bytesOf(one), bytesOf(other));
    }

    private static byte[] bytesOf(Compound tags) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new NbtFile("", tags, false).writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Returns a string tag as text for people. */
    public static String readable(String tag) {
        return new String(tag.getBytes(ISO_8859_1), UTF_8);
    }
}
