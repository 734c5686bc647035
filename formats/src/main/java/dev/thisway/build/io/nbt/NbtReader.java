package dev.thisway.build.io.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.Packing;
import dev.thisway.build.spi.Limits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads tags. The items of a list of compounds are only checked, and kept as {@link StoredCompounds}. */
final class NbtReader {
    /** Twice what a structure of five million blocks has. Each tag costs memory, however well it compresses. */
    private static final int MOST_TAGS = 1 << 26;

    /** Shorter lists, such as positions, are quicker to make item by item. */
    private static final int INTS_WORTH_AN_ARRAY = 16;

    private final ByteCursor in;
    private long tags;

    NbtReader(ByteCursor in) {
        this.in = in;
    }

    NbtFile file(Packing packing) throws BadInputException {
        if (in.unsignedByte() != TagType.COMPOUND.id) {
            throw in.fault((packing == Packing.NONE ? "" : "is compressed, but ") + "holds no Minecraft data (NBT)");
        }
        return new NbtFile(string(), compound(1), packing, in.order());
    }

    private Object tag(TagType type, int depth) throws BadInputException {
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
            case COMPOUND -> compound(depth + 1);
            case BYTES -> in.bytes(length());
            case INTS -> ints(elements(type));
            case LONGS -> longs(elements(type));
        };
    }

    Compound compound(int depth) throws BadInputException {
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
            values[count++] = tag(type, depth);
        }
        return count == 0 ? Compound.EMPTY : new Compound(Arrays.copyOf(keys, count), Arrays.copyOf(values, count));
    }

    private TagList list(int depth) throws BadInputException {
        TagType type = type();
        int count = itemCount(type, depth);
        if (type == TagType.COMPOUND) {
            return new TagList(type, stored(count, depth));
        } else if (type == TagType.INT && count >= INTS_WORTH_AN_ARRAY) {
            return TagList.ofInts(
                    ints(ByteBuffer.wrap(in.bytes((long) count * Integer.BYTES)).order(in.order())));
        }
        List<Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(tag(type, depth));
        }
        return new TagList(type, items);
    }

    private StoredCompounds stored(int count, int depth) throws BadInputException {
        int first = in.position();
        int[] starts = new int[Math.min(count, 16)];
        in.mark();
        for (int i = 0; i < count; i++) {
            if (i == starts.length) {
                starts = Arrays.copyOf(starts, Math.min(count, 2 * i));
            }
            starts[i] = in.position() - first;
            skip(TagType.COMPOUND, depth);
        }
        return new StoredCompounds(in.sinceMark(), starts, in.order());
    }

    private void skip(TagType type, int depth) throws BadInputException {
        if (type == TagType.COMPOUND) {
            for (TagType inner = type(); inner != TagType.END; inner = type()) {
                admit(1, depth + 1);
                in.take(in.unsignedShort());
                skip(inner, depth + 1);
            }
        } else if (type == TagType.LIST) {
            TagType inner = type();
            for (int left = itemCount(inner, depth + 1); left > 0; left--) {
                skip(inner, depth + 1);
            }
        } else if (type == TagType.STRING) {
            in.take(in.unsignedShort());
        } else {
            in.take((long) type.bytesEach * (type.isNumber() ? 1 : length()));
        }
    }

    private int itemCount(TagType type, int depth) throws BadInputException {
        int count = length();
        admit(count, depth);
        if (type == TagType.END && count > 0) {
            throw in.damage("a list claims items that have no type");
        }
        return count;
    }

    private void admit(int count, int depth) throws BadInputException {
        tags += count;
        if (depth > Limits.NESTING) {
            throw in.fault("has tags that nest past the limit of " + Limits.NESTING + " levels");
        } else if (tags > MOST_TAGS) {
            throw in.fault("claims more than the limit of " + MOST_TAGS + " tags");
        }
    }

    private TagType type() throws BadInputException {
        int id = in.unsignedByte();
        if (id >= TagType.BY_ID.length) {
            throw in.damage("expected a tag type from 0 to 12, found " + id);
        }
        return TagType.BY_ID[id];
    }

    private int length() throws BadInputException {
        int length = in.integer();
        if (length < 0) {
            throw in.damage("expected a length, found " + length);
        }
        return length;
    }

    private String string() throws BadInputException {
        return in.text(in.unsignedShort(), ISO_8859_1);
    }

    private ByteBuffer elements(TagType array) throws BadInputException {
        return ByteBuffer.wrap(in.bytes((long) length() * array.bytesEach)).order(in.order());
    }

    private static int[] ints(ByteBuffer data) {
        int[] values = new int[data.limit() / Integer.BYTES];
        data.asIntBuffer().get(values);
        return values;
    }

    private static long[] longs(ByteBuffer data) {
        long[] values = new long[data.limit() / Long.BYTES];
        data.asLongBuffer().get(values);
        return values;
    }
}
