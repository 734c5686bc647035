package dev.thisway.build.luanti;

import dev.thisway.build.BadInputException;
import dev.thisway.build.luanti.lua.LuaParser;
import dev.thisway.build.luanti.lua.LuaScanner;
import dev.thisway.build.luanti.lua.LuaTable;
import dev.thisway.build.spi.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** WorldEdit's versions 1 and 2: a flat list of tables, in which {@code {n}} stands for the nth. The first lists the entries. */
final class LinkedTables {
    private static final Double FIRST = 1.0;
    private static final Double SECOND = 2.0;

    private final LuaScanner scanner;
    private final List<Object> tables = new ArrayList<>();
    private final List<Integer> positions = new ArrayList<>();
    private final BitSet used = new BitSet();

    LinkedTables(LuaScanner scanner) {
        this.scanner = scanner;
    }

    /** Returns whether a file's first table is a list of links. */
    static boolean isIndex(Object first) {
        return first instanceof LuaTable list
                && list.get(FIRST) instanceof LuaTable link
                && link.get(FIRST) instanceof Double;
    }

    boolean isEmpty() {
        return tables.isEmpty();
    }

    void add(Object table, int position) {
        tables.add(table);
        positions.add(position);
    }

    /** Hands over each entry in the form of version 5, and returns the file's version. */
    int resolve(LuaParser.Items entries) throws BadInputException {
        LuaTable index = resolved(1, positions.get(0), 0);
        int version = 2;
        for (int place = 0; place < index.size(); place++) {
            Object entry = index.valueAt(place);
            if (entry instanceof LuaTable pair && pair.get(SECOND) instanceof LuaTable node) {
                version = 1;
                entry = withPosition(node, pair.get(FIRST));
            }
            entries.accept(entry, positions.get(0));
        }
        return version;
    }

    /** Version 1 stores the origin minus the node's position, so its builds would otherwise stand on their heads. */
    private static LuaTable withPosition(LuaTable node, Object position) {
        for (String axis : List.of("x", "y", "z")) {
            if (position instanceof LuaTable table && table.get(axis) instanceof Double coordinate) {
                node.put(axis, -coordinate);
            }
        }
        return node;
    }

    private LuaTable resolved(double number, int from, int depth) throws BadInputException {
        int at = (int) number - 1;
        if (at < 0 || at >= tables.size() || !(tables.get(at) instanceof LuaTable table)) {
            throw scanner.error(from, "expected links to the tables 1 to " + tables.size());
        }
        // WorldEdit never shared a table, and refusing that rules out both cycles and bombs.
        if (used.get(at) || depth > Limits.NESTING) {
            throw scanner.error(from, "table " + (at + 1) + " is linked twice, or past the limit of nesting");
        }
        used.set(at);
        LuaTable whole = new LuaTable();
        for (int place = 0; place < table.size(); place++) {
            Object value = table.valueAt(place);
            if (value instanceof LuaTable link) {
                value = resolved(link.get(FIRST) instanceof Double n ? n : 0, positions.get(at), depth + 1);
            }
            whole.put(table.keyAt(place), value);
        }
        return whole;
    }
}
