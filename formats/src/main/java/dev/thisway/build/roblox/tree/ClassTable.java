package dev.thisway.build.roblox.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The instances of one class, a row for each, and their properties under the names that files use. */
public final class ClassTable {
    private final String className;
    private final int[] instances;
    private final SavedProperties saved;
    private final Map<String, NumberColumn> columns = new ConcurrentHashMap<>();
    private final Map<String, int[]> references = new ConcurrentHashMap<>();
    private final Map<String, SavedProperties.Strings> strings = new ConcurrentHashMap<>();
    private final Map<String, Map<Integer, Replacement>> replacements = new TreeMap<>();

    public ClassTable(String className, int[] instances, SavedProperties saved) {
        this.className = className;
        this.instances = instances;
        this.saved = saved;
    }

    public String className() {
        return className;
    }

    public int rows() {
        return instances.length;
    }

    public int instance(int row) {
        return instances[row];
    }

    /** Copies every row's instance into an array. */
    public void copyInstances(int[] into, int at) {
        System.arraycopy(instances, 0, into, at, instances.length);
    }

    public boolean has(String property) {
        return saved.has(property);
    }

    public boolean has(String property, int row) {
        return saved.has(property, row);
    }

    /** Returns whether a string property is known to be empty in every row. */
    public boolean isBlank(String property) throws BadInputException {
        return saved.isBlank(property);
    }

    /** Returns the names of those that are saved as vectors, frames or rays. */
    public Set<String> spatialProperties() {
        return saved.spatialProperties();
    }

    /** Returns a numeric property. */
    public NumberColumn column(String property, ValueType type) throws BadInputException {
        NumberColumn column = columns.get(property);
        if (column == null) {
            column = saved.numbers(property, type);
            columns.put(property, column);
        }
        return column.type() == type ? column : NumberColumn.unreadable(property, type);
    }

    /** Returns an enum's number. */
    public int token(String property, int row, int ifAbsent) throws BadInputException {
        NumberColumn column = column(property, ValueType.TOKEN);
        return column.has(row) ? column.word(row, 0) : ifAbsent;
    }

    /** Returns the instance that a property refers to, or {@link InstanceTree#NONE}. */
    public int reference(String property, int row) throws BadInputException {
        if (!has(property)) {
            return InstanceTree.NONE;
        }
        int[] targets = references.get(property);
        if (targets == null) {
            targets = saved.references(property);
            references.put(property, targets);
        }
        return targets[row];
    }

    public byte[] bytes(String property, int row) throws BadInputException {
        Replacement replaced = replacementOf(property, row);
        if (replaced instanceof Replacement.Text text) {
            return text.bytes();
        }
        return replaced instanceof Replacement.Saved other
                ? savedBytes(other.property(), other.row())
                : savedBytes(property, row);
    }

    private @Nullable Replacement replacementOf(String property, int row) {
        Map<Integer, Replacement> byRow = replacements.get(property);
        return byRow == null ? null : byRow.get(row);
    }

    /** Returns a replacement that stands for what a row has now. */
    public Replacement currentValue(String property, int row) {
        Replacement replaced = replacementOf(property, row);
        return replaced != null ? replaced : new Replacement.Saved(property, row);
    }

    /** Returns the values that differ from the file and are not numbers, by property and row. */
    public Map<String, Map<Integer, Replacement>> replacements() {
        return replacements;
    }

    private byte[] savedBytes(String property, int row) throws BadInputException {
        SavedProperties.Strings values = strings.get(property);
        if (values == null) {
            values = saved.strings(property);
            strings.put(property, values);
        }
        return values.get(row);
    }

    public String text(String property, int row) throws BadInputException {
        return new String(bytes(property, row), UTF_8);
    }

    /** Returns the columns that differ from the file, in order of name. */
    public List<NumberColumn> edits() {
        List<NumberColumn> edits = new ArrayList<>(columns.values());
        edits.removeIf(column -> !column.isEdited());
        edits.sort(Comparator.comparing(NumberColumn::property));
        return edits;
    }

    /** Returns this with some columns and single values replaced. */
    public ClassTable with(List<NumberColumn> edits, Map<String, Map<Integer, Replacement>> more) {
        ClassTable edited = new ClassTable(className, instances, saved);
        edited.columns.putAll(columns);
        for (NumberColumn column : edits) {
            edited.columns.put(column.property(), column);
        }
        for (Map<String, Map<Integer, Replacement>> each : List.of(replacements, more)) {
            for (Map.Entry<String, Map<Integer, Replacement>> byRow : each.entrySet()) {
                edited.replacements
                        .computeIfAbsent(byRow.getKey(), added -> new HashMap<>())
                        .putAll(byRow.getValue());
            }
        }
        return edited;
    }

    public List<Integer> instances() {
        return Arrays.stream(instances).boxed().toList();
    }
}
