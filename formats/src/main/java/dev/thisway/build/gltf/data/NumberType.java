package dev.thisway.build.gltf.data;

import dev.thisway.build.gltf.json.JsonObject;
import java.nio.ByteBuffer;

/** The types of an accessor's components. */
public enum NumberType {
    BYTE(5120, 1, Byte.MIN_VALUE, Byte.MAX_VALUE),
    UNSIGNED_BYTE(5121, 1, 0, 0xFF),
    SHORT(5122, 2, Short.MIN_VALUE, Short.MAX_VALUE),
    UNSIGNED_SHORT(5123, 2, 0, 0xFFFF),
    /** Not in the format, but old exporters wrote it for indices. */
    INT(5124, 4, Integer.MIN_VALUE, Integer.MAX_VALUE),
    UNSIGNED_INT(5125, 4, 0, 0xFFFF_FFFFL),
    FLOAT(5126, 4, -Float.MAX_VALUE, Float.MAX_VALUE);

    final int code;
    final int bytes;
    final double lowest;
    final double highest;

    NumberType(int code, int bytes, double lowest, double highest) {
        this.code = code;
        this.bytes = bytes;
        this.lowest = lowest;
        this.highest = highest;
    }

    static NumberType of(JsonObject holder) {
        int code = holder.whole("componentType");
        for (NumberType type : values()) {
            if (type.code == code) {
                return type;
            }
        }
        throw holder.damage("componentType", "expected 5120 to 5126, found " + code);
    }

    /** Returns the type for indices below a count. A type's highest value is not allowed as an index. */
    public static NumberType forIndices(long vertices) {
        return vertices <= UNSIGNED_SHORT.highest ? UNSIGNED_SHORT : UNSIGNED_INT;
    }

    double get(ByteBuffer from, int at) {
        return switch (this) {
            case BYTE -> from.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(from.get(at));
            case SHORT -> from.getShort(at);
            case UNSIGNED_SHORT -> from.getChar(at);
            case INT -> from.getInt(at);
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(from.getInt(at));
            case FLOAT -> from.getFloat(at);
        };
    }

    void put(ByteBuffer to, int at, double number) {
        switch (this) {
            case BYTE, UNSIGNED_BYTE -> to.put(at, (byte) (int) number);
            case SHORT, UNSIGNED_SHORT -> to.putShort(at, (short) (int) number);
            case INT, UNSIGNED_INT -> to.putInt(at, (int) (long) number);
            case FLOAT -> to.putFloat(at, (float) number);
        }
    }
}
