package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.lua.LuaTable.Nil.NIL;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.luanti.lua.LuaParser;
import dev.thisway.build.luanti.lua.LuaScanner;
import dev.thisway.build.luanti.lua.LuaTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads WorldEdit files of version 1 to 5. */
final class WorldEditReader {
    private static final List<String> COLUMNS = List.of("x", "y", "z", "name", "param1", "param2");
    private static final int X = 0;
    private static final int NAME = 3;
    private static final int PARAM1 = 4;
    private static final int PARAM2 = 5;

    private final LuaScanner scanner;
    private final String headerFields;
    private final Path file;
    private final Palette<Node> palette = new Palette<>();
    private final List<LuaTable> extras = new ArrayList<>();
    private final List<Object> unplaced = new ArrayList<>();
    private final LinkedTables linked;
    private final Object[] columns = new Object[COLUMNS.size()];
    private final Object[] lastKeys = new Object[8];
    private final int[] lastColumns = new int[lastKeys.length];
    private @Nullable Node lastNode;
    private short lastNumber;
    private int[] xyz = new int[3 * 64];
    private short[] cells = new short[64];
    private byte[] light = new byte[64];
    private LuaTable lastExtra = WorldEditSideData.NO_EXTRA;

    WorldEditReader(Path file, LuaScanner scanner, String headerFields) {
        this.headerFields = headerFields;
        this.scanner = scanner;
        this.file = file;
        this.linked = new LinkedTables(scanner);
    }

    /** Version 3 has a line of {@code x y z name param1 param2} for each node. */
    LuantiBuild readLines(List<BuildOption> options) throws BadInputException {
        while (scanner.peek() != LuaScanner.END) {
            int start = scanner.position();
            LuaTable entry = new LuaTable();
            for (String key : COLUMNS) {
                if (scanner.hasLineBreakSince(start)) {
                    throw scanner.error(start, "expected x y z name param1 param2, but this line ends before " + key);
                }
                entry.put(key, key.equals("name") ? scanner.word() : scanner.number());
            }
            if (scanner.peek() != LuaScanner.END && !scanner.hasLineBreakSince(start)) {
                throw scanner.error(scanner.position(), "expected the line to end after param2");
            }
            add(entry, start);
        }
        return build(3, options);
    }

    LuantiBuild readLua(int version, List<BuildOption> options) throws BadInputException {
        new LuaParser(scanner).parse((item, position) -> {
            boolean isFirst = extras.isEmpty() && unplaced.isEmpty();
            if (!linked.isEmpty() || (isFirst && version < WorldEditFormat.VERSION && LinkedTables.isIndex(item))) {
                linked.add(item, position);
            } else {
                add(item, position);
            }
        });
        return build(linked.isEmpty() ? version : linked.resolve(this::add), options);
    }

    private void add(Object item, int position) throws BadInputException {
        if (!(item instanceof LuaTable entry)) {
            throw scanner.error(position, "expected a table that describes a node");
        }
        LuaTable extra = split(entry);
        Object name = columns[NAME];
        if (name == NIL && columns[X] == NIL) {
            unplaced.add(entry);
            return;
        }
        int index = extras.size();
        if (index == cells.length) {
            cells = Arrays.copyOf(cells, 2 * index);
            light = Arrays.copyOf(light, 2 * index);
            xyz = Arrays.copyOf(xyz, 6 * index);
        }
        for (int axis = 0; axis < 3; axis++) {
            xyz[3 * index + axis] = integer(X + axis, -Layout.Sparse.FARTHEST, Layout.Sparse.FARTHEST, position);
        }
        light[index] = (byte) param(PARAM1, position);
        if (name != NIL && !(name instanceof String text && !text.isEmpty())) {
            throw scanner.error(position, "expected this node's name to be text");
        }
        cells[index] =
                numberOf(name instanceof String text ? text : WorldEditSideData.NO_NAME, param(PARAM2, position));
        extras.add(extra);
    }

    private short numberOf(String name, int param2) throws BadInputException {
        if (lastNode == null || param2 != lastNode.param2() || !name.equals(lastNode.name())) {
            lastNode = new Node(name, param2);
            lastNumber = palette.numberOf(lastNode, file);
        }
        return lastNumber;
    }

    private int param(int column, int position) throws BadInputException {
        return columns[column] == NIL ? 0 : integer(column, 0, 255, position);
    }

    private int integer(int column, int least, int most, int position) throws BadInputException {
        if (columns[column] instanceof Double number
                && number == number.intValue()
                && number >= least
                && number <= most) {
            return number.intValue();
        }
        throw scanner.error(
                position,
                "expected this node's " + COLUMNS.get(column) + " to be a whole number from " + least + " to " + most);
    }

    /** Puts an entry's usual fields in {@link #columns}, and returns the others. */
    private LuaTable split(LuaTable entry) {
        Arrays.fill(columns, NIL);
        LuaTable extra = null;
        for (int place = 0; place < entry.size(); place++) {
            int column = columnOf(entry.keyAt(place), place);
            if (column >= 0) {
                columns[column] = entry.valueAt(place);
            } else {
                extra = extra == null ? new LuaTable() : extra;
                extra.put(entry.keyAt(place), entry.valueAt(place));
            }
        }
        if (extra == null) {
            return WorldEditSideData.NO_EXTRA;
        }
        // Older files give every node the same empty metadata, which is then held once.
        lastExtra = extra.isSameAs(lastExtra) ? lastExtra : extra;
        return lastExtra;
    }

    /** Entries mostly have the same keys in the same order, and the scanner gives the same string for each. */
    private int columnOf(Object key, int place) {
        int slot = place % lastKeys.length;
        if (lastKeys[slot] != key) {
            lastKeys[slot] = key;
            lastColumns[slot] = key instanceof String name ? COLUMNS.indexOf(name) : -1;
        }
        return lastColumns[slot];
    }

    private LuantiBuild build(int version, List<BuildOption> options) {
        int count = extras.size();
        Layout layout = new Layout.Sparse(Arrays.copyOf(xyz, 3 * count));
        return new LuantiBuild(
                new Blocks<>(layout, palette.states(), Arrays.copyOf(cells, count)),
                new WorldEditSideData(version, headerFields, Arrays.copyOf(light, count), extras, unplaced),
                options);
    }
}
