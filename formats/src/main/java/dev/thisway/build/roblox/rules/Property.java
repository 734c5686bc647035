package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A property of one class under all its spellings, with the engine's default where the file has none of them. */
final class Property {
    private final Column usual;
    private final Column[] others;
    private final boolean readable;
    private final boolean hasDefault;

    /** Whether {@link #usual} answers for every row, as in any file that Studio writes today. */
    private final boolean regular;

    Property(Table table, List<String> names, ValueType type, List<Double> defaults) throws BadInputException {
        Column saved = table.column(names.get(0), type);
        boolean allReadable = saved.isReadable();
        int otherRows = 0;
        this.others = new Column[names.size() - 1];
        for (int i = 0; i < others.length; i++) {
            others[i] = table.column(names.get(i + 1), type);
            allReadable &= others[i].isReadable();
            otherRows += others[i].count();
        }
        this.readable = allReadable;
        this.hasDefault = readable && !defaults.isEmpty();
        this.regular = otherRows == 0 && (hasDefault || saved.count() == table.rows());
        // A file that was built from text may give a Position in place of the CFrame.
        Column position = hasDefault && names.get(0).equals("CFrame")
                ? table.column("Position", ValueType.VECTOR)
                : Column.absent("Position", ValueType.VECTOR);
        this.usual = hasDefault ? saved.withDefault(table.rows(), defaults, position) : saved;
    }

    static Property of(Table table, Rule rule) throws BadInputException {
        return new Property(table, rule.names(), rule.kind().type(), rule.defaults());
    }

    /** Returns a property that is one number, under one name. */
    static Property ofNumber(Table table, String name, ValueType type, double byDefault) throws BadInputException {
        return new Property(table, List.of(name), type, List.of(byDefault));
    }

    /** Returns the column of today's spelling, with any default behind its absent rows. */
    Column column() {
        return usual;
    }

    boolean isReadable() {
        return readable;
    }

    /** Returns whether every row is known to be zero. */
    boolean isAllZero() {
        return regular && usual.isAllZero();
    }

    /** Returns false if the row has no value. */
    boolean read(int row, double[] into) {
        Column source = regular ? usual : sourceOf(row);
        if (source != null) {
            source.read(row, into);
        }
        return source != null;
    }

    private @Nullable Column sourceOf(int row) {
        if (usual.has(row)) {
            return usual;
        }
        for (Column other : others) {
            if (other.has(row)) {
                return other;
            }
        }
        return hasDefault ? usual : null;
    }

    /** Sets every spelling that the row has, or else today's. */
    void write(int row, double[] value, Edits edits) {
        if (regular || usual.equals(sourceOf(row))) {
            edits.set(usual, row, value);
        }
        for (Column other : others) {
            if (other.has(row)) {
                edits.set(other, row, value);
            }
        }
    }
}
