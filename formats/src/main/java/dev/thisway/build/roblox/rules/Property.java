package dev.thisway.build.roblox.rules;

import dev.thisway.build.BadInputException;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A property of one class under all its spellings, with the engine's default where the file has none of them. */
final class Property {
    private final List<Column> spellings = new ArrayList<>();
    private final boolean readable;
    private final boolean hasDefault;

    Property(Table table, List<String> names, ValueType type, List<Double> defaults) throws BadInputException {
        boolean all = true;
        for (String name : names) {
            spellings.add(table.column(name, type));
            all &= table.column(name, type).isReadable();
        }
        this.readable = all;
        this.hasDefault = readable && !defaults.isEmpty();
        if (hasDefault) {
            // A file that was built from text may give a Position in place of the CFrame.
            Column position = names.get(0).equals("CFrame")
                    ? table.column("Position", ValueType.VECTOR)
                    : Column.absent("Position", ValueType.VECTOR);
            spellings.set(0, spellings.get(0).withDefaults(table.rows(), (row, into) -> {
                Arrays.setAll(into, defaults::get);
                if (position.has(row)) {
                    position.read(row, into);
                }
            }));
        }
    }

    static Property of(Table table, Rule rule) throws BadInputException {
        return new Property(table, rule.names(), rule.kind().type(), rule.defaults());
    }

    /** Returns a property that is one number, under one name. */
    static Property ofNumber(Table table, String name, ValueType type, double byDefault) throws BadInputException {
        return new Property(table, List.of(name), type, List.of(byDefault));
    }

    boolean isReadable() {
        return readable;
    }

    /** Returns false if the row has no value. */
    boolean read(int row, double[] into) {
        for (int i = 0; i < spellings.size(); i++) {
            if (spellings.get(i).has(row)) {
                spellings.get(i).read(row, into);
                return true;
            }
        }
        if (hasDefault) {
            spellings.get(0).read(row, into);
        }
        return hasDefault;
    }

    /** Sets every spelling that the row has, or else today's. */
    void write(int row, double[] value, Edits edits) {
        boolean written = false;
        for (int i = 0; i < spellings.size(); i++) {
            if (spellings.get(i).has(row)) {
                edits.set(spellings.get(i), row, value);
                written = true;
            }
        }
        if (!written && hasDefault) {
            edits.set(spellings.get(0), row, value);
        }
    }
}
