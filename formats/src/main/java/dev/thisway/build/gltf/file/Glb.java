package dev.thisway.build.gltf.file;

import dev.thisway.build.gltf.data.Buffer;
import dev.thisway.build.gltf.json.Damage;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.build.gltf.json.JsonText;
import dev.thisway.build.spi.OutputFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The binary container: a header, and chunks of a length, a type and a body. */
record Glb(JsonObject root, @Nullable ByteBuffer buffer, ByteBuffer furtherChunks) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON = 0x4E4F534A;
    private static final int BIN = 0x004E4942;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;

    static boolean recognises(byte[] head) {
        return head.length >= Integer.BYTES && littleEndian(head).getInt() == MAGIC;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    static Glb read(byte[] bytes) {
        ByteBuffer in = littleEndian(bytes);
        if (bytes.length < HEADER + CHUNK_HEADER) {
            throw new Damage("it is cut short, within its header");
        } else if (in.getInt(4) != 2) {
            throw Reader.otherVersion(Integer.toUnsignedString(in.getInt(4)));
        }
        long length = Integer.toUnsignedLong(in.getInt(8));
        if (length > bytes.length) {
            throw new Damage("it is cut short: its header gives " + length + " bytes, and it has " + bytes.length);
        }
        ByteBuffer json = nextChunk(in.position(HEADER), JSON);
        if (json == null) {
            throw new Damage("its first chunk is not JSON");
        }
        ByteBuffer buffer = nextChunk(in, BIN);
        int end = json.limit();
        // Some exporters pad with zeros in place of spaces.
        while (end > 0 && json.get(end - 1) == 0) {
            end--;
        }
        ByteBuffer further = in.slice(in.position(), (int) Math.max(0, length - in.position()));
        return new Glb(JsonText.read(bytes, json.arrayOffset(), end), buffer, further);
    }

    private static @Nullable ByteBuffer nextChunk(ByteBuffer in, int type) {
        if (in.remaining() < CHUNK_HEADER || in.getInt(in.position() + Integer.BYTES) != type) {
            return null;
        }
        int length = in.getInt();
        in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw new Damage("a chunk reaches past the end of the file");
        }
        ByteBuffer body = in.slice(in.position(), length);
        in.position(in.position() + length);
        return body;
    }

    /** Returns what writes a whole file. The buffer is left out if it has no data. */
    static OutputFiles.Content of(JsonObject root, Buffer buffer, ByteBuffer further) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        JsonText.writeCompact(root, json);
        while (json.size() % Integer.BYTES != 0) {
            json.write(' ');
        }
        int bufferLength = Buffer.padded(buffer.length());
        long bufferChunk = buffer.hasData() ? CHUNK_HEADER + (long) bufferLength : 0;
        long length = HEADER + CHUNK_HEADER + bufferChunk + json.size() + further.limit();
        Buffer.checkLength(length);
        return out -> {
            writeWords(out, MAGIC, 2, (int) length, json.size(), JSON);
            json.writeTo(out);
            if (buffer.hasData()) {
                writeWords(out, bufferLength, BIN);
                buffer.writeTo(out);
                out.write(new byte[bufferLength - buffer.length()]);
            }
            out.write(further.array(), further.arrayOffset(), further.limit());
        };
    }

    private static void writeWords(OutputStream out, int... words) throws IOException {
        byte[] bytes = new byte[words.length * Integer.BYTES];
        littleEndian(bytes).asIntBuffer().put(words);
        out.write(bytes);
    }
}
