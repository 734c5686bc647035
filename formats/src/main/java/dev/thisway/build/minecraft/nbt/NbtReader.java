package dev.thisway.build.minecraft.nbt;

import dev.thisway.build.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads tags. A list of compounds, and a compound inside its items, is only checked, and kept {@link Packed}. */
final class NbtReader {
    /** Twice what a structure of five million blocks has. Each tag costs memory, however well it compresses. */
    private static final int MOST_TAGS = 1 << 26;

    /** Keys and ids recur in every block entity, so recent strings are shared. Threads may race for a slot unharmed. */
    private static final @Nullable String[] RECENT = new String[1 << 12];

    private final Input in;
    private long tags;

    NbtReader(Input in) {
        this.in = in;
    }

    NbtFile read(boolean compressed) throws IOException {
        if (in.unsignedByte() != TagType.COMPOUND.id) {
            throw new MalformedException("it is compressed, but holds no Minecraft data (NBT)");
        }
        NbtFile file = new NbtFile(string(), compound(1, false), compressed);
        if (!in.isAtEnd()) {
            throw new MalformedException("more data follows the end of its tags");
        }
        return file;
    }

    /** @param inList whether it lies within a list's item */
    Object tag(TagType type, int depth, boolean inList) throws IOException {
        return switch (type) {
            case END -> throw new IllegalStateException("the end of a compound is no tag");
            case BYTE -> Byte.valueOf((byte) in.unsignedByte());
            case SHORT -> Short.valueOf((short) in.unsignedShort());
            case INT -> Integer.valueOf(in.integer());
            case LONG -> Long.valueOf(in.longInteger());
            case FLOAT -> Float.valueOf(Float.intBitsToFloat(in.integer()));
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(in.longInteger()));
            case STRING -> string();
            case LIST -> list(depth + 1);
            case COMPOUND -> compound(depth + 1, inList);
            case BYTES -> in.bytes(length());
            case INTS -> ints(length());
            case LONGS -> longs(in.bytes((long) length() * Long.BYTES));
        };
    }

    private Compound compound(int depth, boolean inList) throws IOException {
        String[] keys = new String[8];
        Object[] values = new Object[keys.length];
        int count = 0;
        for (TagType type = type(); type != TagType.END; type = type()) {
            admit(1, depth);
            if (count == keys.length) {
                keys = Arrays.copyOf(keys, 2 * count);
                values = Arrays.copyOf(values, 2 * count);
            }
            keys[count] = string();
            boolean deep = type == TagType.LIST ? in.peek() == TagType.COMPOUND.id : inList && type == TagType.COMPOUND;
            values[count++] = deep ? packed(type, depth) : tag(type, depth, inList);
        }
        return count == 0 ? Compound.EMPTY : new Compound(Arrays.copyOf(keys, count), Arrays.copyOf(values, count));
    }

    private TagList list(int depth) throws IOException {
        TagType type = type();
        int count = itemCount(type, depth);
        List<Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(tag(type, depth, true));
        }
        return new TagList(type, items);
    }

    private Packed packed(TagType type, int depth) throws IOException {
        in.mark();
        skip(type, depth);
        return new Packed(type, in.sinceMark());
    }

    void skip(TagType type, int depth) throws IOException {
        if (type == TagType.COMPOUND) {
            for (TagType inner = type(); inner != TagType.END; inner = type()) {
                admit(1, depth + 1);
                in.skip(in.unsignedShort());
                skip(inner, depth + 1);
            }
        } else if (type == TagType.LIST) {
            TagType inner = type();
            for (int left = itemCount(inner, depth + 1); left > 0; left--) {
                skip(inner, depth + 1);
            }
        } else {
            in.skip((long) type.bytesEach
                    * (type.isNumber() ? 1 : type == TagType.STRING ? in.unsignedShort() : length()));
        }
    }

    private int itemCount(TagType type, int depth) throws IOException {
        int count = length();
        admit(count, depth);
        if (type == TagType.END && count > 0) {
            throw new MalformedException("a list claims items that have no type");
        }
        return count;
    }

    private void admit(int count, int depth) {
        tags += count;
        if (depth > Limits.NESTING) {
            throw new MalformedException("its tags nest past the limit of " + Limits.NESTING + " levels");
        } else if (tags > MOST_TAGS) {
            throw new MalformedException("it claims more than the limit of " + MOST_TAGS + " tags");
        }
    }

    TagType type() throws IOException {
        return TagType.ofId(in.unsignedByte());
    }

    private int length() throws IOException {
        int length = in.integer();
        if (length < 0) {
            throw new MalformedException("expected a length, found " + length);
        }
        return length;
    }

    private String string() throws IOException {
        String text = in.text(in.unsignedShort());
        int slot = text.hashCode() & (RECENT.length - 1);
        String known = RECENT[slot];
        if (known != null && known.equals(text)) {
            return known;
        }
        RECENT[slot] = text;
        return text;
    }

    private int[] ints(int count) throws IOException {
        ByteBuffer data = ByteBuffer.wrap(in.bytes((long) count * Integer.BYTES));
        int[] values = new int[count];
        data.asIntBuffer().get(values);
        return values;
    }

    private static long[] longs(byte[] data) {
        long[] values = new long[data.length / Long.BYTES];
        ByteBuffer.wrap(data).asLongBuffer().get(values);
        return values;
    }
}
