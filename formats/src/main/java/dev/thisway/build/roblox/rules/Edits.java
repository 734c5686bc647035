package dev.thisway.build.roblox.rules;

import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The changes to one table. Reading goes on to see the table as it was, so values can change places. */
final class Edits {
    private final Map<String, Column.Editor> editors = new HashMap<>();

    void set(Column column, int row, double[] value) {
        Column.Editor editor = editors.get(column.property());
        if (editor == null) {
            editor = column.edit();
            editors.put(column.property(), editor);
        }
        editor.set(row, value);
    }

    Table applyTo(Table table) {
        List<Column> changed = new ArrayList<>();
        for (Column.Editor editor : editors.values()) {
            Column column = editor.finish();
            if (column != null) {
                changed.add(column);
            }
        }
        return changed.isEmpty() ? table : table.with(changed);
    }
}
