package dev.thisway.build.roblox.contents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Adds instances to a file, each like a row of another file with the same classes. They are numbered in turn. */
public final class InstanceAdder {
    private static final String SCRIPT_ID = "ScriptGuid";
    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private record Addition(int instance, SavedClass source, int row, IntUnaryOperator references) {}

    private final FileContents original;
    private final List<Integer> parents;
    private final List<Integer> order;
    private final Map<Integer, List<Addition>> byClass = new HashMap<>();
    private final List<Map.Entry<Integer, String>> leftOut = new ArrayList<>();

    /** The counters in the file's unique ids. */
    private final Set<Integer> counters = new HashSet<>();

    private int nextCounter = 1;

    public InstanceAdder(FileContents original) {
        this.original = original;
        this.parents = new ArrayList<>(original.parents());
        this.order = new ArrayList<>(original.order());
        for (SavedClass saved : original.classes()) {
            for (SavedColumn column : saved.columns()) {
                if (column.type() == SavedType.UNIQUE_ID) {
                    column.values().stream()
                            .filter(Objects::nonNull)
                            .forEach(id -> counters.add(ByteBuffer.wrap(id).getInt()));
                }
            }
        }
    }

    /**
     * Adds an instance.
     *
     * @param references gives the instance that the new one refers to, for each that its source does
     */
    public void add(int classIndex, SavedClass source, int row, int parent, IntUnaryOperator references) {
        byClass.computeIfAbsent(classIndex, added -> new ArrayList<>())
                .add(new Addition(parents.size(), source, row, references));
        order.add(parents.size());
        parents.add(parent);
    }

    /**
     * Returns the file with what was added.
     *
     * @param fillGaps whether every instance must have every property of its class, as in a binary file
     */
    public FileContents toContents(boolean fillGaps) {
        List<SavedClass> classes = new ArrayList<>();
        for (SavedClass saved : original.classes()) {
            List<Addition> additions = byClass.get(classes.size());
            classes.add(additions == null ? saved : extended(saved, additions, fillGaps));
        }
        return new FileContents(
                classes,
                parents,
                order,
                original.referents(),
                original.metadata(),
                original.sharedStrings(),
                original.otherChunks());
    }

    /** Returns an instance and a property for each column that {@link #toContents} could not extend. */
    public List<Map.Entry<Integer, String>> leftOut() {
        return leftOut;
    }

    private SavedClass extended(SavedClass saved, List<Addition> additions, boolean fillGaps) {
        List<Integer> instances = new ArrayList<>(saved.instances());
        additions.forEach(addition -> instances.add(addition.instance));
        // A move adds a property whose default no longer holds.
        Map<String, SavedColumn> columns = new LinkedHashMap<>(saved.byProperty());
        for (Addition addition : additions) {
            for (SavedColumn column : addition.source.columns()) {
                if (!columns.containsKey(column.property())) {
                    List<byte @Nullable []> gaps =
                            Collections.nCopies(saved.instances().size(), null);
                    columns.put(column.property(), new SavedColumn(column.property(), column.type(), gaps));
                }
            }
        }
        List<SavedColumn> longer = new ArrayList<>();
        for (SavedColumn column : columns.values()) {
            if (column.type() == SavedType.UNKNOWN) {
                leftOut.add(Map.entry(instances.get(0), column.property()));
            } else {
                longer.add(extended(column, additions));
            }
        }
        SavedClass whole = new SavedClass(saved.name(), saved.isService(), instances, longer);
        return fillGaps ? Defaults.fill(whole, property -> leftOut.add(Map.entry(instances.get(0), property))) : whole;
    }

    private SavedColumn extended(SavedColumn column, List<Addition> additions) {
        SavedColumn longer = new SavedColumn(column.property(), column.type(), new ArrayList<>(column.values()));
        for (Addition addition : additions) {
            Optional<SavedColumn> from = addition.source.column(column.property());
            byte[] value = from.isPresent() ? from.get().values().get(addition.row) : null;
            longer.values().add(value == null ? null : valueFor(addition, column, value));
        }
        return longer;
    }

    private byte[] valueFor(Addition addition, SavedColumn column, byte[] value) {
        if (column.type() == SavedType.REF) {
            return SavedColumn.reference(addition.references.applyAsInt(SavedColumn.instanceOf(value)));
        }
        if (column.type() == SavedType.UNIQUE_ID && !Arrays.equals(value, new byte[value.length])) {
            while (counters.contains(nextCounter)) {
                nextCounter++;
            }
            return ByteBuffer.wrap(value.clone()).putInt(nextCounter++).array();
        }
        if (column.property().equals(SCRIPT_ID)) {
            String text = new String(value, ISO_8859_1);
            UUID id = UUID.nameUUIDFromBytes((text + addition.instance).getBytes(ISO_8859_1));
            return GUID.matcher(text)
                    .replaceFirst(id.toString().toUpperCase(Locale.ROOT))
                    .getBytes(ISO_8859_1);
        }
        return value;
    }
}
