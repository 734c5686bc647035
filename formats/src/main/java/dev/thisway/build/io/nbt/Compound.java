package dev.thisway.build.io.nbt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Named tags, in the order of the file. Most compounds are tiny and a build has very many, so they are arrays rather
 * than hash maps: walk a large one by index. Where a key is repeated the last counts, as in the game.
 */
public final class Compound {
    public static final Compound EMPTY = new Compound(new String[0], new Object[0]);

    private final String[] keys;
    private final Object[] values;

    Compound(String[] keys, Object[] values) {
        this.keys = keys;
        this.values = values;
    }

    public static Compound of(Map<String, ?> tags) {
        return new Compound(tags.keySet().toArray(new String[0]), tags.values().toArray());
    }

    public int size() {
        return keys.length;
    }

    public String keyAt(int index) {
        return keys[index];
    }

    public Object valueAt(int index) {
        return values[index];
    }

    /** Returns how many {@link #children} there are. */
    public int count(String key) {
        return children(key).size();
    }

    private int indexOf(String key) {
        int index = keys.length - 1;
        while (index >= 0 && !keys[index].equals(key)) {
            index--;
        }
        return index;
    }

    public boolean has(String key) {
        return indexOf(key) >= 0;
    }

    public @Nullable Object get(String key) {
        int index = indexOf(key);
        return index < 0 ? null : valueAt(index);
    }

    /** Returns the first of a tag's spellings that is present, or else the last. */
    public String spelling(String key, String otherwise) {
        return has(key) ? key : otherwise;
    }

    /** Returns a tag that the format demands. */
    public <T> T require(String key, Class<T> type) {
        Object tag = get(key);
        if (tag == null) {
            throw new MalformedException("the tag " + key + " is missing");
        }
        return TagType.expect(tag, type, key);
    }

    public int integer(String key) {
        return require(key, Number.class).intValue();
    }

    /** Returns a number, or 0 if there is none, as the game does. */
    public Number number(String key) {
        return get(key) instanceof Number number ? number : 0;
    }

    /** Returns a string, or an empty one if there is none. */
    public String text(String key) {
        return get(key) instanceof String text ? text : "";
    }

    /** Returns a compound, or an empty one if there is none. */
    public Compound child(String key) {
        return get(key) instanceof Compound child ? child : EMPTY;
    }

    /** Returns the items of a list of compounds, which may be absent. */
    public List<Compound> children(String key) {
        return has(key) ? require(key, TagList.class).as(Compound.class, key) : List.of();
    }

    /** Replaces a tag in its place, or adds it at the end. */
    public Compound with(String key, Object value) {
        int index = indexOf(key);
        if (index >= 0) {
            Object[] changed = Arrays.copyOf(values, values.length);
            changed[index] = value;
            return new Compound(keys, changed);
        }
        Compound longer = new Compound(Arrays.copyOf(keys, size() + 1), Arrays.copyOf(values, size() + 1));
        longer.keys[size()] = key;
        longer.values[size()] = value;
        return longer;
    }

    /** Replaces a number and keeps its type. One that is absent is added as it is given. */
    public Compound withNumber(String key, Number value) {
        return with(key, get(key) instanceof Number old ? TagType.like(old, value) : value);
    }

    /** Changes a tag if it is present with that type. */
    public <T> Compound update(String key, Class<T> type, Function<T, ?> change) {
        Object tag = get(key);
        return type.isInstance(tag) ? with(key, change.apply(type.cast(tag))) : this;
    }

    /** Changes each item of a list of compounds, if it is present. */
    public Compound updateChildren(String key, UnaryOperator<Compound> change) {
        return updateChildren(key, null, change);
    }

    /** Does the same, but first offers each stored item to a patch, which returns true if it has done all that is needed. */
    public Compound updateChildren(String key, @Nullable Predicate<StoredItem> patch, UnaryOperator<Compound> change) {
        if (!has(key)) {
            return this;
        }
        TagList list = require(key, TagList.class);
        if (list.items() instanceof StoredCompounds stored) {
            return with(key, new TagList(list.type(), stored.changed(patch, change)));
        }
        List<Compound> changed = new ArrayList<>(list.as(Compound.class, key));
        changed.replaceAll(change);
        return with(key, list.withItems(changed));
    }

    /** Visits the {@link #children}, but first offers each stored one to a test, and passes by those that it settles. */
    public void forEachChild(String key, Predicate<StoredItem> settles, Consumer<Compound> otherwise) {
        if (get(key) instanceof TagList list && list.items() instanceof StoredCompounds stored) {
            stored.forEach(settles, otherwise);
        } else {
            children(key).forEach(otherwise);
        }
    }

    /** Changes every tag, given its key. */
    public Compound updateAll(BiFunction<String, Object, Object> change) {
        Object[] changed = new Object[size()];
        for (int i = 0; i < changed.length; i++) {
            changed[i] = change.apply(keys[i], valueAt(i));
        }
        return new Compound(keys, changed);
    }

    /** Exchanges two tags. If only one is present, it takes the other's name. */
    public Compound swap(String a, String b) {
        Object first = get(a);
        Object second = get(b);
        if (first != null && second != null) {
            return with(a, second).with(b, first);
        }
        String[] renamed = keys.clone();
        Arrays.setAll(renamed, i -> keys[i].equals(a) ? b : keys[i].equals(b) ? a : keys[i]);
        return new Compound(renamed, values);
    }

    public Compound without(String... unwanted) {
        List<String> names = List.of(unwanted);
        String[] keptKeys = new String[size()];
        Object[] keptValues = new Object[size()];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            if (!names.contains(keys[i])) {
                keptKeys[count] = keys[i];
                keptValues[count++] = values[i];
            }
        }
        return new Compound(Arrays.copyOf(keptKeys, count), Arrays.copyOf(keptValues, count));
    }

    /** Returns the tags in a new map, in order. */
    public Map<String, Object> toMap() {
        Map<String, Object> tags = new LinkedHashMap<>();
        for (int i = 0; i < keys.length; i++) {
            tags.put(keys[i], valueAt(i));
        }
        return tags;
    }
}
