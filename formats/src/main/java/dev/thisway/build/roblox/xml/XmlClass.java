package dev.thisway.build.roblox.xml;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.XmlScanner;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.SavedProperties;
import dev.thisway.build.roblox.tree.Table;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** A class of an XML file, and where each of its instances has each property. */
final class XmlClass implements SavedProperties {
    /** No property starts the file. */
    static final int ABSENT = 0;

    private final String name;
    private final Items items;
    private final Ints instances = new Ints();

    /** Each row that has a property, followed by the offset of that property. */
    private final Map<String, Ints> properties = new HashMap<>();

    XmlClass(String name, Items items) {
        this.name = name;
        this.items = items;
    }

    /** Returns the instance's row. */
    int addInstance(int instance) {
        instances.add(instance);
        return instances.size() - 1;
    }

    /** Takes the property at the scanner, which has just found its name. */
    void addProperty(int row, XmlScanner tags) {
        Ints rowsAndOffsets = properties.computeIfAbsent(tags.value(), property -> new Ints());
        rowsAndOffsets.add(row);
        rowsAndOffsets.add(tags.start());
    }

    Table toTable() {
        return new Table(name, instances.toArray(), this);
    }

    /** Returns where each row has a property, or {@link #ABSENT}. Of two, the later counts. */
    int[] offsets(String property) {
        int[] offsets = new int[instances.size()];
        Ints found = properties.get(property);
        for (int i = 0; found != null && i < found.size(); i += 2) {
            offsets[found.get(i)] = found.get(i + 1);
        }
        return offsets;
    }

    @Override
    public boolean has(String property) {
        return properties.containsKey(property);
    }

    @Override
    public Column numbers(String property, ValueType type) throws BadInputException {
        if (!has(property)) {
            return Column.absent(property, type);
        }
        int[] offsets = offsets(property);
        int[] words = new int[offsets.length * type.width()];
        BitSet present = new BitSet(offsets.length);
        NumberSpans spans = new NumberSpans(items.scanner());
        for (int row = 0; row < offsets.length; row++) {
            if (offsets[row] != ABSENT && spans.find(offsets[row], type)) {
                present.set(row);
                for (int i = 0; i < type.width(); i++) {
                    words[row * type.width() + i] = spans.word(i, type);
                }
            }
        }
        return Column.of(property, type, words, present);
    }

    @Override
    public int[] references(String property) throws BadInputException {
        int[] offsets = offsets(property);
        int[] targets = new int[offsets.length];
        Arrays.fill(targets, Tree.NONE);
        XmlScanner tags = items.scanner();
        for (int row = 0; row < offsets.length; row++) {
            if (offsets[row] != ABSENT) {
                tags.moveTo(offsets[row]);
                targets[row] = items.resolve(tags);
            }
        }
        return targets;
    }

    @Override
    public Strings strings(String property) {
        int[] offsets = offsets(property);
        return row -> {
            if (offsets[row] == ABSENT) {
                return new byte[0];
            }
            XmlScanner tags = items.scanner();
            tags.moveTo(offsets[row]);
            return StringValues.read(tags);
        };
    }
}
