package dev.thisway.build.roblox.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Looks into the blob that holds an instance's attributes. */
final class AttributeBlob {
    private static final int VECTOR3 = 17;
    private static final int CFRAME = 20;
    private static final int ENUM_ITEM = 21;

    private AttributeBlob() {}

    /** Returns words for each attribute that is a vector, a frame, a face or an axis. */
    static List<String> spatialNames(byte[] blob) {
        List<String> names = new ArrayList<>();
        ByteBuffer in = ByteBuffer.wrap(blob).order(ByteOrder.LITTLE_ENDIAN);
        try {
            for (int left = in.getInt(); left > 0; left--) {
                String name = string(in);
                if (skipValue(in, in.get())) {
                    names.add("attribute " + name);
                }
            }
        } catch (BufferUnderflowException | IllegalArgumentException unknownOrCut) {
            // Entries state no length, so what follows cannot be told. The blob is kept either way.
            names.add("unreadable attributes");
        }
        return names;
    }

    /** Returns whether the value is spatial. */
    private static boolean skipValue(ByteBuffer in, int type) {
        switch (type) {
            case 2 -> skipCounted(in, 1);
            case 3 -> skip(in, 1);
            case 4, 5, 14 -> skip(in, 4);
            case 6, 9, 16, 27 -> skip(in, 8);
            case 15, VECTOR3 -> skip(in, 12);
            case 10, 28 -> skip(in, 16);
            case 23 -> skipCounted(in, 12);
            case 25 -> skipCounted(in, 20);
            case CFRAME -> {
                skip(in, 12);
                skip(in, in.get() == 0 ? 36 : 0);
            }
            case ENUM_ITEM -> {
                String enumName = string(in);
                skip(in, 4);
                return enumName.equals("NormalId") || enumName.equals("Axis");
            }
            case 33 -> {
                skip(in, 3);
                skipCounted(in, 1);
                skipCounted(in, 1);
            }
            default -> throw new IllegalArgumentException("unknown type of attribute");
        }
        return type == VECTOR3 || type == CFRAME;
    }

    private static String string(ByteBuffer in) {
        int start = in.position() + Integer.BYTES;
        skipCounted(in, 1);
        return UTF_8.decode(in.slice(start, in.position() - start)).toString();
    }

    private static void skipCounted(ByteBuffer in, int bytesEach) {
        skip(in, Integer.toUnsignedLong(in.getInt()) * bytesEach);
    }

    private static void skip(ByteBuffer in, long bytes) {
        in.position((int) Math.min(Integer.MAX_VALUE, in.position() + bytes));
    }
}
