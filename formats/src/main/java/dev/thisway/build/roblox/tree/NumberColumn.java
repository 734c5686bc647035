package dev.thisway.build.roblox.tree;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One numeric property of one class, with a row for each instance. Values are held as raw words, so that those which
 * are not edited keep their bits. It is immutable.
 */
public final class NumberColumn {
    private static final int[] NO_WORDS = {};

    private final String property;
    private final ValueType type;
    private final int[] words;
    private final BitSet present;
    private final boolean readable;
    private final int width;
    private final @Nullable NumberColumn saved;

    private NumberColumn(
            String property,
            ValueType type,
            int[] words,
            BitSet present,
            boolean readable,
            @Nullable NumberColumn saved) {
        this.property = property;
        this.type = type;
        this.words = words;
        this.width = type.width();
        this.present = present;
        this.readable = readable;
        this.saved = saved;
    }

    /** Returns a column as a file has it. It takes over the arguments. */
    public static NumberColumn of(String property, ValueType type, int[] words, BitSet present) {
        return new NumberColumn(property, type, words, present, true, null);
    }

    public static NumberColumn absent(String property, ValueType type) {
        return of(property, type, NO_WORDS, new BitSet());
    }

    /** Returns a column that the file holds in some other type. It has no rows. */
    public static NumberColumn unreadable(String property, ValueType type) {
        return new NumberColumn(property, type, NO_WORDS, new BitSet(), false, null);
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
        return words[row * width + index];
    }

    /** Reads a row that is present or has a default. */
    public void read(int row, double[] into) {
        if (type.isWhole()) {
            into[0] = type.toNumber(words[row]);
            return;
        }
        for (int i = 0, at = row * width; i < width; i++) {
            into[i] = Float.intBitsToFloat(words[at + i]);
        }
    }

    /** Returns how many rows are present. */
    public int count() {
        return present.cardinality();
    }

    /** Returns whether no word has a bit set. */
    public boolean isAllZero() {
        return words.length == 0
                || (words[0] == 0 && Arrays.equals(words, 1, words.length, words, 0, words.length - 1));
    }

    boolean isEdited() {
        return saved != null;
    }

    /** Returns this column as it was read from the file. */
    public NumberColumn saved() {
        return saved == null ? this : saved;
    }

    /**
     * Returns this with values behind its absent rows. They stay absent until an edit makes them differ.
     *
     * @param leading overrides the default's first numbers, in the rows that it has
     */
    public NumberColumn withDefault(int rows, List<Double> value, NumberColumn leading) {
        if (count() == rows) {
            return this;
        }
        int[] filled = new int[rows * width];
        for (int i = 0; i < width; i++) {
            filled[i] = type.toWord(value.get(i));
        }
        for (int done = width; done < filled.length; done += Math.min(done, filled.length - done)) {
            System.arraycopy(filled, 0, filled, done, Math.min(done, filled.length - done));
        }
        leading.copyPresentRows(filled, width);
        copyPresentRows(filled, width);
        return new NumberColumn(property, type, filled, present, readable, saved);
    }

    private void copyPresentRows(int[] into, int stride) {
        for (int row = present.nextSetBit(0); row >= 0; row = present.nextSetBit(row + 1)) {
            System.arraycopy(words, row * width, into, row * stride, width);
        }
    }

    /** Adds the rows in which two columns of single numbers differ. Both must have a value in every row, or none. */
    public void markDifferences(NumberColumn other, BitSet rows) {
        int length = Math.min(words.length, other.words.length);
        int first = Arrays.mismatch(words, other.words);
        if (first < 0) {
            return;
        }
        for (int row = first; row < length; row++) {
            if (words[row] != other.words[row]) {
                rows.set(row);
            }
        }
    }

    /** Adds the rows of a column of enums that hold one of two values. */
    public void markTokens(int first, int second, BitSet rows) {
        for (int row = 0; row < words.length; row++) {
            if (words[row] == first || words[row] == second) {
                rows.set(row);
            }
        }
    }

    public Editor edit() {
        return new Editor();
    }

    /** Copies the column at the first real change. */
    public final class Editor {
        private final int[] next = new int[width];
        private NumberColumn result = NumberColumn.this;
        private boolean copied;

        private Editor() {}

        public void set(int row, double[] value) {
            boolean same = true;
            for (int i = 0, at = row * width; i < width; i++) {
                next[i] = type.toWord(value[i]);
                same = same && (next[i] == result.words[at + i] || type.same(next[i], result.words[at + i]));
            }
            if (same) {
                return;
            }
            if (!copied) {
                result = new NumberColumn(property, type, words.clone(), (BitSet) present.clone(), true, saved());
                copied = true;
            }
            System.arraycopy(next, 0, result.words, row * width, width);
            result.present.set(row);
        }

        /** Returns the edited column, or nothing if no value changed. The editor must not be used again. */
        public @Nullable NumberColumn finish() {
            return copied ? result : null;
        }
    }
}
