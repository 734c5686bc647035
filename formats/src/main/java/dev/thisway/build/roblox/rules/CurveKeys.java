package dev.thisway.build.roblox.rules;

import dev.thisway.rig.PoseMap;
import dev.thisway.space.Quaternion;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** The keys of a curve: a version, a count, each key's mode, value and two slopes, and then their times. */
final class CurveKeys {
    private static final int HEAD_BYTES = 2 * Integer.BYTES;

    /** The bytes that a float key has before its numbers, by version. */
    private static final int[] FLOAT_MODE_BYTES = {4, 2, 2};

    private static final int ROTATION_VERSION = 1;

    /** A byte for the mode, a quaternion with w last, and two speeds. */
    private static final int ROTATION_KEY_BYTES = 1 + 6 * Float.BYTES;

    private CurveKeys() {}

    /** Returns a FloatCurve with its values and slopes negated, unless its layout is not known. */
    static Optional<byte[]> negate(byte[] saved) {
        byte[] result = saved.clone();
        ByteBuffer keys = ByteBuffer.wrap(result).order(ByteOrder.LITTLE_ENDIAN);
        int version = saved.length < HEAD_BYTES ? -1 : keys.getInt(0);
        if (version < 0 || version >= FLOAT_MODE_BYTES.length) {
            return Optional.empty();
        }
        int keyBytes = FLOAT_MODE_BYTES[version] + 3 * Float.BYTES;
        if (!fits(keys, keyBytes)) {
            return Optional.empty();
        }
        for (int key = 0; key < keys.getInt(Integer.BYTES); key++) {
            int end = HEAD_BYTES + (key + 1) * keyBytes;
            for (int at = end - 3 * Float.BYTES; at < end; at += Float.BYTES) {
                keys.putFloat(at, keys.getFloat(at) == 0 ? keys.getFloat(at) : -keys.getFloat(at));
            }
        }
        return Optional.of(result);
    }

    /** Returns a RotationCurve with its rotations mapped, unless its layout is not known. */
    static Optional<byte[]> mapRotations(byte[] saved, PoseMap map) {
        byte[] result = saved.clone();
        ByteBuffer keys = ByteBuffer.wrap(result).order(ByteOrder.LITTLE_ENDIAN);
        if (saved.length < HEAD_BYTES || keys.getInt(0) != ROTATION_VERSION || !fits(keys, ROTATION_KEY_BYTES)) {
            return Optional.empty();
        }
        for (int key = 0; key < keys.getInt(Integer.BYTES); key++) {
            int at = HEAD_BYTES + key * ROTATION_KEY_BYTES + 1;
            keys.position(at);
            Quaternion q =
                    map.rotation(new Quaternion(keys.getFloat(), keys.getFloat(), keys.getFloat(), keys.getFloat()));
            keys.position(at);
            keys.putFloat((float) q.x())
                    .putFloat((float) q.y())
                    .putFloat((float) q.z())
                    .putFloat((float) q.w());
        }
        return Optional.of(result);
    }

    /** The times end the blob, with the same count before them. That confirms the size of a key. */
    private static boolean fits(ByteBuffer keys, int keyBytes) {
        long count = Integer.toUnsignedLong(keys.getInt(Integer.BYTES));
        long countOfTimes = keys.limit() - (count + 1) * Integer.BYTES;
        long between = countOfTimes - (HEAD_BYTES + count * keyBytes);
        return (between == Integer.BYTES || between == 2 * Integer.BYTES) && keys.getInt((int) countOfTimes) == count;
    }
}
