package dev.thisway.build.roblox.tree;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One numeric property of one class, with a row for each instance. Values are held as raw words, so that those which
 * are not edited keep their bits. It is immutable.
 */
public final class Column {
    private static final int[] NO_WORDS = {};

    private final String property;
    private final ValueType type;
    private final int[] words;
    private final BitSet present;
    private final boolean readable;
    private final @Nullable Column saved;

    /** Gives the value of a row that the file leaves out. */
    @FunctionalInterface
    public interface Defaults {
        void read(int row, double[] into);
    }

    private Column(
            String property, ValueType type, int[] words, BitSet present, boolean readable, @Nullable Column saved) {
        this.property = property;
        this.type = type;
        this.words = words;
        this.present = present;
        this.readable = readable;
        this.saved = saved;
    }

    /** Returns a column as a file has it. It takes over the arguments. */
    public static Column of(String property, ValueType type, int[] words, BitSet present) {
        return new Column(property, type, words, present, true, null);
    }

    public static Column absent(String property, ValueType type) {
        return of(property, type, NO_WORDS, new BitSet());
    }

    /** Returns a column that the file holds in some other type. It has no rows. */
    public static Column unreadable(String property, ValueType type) {
        return new Column(property, type, NO_WORDS, new BitSet(), false, null);
    }

    public String property() {
        return property;
    }

    public ValueType type() {
        return type;
    }

    public boolean isReadable() {
        return readable;
    }

    public boolean has(int row) {
        return present.get(row);
    }

    public int word(int row, int index) {
        return words[row * type.width() + index];
    }

    /** Reads a row that is present or has a default. */
    public void read(int row, double[] into) {
        for (int i = 0; i < type.width(); i++) {
            into[i] = type.toNumber(word(row, i));
        }
    }

    public boolean isEdited() {
        return saved != null;
    }

    /** Returns this column as it was read from the file. */
    public Column saved() {
        return saved == null ? this : saved;
    }

    /** Returns this with values behind its absent rows. They stay absent until an edit makes them differ. */
    public Column withDefaults(int rows, Defaults defaults) {
        if (present.cardinality() == rows) {
            return this;
        }
        int[] filled = words.length == 0 ? new int[rows * type.width()] : words.clone();
        double[] value = new double[type.width()];
        for (int row = present.nextClearBit(0); row < rows; row = present.nextClearBit(row + 1)) {
            defaults.read(row, value);
            store(filled, row, value);
        }
        return new Column(property, type, filled, present, readable, saved);
    }

    private void store(int[] into, int row, double[] value) {
        for (int i = 0; i < type.width(); i++) {
            into[row * type.width() + i] = type.toWord(value[i]);
        }
    }

    public Editor edit() {
        return new Editor();
    }

    /** Copies the column at the first real change. */
    public final class Editor {
        private Column result = Column.this;
        private boolean copied;

        private Editor() {}

        public void set(int row, double[] value) {
            if (holds(row, value)) {
                return;
            }
            if (!copied) {
                result = new Column(property, type, words.clone(), (BitSet) present.clone(), true, saved());
                copied = true;
            }
            store(result.words, row, value);
            result.present.set(row);
        }

        private boolean holds(int row, double[] value) {
            for (int i = 0; i < type.width(); i++) {
                if (!type.same(result.word(row, i), type.toWord(value[i]))) {
                    return false;
                }
            }
            return true;
        }

        /** Returns the edited column, or nothing if no value changed. The editor must not be used again. */
        public @Nullable Column finish() {
            return copied ? result : null;
        }
    }
}
