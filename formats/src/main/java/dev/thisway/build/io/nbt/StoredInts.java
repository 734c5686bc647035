package dev.thisway.build.io.nbt;

import java.util.AbstractList;
import java.util.RandomAccess;

/** The items of a list of ints, without an object for each. A Bedrock structure has two for every cell. */
final class StoredInts extends AbstractList<Object> implements RandomAccess {
    final int[] values;

    StoredInts(int[] values) {
        this.values = values;
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public Integer get(int index) {
        return values[index];
    }
}
