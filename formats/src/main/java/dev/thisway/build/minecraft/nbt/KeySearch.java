package dev.thisway.build.minecraft.nbt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Counts the compounds that lie under certain keys, at any depth, and unpacks nothing to find them. */
public final class KeySearch {
    private final List<String> keys;
    private final List<StoredKey> storedKeys = new ArrayList<>();

    public KeySearch(String... keys) {
        this.keys = List.of(keys);
        for (String key : keys) {
            storedKeys.add(new StoredKey(key));
        }
    }

    public long countIn(Object tag) {
        long count = 0;
        if (tag instanceof Packed packed) {
            for (StoredKey key : storedKeys) {
                count += key.countIn(packed.payload);
            }
        } else if (tag instanceof Compound compound) {
            for (int i = 0; i < compound.size(); i++) {
                Object child = compound.storedAt(i);
                boolean isCompound = child instanceof Compound
                        || (child instanceof Packed packed && packed.type == TagType.COMPOUND);
                count += countIn(child) + (isCompound && keys.contains(compound.keyAt(i)) ? 1 : 0);
            }
        } else if (tag instanceof TagList list && (list.type() == TagType.COMPOUND || list.type() == TagType.LIST)) {
            for (Object item : list.items()) {
                count += countIn(item);
            }
        }
        return count;
    }

    /** Finds a key in stored tags by Horspool's search, which steps over most bytes. */
    private static final class StoredKey {
        private final byte[] wanted;
        private final int[] steps = new int[1 << Byte.SIZE];

        StoredKey(String key) {
            // A compound is stored as its type, the length of its name, and the name.
            wanted = ("" + (char) TagType.COMPOUND.id + (char) 0 + (char) key.length() + key).getBytes(ISO_8859_1);
            Arrays.fill(steps, wanted.length);
            for (int i = 0; i < wanted.length - 1; i++) {
                steps[wanted[i] & 0xFF] = wanted.length - 1 - i;
            }
        }

        int countIn(byte[] bytes) {
            int last = wanted.length - 1;
            int count = 0;
            for (int end = last; end < bytes.length; end += steps[bytes[end] & 0xFF]) {
                if (bytes[end] == wanted[last] && Arrays.equals(bytes, end - last, end, wanted, 0, last)) {
                    count++;
                }
            }
            return count;
        }
    }
}
