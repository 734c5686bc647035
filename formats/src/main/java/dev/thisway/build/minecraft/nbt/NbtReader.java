package dev.thisway.build.minecraft.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.Limits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads tags from a stream. No length is believed: room is made only as the data arrives. */
final class NbtReader {
    /** Twice what a structure of five million blocks has. Each tag costs memory, however well it compresses. */
    static final int MOST_TAGS = 1 << 26;

    /** Holds the longest string. */
    private static final int BUFFER = 1 << 16;

    private final InputStream in;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER).limit(0);

    /** Keys and ids recur in every block entity, so recent strings are shared. */
    private final @Nullable String[] recent = new String[1 << 12];

    private long bytes;
    private long tags;

    NbtReader(InputStream in) {
        this.in = in;
    }

    NbtFile read(boolean compressed) throws IOException {
        if (need(1).get() != TagType.COMPOUND.id) {
            throw new MalformedException("it is compressed, but holds no Minecraft data (NBT)");
        }
        NbtFile file = new NbtFile(string(), compound(1), compressed);
        // Reading to the end is also what checks gzip's checksum.
        if (buffer.hasRemaining() || in.read() >= 0) {
            throw new MalformedException("more data follows the end of its tags");
        }
        return file;
    }

    private Object tag(TagType type, int depth) throws IOException {
        return switch (type) {
            case END -> throw new MalformedException("a list claims items that have no type");
            case BYTE -> need(Byte.BYTES).get();
            case SHORT -> need(Short.BYTES).getShort();
            case INT -> need(Integer.BYTES).getInt();
            case LONG -> need(Long.BYTES).getLong();
            case FLOAT -> need(Float.BYTES).getFloat();
            case DOUBLE -> need(Double.BYTES).getDouble();
            case STRING -> string();
            case LIST -> list(depth + 1);
            case COMPOUND -> compound(depth + 1);
            case BYTES -> array(Byte.BYTES).array();
            case INTS -> ints(array(Integer.BYTES));
            case LONGS -> longs(array(Long.BYTES));
        };
    }

    private Compound compound(int depth) throws IOException {
        List<String> keys = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        for (TagType type = type(); type != TagType.END; type = type()) {
            admit(1, depth);
            keys.add(string());
            values.add(tag(type, depth));
        }
        return keys.isEmpty() ? Compound.EMPTY : new Compound(keys.toArray(new String[0]), values.toArray());
    }

    private TagList list(int depth) throws IOException {
        TagType type = type();
        int count = length();
        admit(count, depth);
        List<Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(tag(type, depth));
        }
        return new TagList(type, items);
    }

    private void admit(int count, int depth) {
        tags += count;
        if (depth > Limits.NESTING) {
            throw new MalformedException("its tags nest past the limit of " + Limits.NESTING + " levels");
        } else if (tags > MOST_TAGS) {
            throw new MalformedException("it claims more than the limit of " + MOST_TAGS + " tags");
        }
    }

    private TagType type() throws IOException {
        return TagType.ofId(need(1).get());
    }

    private int length() throws IOException {
        int length = need(Integer.BYTES).getInt();
        if (length < 0) {
            throw new MalformedException("expected a length, found " + length);
        }
        return length;
    }

    private String string() throws IOException {
        int length = need(Short.BYTES).getChar();
        String text = new String(need(length).array(), buffer.position(), length, ISO_8859_1);
        buffer.position(buffer.position() + length);
        int slot = text.hashCode() & (recent.length - 1);
        String known = recent[slot];
        if (known != null && known.equals(text)) {
            return known;
        }
        recent[slot] = text;
        return text;
    }

    private ByteBuffer array(int bytesEach) throws IOException {
        long total = (long) length() * bytesEach;
        checkSize(total);
        byte[] data = new byte[(int) Math.min(total, BUFFER)];
        for (int filled = 0; filled < total; ) {
            if (filled == data.length) {
                data = Arrays.copyOf(data, (int) Math.min(total, 4L * filled));
            }
            int count = Math.min(data.length - filled, need(1).remaining());
            buffer.get(data, filled, count);
            filled += count;
        }
        return ByteBuffer.wrap(data);
    }

    private static int[] ints(ByteBuffer data) {
        int[] values = new int[data.remaining() / Integer.BYTES];
        for (int i = 0; i < values.length; i++) {
            values[i] = data.getInt();
        }
        return values;
    }

    private static long[] longs(ByteBuffer data) {
        long[] values = new long[data.remaining() / Long.BYTES];
        data.asLongBuffer().get(values);
        return values;
    }

    private ByteBuffer need(int count) throws IOException {
        if (buffer.remaining() < count) {
            buffer.compact();
            int read = in.readNBytes(buffer.array(), buffer.position(), buffer.remaining());
            buffer.position(buffer.position() + read).flip();
            bytes += read;
            checkSize(0);
            if (buffer.remaining() < count) {
                throw new EOFException();
            }
        }
        return buffer;
    }

    private void checkSize(long more) {
        if (bytes + more > Limits.FILE_BYTES) {
            throw new MalformedException("it claims more than the limit of " + Limits.FILE_BYTES + " bytes of data");
        }
    }
}
