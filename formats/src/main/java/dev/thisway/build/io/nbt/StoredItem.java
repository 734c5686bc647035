package dev.thisway.build.io.nbt;

import dev.thisway.cube.Cell;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item of a list of compounds, still as its big-endian bytes, which were checked when they were read. Most items of
 * a build need only a new position, and patching that in place takes a fraction of the time of making the item.
 */
public final class StoredItem {
    private static final int AXES = 3;

    private final byte[] bytes;
    /** Where each of the item's own tags begins. */
    private int[] tags = new int[8];

    private int count;

    /** Set when a skipped tag holds something that is watched. */
    private boolean sawWatched;

    StoredItem(byte[] bytes) {
        this.bytes = bytes;
    }

    StoredItem at(int start) {
        count = 0;
        for (int tag = start; bytes[tag] != TagType.END.id; tag = skipTag(tag, null)) {
            if (count == tags.length) {
                tags = Arrays.copyOf(tags, 2 * count);
            }
            tags[count++] = tag;
        }
        return this;
    }

    public boolean has(String key) {
        return find(key) >= 0;
    }

    /** Returns an int, or -1 if there is none under that key. */
    public int integer(String key) {
        int tag = find(key);
        return tag >= 0 && bytes[tag] == TagType.INT.id ? intAt(payloadOf(tag)) : -1;
    }

    /** Reads a list or array of three ints under one key, or three ints under a key each. */
    public @Nullable Cell cell(List<String> keys) {
        int x = placeOf(keys, 0);
        int y = keys.size() == 1 ? x + Integer.BYTES : placeOf(keys, 1);
        int z = keys.size() == 1 ? y + Integer.BYTES : placeOf(keys, 2);
        return x < 0 || y < 0 || z < 0 ? null : new Cell(intAt(x), intAt(y), intAt(z));
    }

    /** Overwrites a {@link #cell} that is there. */
    public void setCell(List<String> keys, Cell cell) {
        int x = placeOf(keys, 0);
        put(x, cell.x());
        put(keys.size() == 1 ? x + Integer.BYTES : placeOf(keys, 1), cell.y());
        put(keys.size() == 1 ? x + 2 * Integer.BYTES : placeOf(keys, 2), cell.z());
    }

    private int placeOf(List<String> keys, int index) {
        int tag = find(keys.get(index));
        if (tag < 0) {
            return -1;
        }
        int at = payloadOf(tag);
        if (keys.size() > 1) {
            return bytes[tag] == TagType.INT.id ? at : -1;
        }
        boolean isList = bytes[tag] == TagType.LIST.id && bytes[at] == TagType.INT.id;
        int length = isList ? at + 1 : at;
        return (isList || bytes[tag] == TagType.INTS.id) && intAt(length) == AXES ? length + Integer.BYTES : -1;
    }

    /** Tells whether something that is watched lies at any depth, outside the item's tags with these keys. */
    public boolean holds(Watch watch, List<String> except) {
        sawWatched = false;
        for (int i = 0; i < count; i++) {
            if (!isNamed(tags[i], except)) {
                skipTag(tags[i], watch);
            }
        }
        return sawWatched;
    }

    private boolean isNamed(int tag, List<String> keys) {
        for (int i = 0; i < keys.size(); i++) {
            if (spells(bytes, tag + 1 + Short.BYTES, lengthAt(tag + 1), keys.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns where the tag begins. Of a repeated key the last counts, as in the game. */
    private int find(String key) {
        for (int i = count - 1; i >= 0; i--) {
            if (spells(bytes, tags[i] + 1 + Short.BYTES, lengthAt(tags[i] + 1), key)) {
                return tags[i];
            }
        }
        return -1;
    }

    private int payloadOf(int tag) {
        return tag + 1 + Short.BYTES + lengthAt(tag + 1);
    }

    private int skipTag(int tag, @Nullable Watch watch) {
        sawWatched |= watch != null && watch.watchesKey(bytes, tag + 1 + Short.BYTES, lengthAt(tag + 1));
        return skip(TagType.BY_ID[bytes[tag]], payloadOf(tag), watch == null ? null : watch.deeper);
    }

    private int skip(TagType type, int payload, @Nullable Watch watch) {
        int at = payload;
        if (type.isNumber()) {
            return at + type.bytesEach;
        } else if (type == TagType.COMPOUND) {
            while (bytes[at] != TagType.END.id) {
                at = skipTag(at, watch);
            }
            return at + 1;
        } else if (type == TagType.STRING) {
            sawWatched |= watch != null && watch.watchesString(bytes, at + Short.BYTES, lengthAt(at));
            return at + Short.BYTES + lengthAt(at);
        }
        TagType items = type == TagType.LIST ? TagType.BY_ID[bytes[at++]] : type;
        int length = intAt(at);
        at += Integer.BYTES;
        if (type != TagType.LIST || items.isNumber()) {
            sawWatched |= watch != null && length == AXES;
            return at + length * items.bytesEach;
        }
        for (int i = 0; i < length; i++) {
            at = skip(items, at, watch);
        }
        return at;
    }

    static boolean spells(byte[] bytes, int from, int length, String key) {
        if (length != key.length()) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if ((bytes[from + i] & 0xFF) != key.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private int lengthAt(int at) {
        return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    }

    private int intAt(int at) {
        return lengthAt(at) << 16 | lengthAt(at + Short.BYTES);
    }

    private void put(int at, int value) {
        for (int i = 0; i < Integer.BYTES; i++) {
            bytes[at + i] = (byte) (value >> (24 - Byte.SIZE * i));
        }
    }
}
