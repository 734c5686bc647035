package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.io.Bundled;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The bundled tables: lines of words, with comments after a {@code #}. */
public final class BundledTables {
    private BundledTables() {}

    static List<List<String>> rows(String name) {
        return Bundled.words(BundledTables.class, name);
    }

    /** Indexes a table by its second word, which is a list of ids joined by commas. */
    public static Map<String, List<String>> rowsById(String name) {
        Map<String, List<String>> rows = new HashMap<>();
        for (List<String> row : rows(name)) {
            for (String id : row.get(1).split(",", -1)) {
                rows.put(id, row);
            }
        }
        return rows;
    }
}
