package dev.thisway.build.roblox.contents;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One property of one class.
 *
 * @param values for each instance of the class, in the form that its type describes, or null where XML leaves it out.
 *     The arrays are never changed, so rows may share them.
 */
public record SavedColumn(String property, SavedType type, List<byte @Nullable []> values) {
    /** Returns the value of a {@link SavedType#REF}. */
    public static byte[] reference(int instance) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(instance).array();
    }

    public static int instanceOf(byte[] reference) {
        return ByteBuffer.wrap(reference).getInt();
    }

    /** Adds a value. Most are the same as the one before, whose memory they then share. */
    public void add(byte @Nullable [] value) {
        byte[] before = values.isEmpty() ? null : values.get(values.size() - 1);
        values.add(Arrays.equals(before, value) ? before : value);
    }

    /** Returns how many instances have no value. */
    public int gaps() {
        return Collections.frequency(values, null);
    }
}
