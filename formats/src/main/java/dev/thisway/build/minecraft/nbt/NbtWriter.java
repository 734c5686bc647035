package dev.thisway.build.minecraft.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes tags to a stream. */
final class NbtWriter {
    private static final int LONGEST_STRING = 0xFFFF;

    private final OutputStream out;
    private final byte[] buffer;
    private int at;

    NbtWriter(OutputStream out, int bufferBytes) {
        this.out = out;
        this.buffer = new byte[bufferBytes];
    }

    /** Writes a tag as a list holds it, without type or name. */
    void writeItem(Object item) throws IOException {
        payload(TagType.of(item.getClass()), item);
        flush();
    }

    void write(String name, Compound root) throws IOException {
        named(name, root);
        flush();
    }

    private void named(String name, Object tag) throws IOException {
        TagType type = tag instanceof Packed packed
                ? packed.type
                : tag instanceof Streamed ? TagType.BYTES : TagType.of(tag.getClass());
        number(type.id, 1);
        string(name);
        if (tag instanceof Packed packed) {
            bytes(packed.payload);
        } else if (tag instanceof Streamed streamed) {
            number(streamed.length(), Integer.BYTES);
            flush();
            streamed.content().writeTo(out);
        } else {
            payload(type, tag);
        }
    }

    private void payload(TagType type, Object tag) throws IOException {
        switch (type) {
            case END -> throw new IllegalArgumentException("a tag must have a type");
            case BYTE, SHORT, INT, LONG -> number(((Number) tag).longValue(), type.bytesEach);
            case FLOAT -> number(Float.floatToRawIntBits((float) tag), Float.BYTES);
            case DOUBLE -> number(Double.doubleToRawLongBits((double) tag), Double.BYTES);
            case STRING -> string((String) tag);
            case LIST -> list((TagList) tag);
            case COMPOUND -> compound((Compound) tag);
            case BYTES -> {
                number(((byte[]) tag).length, Integer.BYTES);
                bytes((byte[]) tag);
            }
            case INTS -> ints((int[]) tag);
            case LONGS -> longs((long[]) tag);
        }
    }

    private void compound(Compound compound) throws IOException {
        for (int i = 0; i < compound.size(); i++) {
            named(compound.keyAt(i), compound.storedAt(i));
        }
        number(TagType.END.id, 1);
    }

    private void list(TagList list) throws IOException {
        number(list.type().id, 1);
        number(list.items().size(), Integer.BYTES);
        for (Object item : list.items()) {
            payload(list.type(), item);
        }
    }

    private void string(String text) throws IOException {
        if (text.length() > LONGEST_STRING) {
            throw new IOException("a text would be past the format's limit of " + LONGEST_STRING + " bytes");
        }
        number(text.length(), Short.BYTES);
        bytes(text.getBytes(ISO_8859_1));
    }

    private void ints(int[] values) throws IOException {
        number(values.length, Integer.BYTES);
        for (int value : values) {
            number(value, Integer.BYTES);
        }
    }

    private void longs(long[] values) throws IOException {
        number(values.length, Integer.BYTES);
        for (int done = 0; done < values.length; done += at / Long.BYTES) {
            flush();
            at = Math.min(values.length - done, buffer.length / Long.BYTES) * Long.BYTES;
            ByteBuffer.wrap(buffer).asLongBuffer().put(values, done, at / Long.BYTES);
        }
    }

    private void number(long value, int bytes) throws IOException {
        if (buffer.length - at < bytes) {
            flush();
        }
        for (int shift = (bytes - 1) * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            buffer[at++] = (byte) (value >> shift);
        }
    }

    private void bytes(byte[] values) throws IOException {
        if (buffer.length - at < values.length) {
            flush();
            out.write(values);
        } else {
            System.arraycopy(values, 0, buffer, at, values.length);
            at += values.length;
        }
    }

    private void flush() throws IOException {
        out.write(buffer, 0, at);
        at = 0;
    }
}
