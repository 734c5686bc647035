package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.lua.LuaTable.Nil.NIL;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.blocks.Layout;
import dev.thisway.build.blocks.Palette;
import dev.thisway.build.luanti.lua.LuaParser;
import dev.thisway.build.luanti.lua.LuaScanner;
import dev.thisway.build.luanti.lua.LuaTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads WorldEdit files of version 1 to 5. */
final class WorldEditReader {
    private final LuaScanner scanner;
    private final String headerFields;
    private final Palette<Node> palette;
    private final List<LuaTable> extras = new ArrayList<>();
    private final List<Object> unplaced = new ArrayList<>();
    private final LinkedTables linked;
    private int[] xyz = new int[3 * 64];
    private short[] cells = new short[64];
    private byte[] light = new byte[64];
    private LuaTable lastExtra = WorldEditCargo.NO_EXTRA;

    WorldEditReader(Path file, LuaScanner scanner, String headerFields) {
        this.headerFields = headerFields;
        this.scanner = scanner;
        this.palette = new Palette<>(file);
        this.linked = new LinkedTables(scanner);
    }

    /** Version 3 has a line of {@code x y z name param1 param2} for each node. */
    LuantiBuild readLines(List<BuildOption> options) throws BadInputException {
        while (scanner.peek() != LuaScanner.END) {
            int start = scanner.position();
            LuaTable entry = new LuaTable();
            for (String key : List.of("x", "y", "z", "name", "param1", "param2")) {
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
        Object name = entry.get("name");
        if (name.equals(NIL) && entry.get("x").equals(NIL)) {
            unplaced.add(entry);
            return;
        }
        int index = extras.size();
        if (index == cells.length) {
            cells = Arrays.copyOf(cells, 2 * index);
            light = Arrays.copyOf(light, 2 * index);
            xyz = Arrays.copyOf(xyz, 6 * index);
        }
        xyz[3 * index] = coordinate(entry, "x", position);
        xyz[3 * index + 1] = coordinate(entry, "y", position);
        xyz[3 * index + 2] = coordinate(entry, "z", position);
        light[index] = (byte) param(entry, "param1", position);
        if (!name.equals(NIL) && (!(name instanceof String) || name.equals(WorldEditCargo.NO_NAME))) {
            throw scanner.error(position, "expected this node's name to be text");
        }
        String known = name instanceof String text ? text : WorldEditCargo.NO_NAME;
        cells[index] = palette.numberOf(new Node(known, param(entry, "param2", position)));
        extras.add(extraOf(entry));
    }

    private int coordinate(LuaTable entry, String key, int position) throws BadInputException {
        return integer(entry.get(key), key, -Layout.Sparse.FARTHEST, Layout.Sparse.FARTHEST, position);
    }

    private int param(LuaTable entry, String key, int position) throws BadInputException {
        Object value = entry.get(key);
        return value.equals(NIL) ? 0 : integer(value, key, 0, 255, position);
    }

    private int integer(Object value, String key, int least, int most, int position) throws BadInputException {
        if (value instanceof Double number && number == Math.rint(number) && number >= least && number <= most) {
            return number.intValue();
        }
        throw scanner.error(
                position, "expected this node's " + key + " to be a whole number from " + least + " to " + most);
    }

    private LuaTable extraOf(LuaTable entry) {
        LuaTable extra = new LuaTable();
        for (int place = 0; place < entry.size(); place++) {
            if (!isColumn(entry.keyAt(place))) {
                extra.put(entry.keyAt(place), entry.valueAt(place));
            }
        }
        if (extra.size() == 0) {
            return WorldEditCargo.NO_EXTRA;
        }
        // Older files give every node the same empty metadata, which is then held once.
        lastExtra = extra.isSameAs(lastExtra) ? lastExtra : extra;
        return lastExtra;
    }

    private static boolean isColumn(Object key) {
        return key instanceof String name
                && switch (name) {
                    case "x", "y", "z", "name", "param1", "param2" -> true;
                    default -> false;
                };
    }

    private LuantiBuild build(int version, List<BuildOption> options) {
        int count = extras.size();
        Layout layout = new Layout.Sparse(Arrays.copyOf(xyz, 3 * count));
        return new LuantiBuild(
                new Blocks<>(layout, palette.states(), Arrays.copyOf(cells, count)),
                new WorldEditCargo(version, headerFields, Arrays.copyOf(light, count), extras, unplaced),
                options);
    }
}
