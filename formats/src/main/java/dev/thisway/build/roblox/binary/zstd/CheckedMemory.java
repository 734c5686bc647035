package dev.thisway.build.roblox.binary.zstd;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * What the codec uses of {@code Unsafe} and of its own {@code UnsafeUtil}, under their names, for byte arrays alone. An
 * address is an index.
 *
 * <p>The codec reads whole words of which it needs only the first bytes, so a word may overhang its array's end. Any
 * other access outside an array throws {@link IndexOutOfBoundsException}.
 */
final class CheckedMemory {
    static final CheckedMemory UNSAFE = new CheckedMemory();
    static final int ARRAY_BYTE_BASE_OFFSET = 0;

    private static final VarHandle SHORTS = view(short[].class);
    private static final VarHandle INTS = view(int[].class);
    private static final VarHandle LONGS = view(long[].class);

    private CheckedMemory() {}

    private static VarHandle view(Class<?> type) {
        return MethodHandles.byteArrayViewVarHandle(type, ByteOrder.LITTLE_ENDIAN);
    }

    byte getByte(Object array, long address) {
        return ((byte[]) array)[(int) address];
    }

    short getShort(Object array, long address) {
        return (short) getLong(array, address);
    }

    int getInt(Object array, long address) {
        return (int) getLong(array, address);
    }

    long getLong(Object array, long address) {
        byte[] bytes = (byte[]) array;
        int at = (int) address;
        return at <= bytes.length - Long.BYTES
                ? (long) LONGS.get(bytes, at)
                : (long) LONGS.get(Arrays.copyOfRange(bytes, at, at + Long.BYTES), 0);
    }

    void putByte(Object array, long address, byte value) {
        ((byte[]) array)[(int) address] = value;
    }

    void putShort(Object array, long address, short value) {
        SHORTS.set((byte[]) array, (int) address, value);
    }

    void putInt(Object array, long address, int value) {
        INTS.set((byte[]) array, (int) address, value);
    }

    void putLong(Object array, long address, long value) {
        LONGS.set((byte[]) array, (int) address, value);
    }

    void copyMemory(Object source, long from, Object target, long to, long length) {
        System.arraycopy(source, (int) from, target, (int) to, (int) length);
    }
}
