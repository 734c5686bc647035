package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** A tag, a packed and a plain size, four reserved bytes, and a body that stays in the file's own bytes. */
final class Chunk {
    private static final int HEADER_BYTES = 16;
    private static final int TAG_BYTES = 4;

    /** The CFrames of 20 million parts fit. */
    private static final long MAX_PLAIN_BYTES = 1_000_000_000;

    private final Path file;
    private final byte[] source;
    private final int start;
    private final String tag;
    private final int bodyBytes;
    private final int plainBytes;
    private final Compression compression;
    private byte @Nullable [] kept;

    /** Reads the header at the cursor, and steps over the body. */
    Chunk(Path file, ByteCursor in) throws BadInputException {
        this.file = file;
        this.source = in.array();
        this.start = in.position();
        this.tag = in.text(TAG_BYTES, ISO_8859_1);
        long packed = in.unsignedInt();
        long plain = in.unsignedInt();
        in.take(Integer.BYTES);
        if (plain > MAX_PLAIN_BYTES) {
            throw fault("claims " + plain + " bytes, which is past the limit of " + MAX_PLAIN_BYTES);
        }
        long body = packed == 0 ? plain : packed;
        if (body > in.remaining()) {
            throw fault("is cut short: it claims " + body + " bytes, and the file has " + in.remaining() + " left");
        }
        this.bodyBytes = (int) body;
        this.plainBytes = (int) plain;
        int bodyStart = in.take(body);
        this.compression = packed == 0 ? Compression.STORED : Compression.of(source, bodyStart, bodyBytes);
    }

    String tag() {
        return tag;
    }

    int plainBytes() {
        return plainBytes;
    }

    Compression compression() {
        return compression;
    }

    int start() {
        return start;
    }

    int end() {
        return start + HEADER_BYTES + bodyBytes;
    }

    /** Unpacks the body, unless it was kept. */
    ByteCursor open() throws BadInputException {
        try {
            byte[] plain =
                    kept != null ? kept : compression.unpack(source, start + HEADER_BYTES, bodyBytes, plainBytes);
            return new ByteCursor(plain, ByteOrder.LITTLE_ENDIAN, this::fault);
        } catch (DataFormatException e) {
            throw fault("is damaged: its " + compression + " data " + e.getMessage());
        } catch (LinkageError e) {
            throw fault("needs the native " + compression + " library, which could not be loaded; Java's temporary"
                    + " folder must be writable and allow programs to run (" + e.getMessage() + ")");
        }
    }

    /** Holds on to the unpacked body. Most chunks are never needed again, and are not worth the memory. */
    void keep(ByteCursor opened) {
        kept = opened.array();
    }

    private BadInputException fault(String problem) {
        String name = tag.replace("\0", "").replaceAll("[^ -~]", "?");
        return new BadInputException(file, "the " + name + " chunk at byte " + start + " " + problem);
    }

    static void write(String tag, byte[] plain, Compression compression, OutputStream out) throws IOException {
        byte[] body = compression.pack(plain);
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(tag.getBytes(ISO_8859_1))
                .putInt(compression == Compression.STORED ? 0 : body.length)
                .putInt(plain.length)
                .array());
        out.write(body);
    }
}
