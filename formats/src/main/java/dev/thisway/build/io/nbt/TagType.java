package dev.thisway.build.io.nbt;

/** The kinds of tag. */
public enum TagType {
    END(0, 0, Void.class, "nothing"),
    BYTE(1, 1, Byte.class, "a byte"),
    SHORT(2, 2, Short.class, "a short"),
    INT(3, 4, Integer.class, "an int"),
    LONG(4, 8, Long.class, "a long"),
    FLOAT(5, 4, Float.class, "a float"),
    DOUBLE(6, 8, Double.class, "a double"),
    BYTES(7, 1, byte[].class, "a byte array"),
    STRING(8, 1, String.class, "a string"),
    LIST(9, 0, TagList.class, "a list"),
    COMPOUND(10, 0, Compound.class, "a compound"),
    INTS(11, 4, int[].class, "an int array"),
    LONGS(12, 8, long[].class, "a long array");

    static final TagType[] BY_ID = values();

    final byte id;

    /** The size of a number, or of each element of an array or string. */
    final int bytesEach;

    private final Class<?> type;
    private final String words;

    TagType(int id, int bytesEach, Class<?> type, String words) {
        this.id = (byte) id;
        this.bytesEach = bytesEach;
        this.type = type;
        this.words = words;
    }

    boolean isNumber() {
        return id >= BYTE.id && id <= DOUBLE.id;
    }

    /** Returns a value with the type of another number. */
    public static Object like(Object old, Number value) {
        return switch (of(old.getClass())) {
            case BYTE -> Byte.valueOf(value.byteValue());
            case SHORT -> Short.valueOf(value.shortValue());
            case INT -> Integer.valueOf(value.intValue());
            case LONG -> Long.valueOf(value.longValue());
            case FLOAT -> Float.valueOf(value.floatValue());
            default -> Double.valueOf(value.doubleValue());
        };
    }

    static TagType of(Class<?> type) {
        for (TagType candidate : BY_ID) {
            if (candidate.type == type) {
                return candidate;
            }
        }
        throw new IllegalArgumentException("no tag is a " + type);
    }

    /** Returns a tag as the type that its format demands. */
    public static <T> T expect(Object tag, Class<T> type, String name) {
        if (!type.isInstance(tag)) {
            String wanted = type == Number.class ? "a number" : of(type).words;
            throw new MalformedException("expected " + wanted + " in " + name + ", found " + of(tag.getClass()).words);
        }
        return type.cast(tag);
    }
}
