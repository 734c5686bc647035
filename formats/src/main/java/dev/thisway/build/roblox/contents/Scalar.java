package dev.thisway.build.roblox.contents;

import dev.thisway.build.io.Digits;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Locale;

/** One field of a value: its bytes in a binary file, once they are no longer interleaved, and its text in XML. */
enum Scalar {
    BOOL(1),
    BYTE(1),
    SHORT(2),
    /** Three bytes, which XML joins into one number. */
    RGB(3),
    UNSIGNED(4),
    /** Zigzag-coded. */
    INT(4),
    /** With the sign in the lowest bit. */
    FLOAT(4),
    PLAIN_FLOAT(4),
    DOUBLE(8),
    /** Zigzag-coded. */
    LONG(8),
    /** A counter, a time, and a random number that is rotated by a bit. XML has them the other way round. */
    UNIQUE_ID(16);

    private final int bytes;

    Scalar(int bytes) {
        this.bytes = bytes;
    }

    int bytes() {
        return bytes;
    }

    /** Reads from a big-endian buffer. */
    String toText(ByteBuffer value, int at) {
        return switch (this) {
            case BOOL -> Boolean.toString(value.get(at) != 0);
            case BYTE -> Integer.toString(value.get(at) & 0xFF);
            case SHORT -> Short.toString(Short.reverseBytes(value.getShort(at)));
            case RGB -> Integer.toUnsignedString(0xFF << 24 | value.getChar(at) << 8 | (value.get(at + 2) & 0xFF));
            case UNSIGNED -> Integer.toUnsignedString(value.getInt(at));
            case INT -> Integer.toString(value.getInt(at) >>> 1 ^ -(value.getInt(at) & 1));
            case FLOAT -> floatText(Integer.rotateRight(value.getInt(at), 1));
            case PLAIN_FLOAT -> floatText(Integer.reverseBytes(value.getInt(at)));
            case DOUBLE -> {
                double number = Double.longBitsToDouble(Long.reverseBytes(value.getLong(at)));
                yield Double.isFinite(number) ? Digits.of(number) : FloatText.print((float) number);
            }
            case LONG -> Long.toString(value.getLong(at) >>> 1 ^ -(value.getLong(at) & 1));
            case UNIQUE_ID ->
                HexFormat.of().toHexDigits(Long.rotateRight(value.getLong(at + 8), 1))
                        + HexFormat.of().toHexDigits(value.getInt(at + 4))
                        + HexFormat.of().toHexDigits(value.getInt(at));
        };
    }

    private static String floatText(int bits) {
        return bits == Integer.MIN_VALUE ? "-0" : FloatText.print(Float.intBitsToFloat(bits));
    }

    /**
     * Writes to a big-endian buffer.
     *
     * @throws IllegalArgumentException if the text is no such field
     */
    void parse(String text, ByteBuffer value, int at) {
        switch (this) {
            case BOOL -> {
                if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
                    throw new IllegalArgumentException(text);
                }
                value.put(at, (byte) (text.equalsIgnoreCase("true") ? 1 : 0));
            }
            case BYTE -> value.put(at, Byte.parseByte(text));
            case SHORT -> value.putShort(at, Short.reverseBytes(Short.parseShort(text)));
            case RGB -> {
                int packed = Integer.parseUnsignedInt(text);
                value.putShort(at, (short) (packed >> 8)).put(at + 2, (byte) packed);
            }
            case UNSIGNED ->
                value.putInt(at, text.startsWith("-") ? Integer.parseInt(text) : Integer.parseUnsignedInt(text));
            case INT -> value.putInt(at, Integer.parseInt(text) << 1 ^ Integer.parseInt(text) >> 31);
            case FLOAT -> value.putInt(at, Integer.rotateLeft(Float.floatToRawIntBits(FloatText.parse(text)), 1));
            case PLAIN_FLOAT -> value.putInt(at, Integer.reverseBytes(Float.floatToRawIntBits(FloatText.parse(text))));
            case DOUBLE -> {
                boolean isWord =
                        text.contains("#") || text.toUpperCase(Locale.ROOT).contains("N");
                double number = isWord ? FloatText.parse(text) : Digits.parseDouble(text);
                value.putLong(at, Long.reverseBytes(Double.doubleToRawLongBits(number)));
            }
            case LONG -> {
                long number = text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
                value.putLong(at, number << 1 ^ number >> 63);
            }
            case UNIQUE_ID -> {
                if (text.length() != 2 * bytes) {
                    throw new IllegalArgumentException(text);
                }
                value.putInt(at, HexFormat.fromHexDigits(text, 24, 32))
                        .putInt(at + 4, HexFormat.fromHexDigits(text, 16, 24))
                        .putLong(at + 8, Long.rotateLeft(HexFormat.fromHexDigitsToLong(text, 0, 16), 1));
            }
        }
    }
}
