package dev.thisway.build.io.nbt;

import java.util.List;

/**
 * Tags of one type. The type is stored even when there are none. A compound that was read as an item is made anew each
 * time it is asked for, so ask once, and do not tell items apart by identity.
 */
public record TagList(TagType type, List<Object> items) {
    public TagList {
        items = items instanceof StoredCompounds || items instanceof StoredInts ? items : List.copyOf(items);
    }

    public static TagList of(List<?> items) {
        return new TagList(TagType.END, List.of()).withItems(items);
    }

    /** Takes over an array as a list of ints. */
    public static TagList ofInts(int[] values) {
        return new TagList(TagType.INT, new StoredInts(values));
    }

    /** Returns the items of a list that must hold ints, in an array that must not be changed. */
    public int[] toInts(String name) {
        return items instanceof StoredInts stored
                ? stored.values
                : as(Integer.class, name).stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns a list of other items, which keeps this one's type if it is empty. */
    public TagList withItems(List<?> others) {
        return new TagList(others.isEmpty() ? type : TagType.of(others.get(0).getClass()), List.copyOf(others));
    }

    /** Returns something that is equal for items that are stored alike. It is far quicker than making the item. */
    public Object keyOf(int index) {
        return items instanceof StoredCompounds stored ? stored.textOf(index) : items.get(index);
    }

    /** Returns false only if no key or string at any depth holds a text. It is far quicker than making the items. */
    public boolean mayHold(String text) {
        return !(items instanceof StoredCompounds stored) || stored.holds(text);
    }

    /** Returns false only if nothing that is watched lies at any depth. */
    public boolean mayHold(Watch watch) {
        return !(items instanceof StoredCompounds stored) || stored.holds(watch);
    }

    /**
     * Returns the items as the type that the format demands.
     *
     * @param name names the list in an error
     */
    @SuppressWarnings("unchecked") // All items have the type of the first.
    public <T> List<T> as(Class<T> itemType, String name) {
        if (!items.isEmpty()) {
            TagType.expect(items.get(0), itemType, name);
        }
        return (List<T>) items;
    }
}
