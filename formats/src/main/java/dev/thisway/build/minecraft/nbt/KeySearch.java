package dev.thisway.build.minecraft.nbt;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import java.util.List;

/** Counts the compounds that lie under certain keys, at any depth. */
public final class KeySearch {
    private final List<String> keys;

    public KeySearch(String... keys) {
        this.keys = List.of(keys);
    }

    public long countIn(Object tag) {
        long count = 0;
        if (tag instanceof Compound compound) {
            for (int i = 0; i < compound.size(); i++) {
                Object child = compound.valueAt(i);
                count += countIn(child) + (child instanceof Compound && keys.contains(compound.keyAt(i)) ? 1 : 0);
            }
        } else if (tag instanceof TagList list && mayHoldAKey(list)) {
            for (Object item : list.items()) {
                count += countIn(item);
            }
        }
        return count;
    }

    private boolean mayHoldAKey(TagList list) {
        return list.type() == TagType.LIST
                || (list.type() == TagType.COMPOUND && keys.stream().anyMatch(list::mayHold));
    }
}
