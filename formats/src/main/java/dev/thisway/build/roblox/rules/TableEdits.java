package dev.thisway.build.roblox.rules;

import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.Replacement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The changes to one table. Reading goes on to see the table as it was, so values can change places. */
final class TableEdits {
    private final ClassTable table;
    private final Map<String, NumberColumn.Editor> editors = new HashMap<>();
    private final Map<String, Map<Integer, Replacement>> replacements = new HashMap<>();

    TableEdits(ClassTable table) {
        this.table = table;
    }

    void set(NumberColumn column, int row, double[] value) {
        NumberColumn.Editor editor = editors.get(column.property());
        if (editor == null) {
            editor = column.edit();
            editors.put(column.property(), editor);
        }
        editor.set(row, value);
    }

    /** Replaces a string that the row has. */
    void setText(String property, int row, byte[] text) {
        replace(property, row, new Replacement.Text(text));
    }

    /** Gives a property the value of another, or of the same in another row, whatever its type. */
    void take(String property, int row, String fromProperty, int fromRow) {
        if (table.has(fromProperty)) {
            replace(property, row, table.currentValue(fromProperty, fromRow));
        }
    }

    private void replace(String property, int row, Replacement replacement) {
        if (table.has(property)) {
            replacements.computeIfAbsent(property, added -> new HashMap<>()).put(row, replacement);
        }
    }

    ClassTable toTable() {
        List<NumberColumn> changed = new ArrayList<>();
        for (NumberColumn.Editor editor : editors.values()) {
            NumberColumn column = editor.finish();
            if (column != null) {
                changed.add(column);
            }
        }
        return changed.isEmpty() && replacements.isEmpty() ? table : table.with(changed, replacements);
    }
}
