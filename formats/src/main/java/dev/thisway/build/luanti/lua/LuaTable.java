package dev.thisway.build.luanti.lua;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Lua table that keeps its order. Keys and values are a {@link String} with one character a byte, a {@link Double},
 * a {@link Boolean}, another table, or {@link Nil#NIL}.
 */
public final class LuaTable {
    /** Below this many fields, a scan beats a hash table. */
    private static final int INDEXED_FROM = 12;

    private Object[] fields = new Object[12];
    private int size;

    /** A bit for each key's hash, which tells at once that most new keys are new. */
    private long hashes;

    private @Nullable Map<Object, Integer> places;

    /** Lua's nil. */
    public enum Nil {
        NIL
    }

    public int size() {
        return size;
    }

    public Object keyAt(int place) {
        return fields[2 * place];
    }

    public Object valueAt(int place) {
        return fields[2 * place + 1];
    }

    public Object get(Object key) {
        int place = placeOf(key);
        return place < 0 ? Nil.NIL : valueAt(place);
    }

    /** Returns the table under a key, or an empty one. */
    public LuaTable table(String key) {
        return get(key) instanceof LuaTable table ? table : new LuaTable();
    }

    public void put(Object key, Object value) {
        long bit = 1L << key.hashCode();
        int place = (hashes & bit) == 0 ? -1 : placeOf(key);
        if (place < 0) {
            hashes |= bit;
            place = size++;
            if (2 * size > fields.length) {
                fields = Arrays.copyOf(fields, 2 * fields.length);
            }
            fields[2 * place] = key;
            index(place);
        }
        fields[2 * place + 1] = value;
    }

    /** Returns a copy with one field set. The tables within are shared. */
    public LuaTable with(Object key, Object value) {
        LuaTable copy = new LuaTable();
        for (int place = 0; place < size; place++) {
            copy.put(keyAt(place), valueAt(place));
        }
        copy.put(key, value);
        return copy;
    }

    /** Returns whether it holds nothing but empty tables and empty strings, as an unused inventory does. */
    public boolean isBlank() {
        for (int place = 0; place < size; place++) {
            if (!isBlank(valueAt(place))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isBlank(Object value) {
        return value instanceof LuaTable table ? table.isBlank() : value.equals("") || value.equals(Nil.NIL);
    }

    /** Returns whether another table has the same fields in the same order. */
    public boolean isSameAs(LuaTable other) {
        if (size != other.size) {
            return false;
        }
        for (int i = 0; i < 2 * size; i++) {
            boolean same = (fields[i] instanceof LuaTable a && other.fields[i] instanceof LuaTable b)
                    ? a.isSameAs(b)
                    : fields[i].equals(other.fields[i]);
            if (!same) {
                return false;
            }
        }
        return true;
    }

    private int placeOf(Object key) {
        if (places != null) {
            return places.getOrDefault(key, -1);
        }
        for (int place = 0; place < size; place++) {
            if (key.equals(keyAt(place))) {
                return place;
            }
        }
        return -1;
    }

    private void index(int added) {
        if (places != null) {
            places.put(keyAt(added), added);
        } else if (size == INDEXED_FROM) {
            places = new HashMap<>();
            for (int place = 0; place < size; place++) {
                places.put(keyAt(place), place);
            }
        }
    }
}
