package dev.thisway.build.minecraft.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes tags to a stream. */
final class NbtWriter {
    private static final int LONGEST_STRING = 0xFFFF;

    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(2 * LONGEST_STRING);

    NbtWriter(OutputStream out) {
        this.out = out;
    }

    void write(String name, Compound root) throws IOException {
        named(name, root);
        flush();
    }

    private void named(String name, Object tag) throws IOException {
        TagType type = TagType.of(tag.getClass());
        room(1).put(type.id);
        string(name);
        payload(type, tag);
    }

    private void payload(TagType type, Object tag) throws IOException {
        switch (type) {
            case END -> throw new IllegalArgumentException("a tag must have a type");
            case BYTE -> room(Byte.BYTES).put((byte) tag);
            case SHORT -> room(Short.BYTES).putShort((short) tag);
            case INT -> room(Integer.BYTES).putInt((int) tag);
            case LONG -> room(Long.BYTES).putLong((long) tag);
            case FLOAT -> room(Float.BYTES).putFloat((float) tag);
            case DOUBLE -> room(Double.BYTES).putDouble((double) tag);
            case STRING -> string((String) tag);
            case LIST -> list((TagList) tag);
            case COMPOUND -> compound((Compound) tag);
            case BYTES -> bytes((byte[]) tag);
            case INTS -> ints((int[]) tag);
            case LONGS -> longs((long[]) tag);
        }
    }

    private void compound(Compound compound) throws IOException {
        for (int i = 0; i < compound.size(); i++) {
            named(compound.keyAt(i), compound.valueAt(i));
        }
        room(1).put(TagType.END.id);
    }

    private void list(TagList list) throws IOException {
        room(1 + Integer.BYTES).put(list.type().id).putInt(list.items().size());
        for (Object item : list.items()) {
            payload(list.type(), item);
        }
    }

    private void string(String text) throws IOException {
        if (text.length() > LONGEST_STRING) {
            throw new IOException("a text would be past the format's limit of " + LONGEST_STRING + " bytes");
        }
        room(Short.BYTES + text.length()).putShort((short) text.length()).put(text.getBytes(ISO_8859_1));
    }

    private void bytes(byte[] values) throws IOException {
        room(Integer.BYTES).putInt(values.length);
        flush();
        out.write(values);
    }

    private void ints(int[] values) throws IOException {
        room(Integer.BYTES).putInt(values.length);
        for (int value : values) {
            room(Integer.BYTES).putInt(value);
        }
    }

    private void longs(long[] values) throws IOException {
        room(Integer.BYTES).putInt(values.length);
        for (int done = 0; done < values.length; ) {
            int count = Math.min(values.length - done, room(Long.BYTES).remaining() / Long.BYTES);
            buffer.asLongBuffer().put(values, done, count);
            buffer.position(buffer.position() + count * Long.BYTES);
            done += count;
        }
    }

    private ByteBuffer room(int count) throws IOException {
        if (buffer.remaining() < count) {
            flush();
        }
        return buffer;
    }

    private void flush() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }
}
