package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes tags to a stream. */
final class NbtWriter {
    private static final int LONGEST_STRING = 0xFFFF;
    private static final int BUFFER = 1 << 10;

    private final OutputStream out;
    private final ByteBuffer buffer;

    NbtWriter(OutputStream out, ByteOrder order) {
        this.out = out;
        this.buffer = ByteBuffer.allocate(BUFFER).order(order);
    }

    void named(String name, Object tag) throws IOException {
        TagType type = tag instanceof Streamed ? TagType.BYTES : TagType.of(tag.getClass());
        room().put(type.id);
        string(name);
        if (tag instanceof Streamed streamed) {
            room().putInt(streamed.length());
            flush();
            streamed.content().writeTo(out);
        } else {
            payload(type, tag);
        }
    }

    private void payload(TagType type, Object tag) throws IOException {
        switch (type) {
            case END -> throw new IllegalArgumentException("a tag must have a type");
            case BYTE -> room().put((byte) tag);
            case SHORT -> room().putShort((short) tag);
            case INT -> room().putInt((int) tag);
            case LONG -> room().putLong((long) tag);
            case FLOAT -> room().putFloat((float) tag);
            case DOUBLE -> room().putDouble((double) tag);
            case STRING -> string((String) tag);
            case LIST -> list((TagList) tag);
            case COMPOUND -> compound((Compound) tag);
            case BYTES -> {
                room().putInt(((byte[]) tag).length);
                bytes((byte[]) tag);
            }
            case INTS -> ints((int[]) tag);
            case LONGS -> longs((long[]) tag);
        }
    }

    void compound(Compound compound) throws IOException {
        for (int i = 0; i < compound.size(); i++) {
            named(compound.keyAt(i), compound.valueAt(i));
        }
        room().put(TagType.END.id);
    }

    private void list(TagList list) throws IOException {
        room().put(list.type().id).putInt(list.items().size());
        if (list.items() instanceof StoredCompounds stored && stored.order.equals(buffer.order())) {
            bytes(stored.bytes);
            return;
        } else if (list.items() instanceof StoredInts stored) {
            intsInBulk(stored.values);
            return;
        }
        for (Object item : list.items()) {
            payload(list.type(), item);
        }
    }

    private void string(String text) throws IOException {
        if (text.length() > LONGEST_STRING) {
            throw new IOException("a text would be past the format's limit of " + LONGEST_STRING + " bytes");
        }
        room().putShort((short) text.length());
        bytes(text.getBytes(ISO_8859_1));
    }

    private void ints(int[] values) throws IOException {
        room().putInt(values.length);
        intsInBulk(values);
    }

    private void intsInBulk(int[] values) throws IOException {
        int from = 0;
        while (from < values.length) {
            int count = Math.min(values.length - from, room().remaining() / Integer.BYTES);
            buffer.asIntBuffer().put(values, from, count);
            buffer.position(buffer.position() + count * Integer.BYTES);
            from += count;
        }
    }

    private void longs(long[] values) throws IOException {
        room().putInt(values.length);
        int from = 0;
        while (from < values.length) {
            int count = Math.min(values.length - from, room().remaining() / Long.BYTES);
            buffer.asLongBuffer().put(values, from, count);
            buffer.position(buffer.position() + count * Long.BYTES);
            from += count;
        }
    }

    private void bytes(byte[] values) throws IOException {
        if (buffer.remaining() < values.length) {
            flush();
            out.write(values);
        } else {
            buffer.put(values);
        }
    }

    /** Returns the buffer, with room for any number. */
    private ByteBuffer room() throws IOException {
        if (buffer.remaining() < Long.BYTES) {
            flush();
        }
        return buffer;
    }

    void flush() throws IOException {
        out.write(buffer.array(), buffer.arrayOffset(), buffer.position());
        buffer.clear();
    }
}
