package dev.thisway.build.roblox.binary;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.SavedProperties;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class of a binary file, and the chunk that holds each of its properties. */
final class BinaryClass implements SavedProperties {

    private final int id;
    private final int rows;
    private final boolean isService;
    private final Referents referents;
    private final Map<String, Chunk> chunks = new LinkedHashMap<>();
    private final Set<String> spatial = new HashSet<>();
    private final Set<String> blank = new HashSet<>();

    BinaryClass(int id, int rows, boolean isService, Referents referents) {
        this.isService = isService;
        this.id = id;
        this.rows = rows;
        this.referents = referents;
    }

    int id() {
        return id;
    }

    /** Checks and takes a PROP chunk, given a cursor at its name. */
    void add(Chunk chunk, ByteCursor in) throws BadInputException {
        String property = ChunkFields.string(in);
        if (in.remaining() == 0) {
            return;
        }
        int typeId = in.unsignedByte();
        if (typeId == ValueCodec.STRING && in.remaining() == (long) rows * Integer.BYTES) {
            blank.add(property);
        }
        ValueCodec.check(in, typeId, rows);
        if (ValueCodec.isSpatial(typeId)) {
            spatial.add(property);
            chunk.keep(in);
        }
        if (chunks.put(property, chunk) != null) {
            throw in.fault("repeats the property " + property);
        }
    }

    @Nullable
    Chunk chunkOf(String property) {
        return chunks.get(property);
    }

    @Override
    public boolean has(String property) {
        return chunks.containsKey(property);
    }

    @Override
    public boolean has(String property, int row) {
        return has(property);
    }

    @Override
    public boolean isBlank(String property) {
        return !has(property) || blank.contains(property);
    }

    @Override
    public Set<String> spatialProperties() {
        return spatial;
    }

    /** Returns whether a property that it has is made of shared strings. */
    boolean isShared(String property) throws BadInputException {
        return values(Objects.requireNonNull(chunks.get(property))).unsignedByte() == SavedType.SHARED_STRING.id();
    }

    Referents referents() {
        return referents;
    }

    /** Splits a property that it has into the values of its instances. */
    SavedColumn column(String property, List<byte[]> sharedStrings) throws BadInputException {
        ByteCursor in = values(Objects.requireNonNull(chunks.get(property), property));
        return ColumnReader.read(property, in, rows, referents, sharedStrings);
    }

    SavedClass toSaved(ClassTable table, List<byte[]> sharedStrings) throws BadInputException {
        List<SavedColumn> columns = new ArrayList<>();
        for (String property : chunks.keySet()) {
            columns.add(column(property, sharedStrings));
        }
        return new SavedClass(table.className(), isService, table.instances(), columns);
    }

    /** Returns a cursor at a property's type. */
    static ByteCursor values(Chunk chunk) throws BadInputException {
        ByteCursor in = chunk.open();
        in.take(Integer.BYTES);
        in.take(in.unsignedInt());
        return in;
    }

    @Override
    public NumberColumn numbers(String property, ValueType type) throws BadInputException {
        Chunk chunk = chunks.get(property);
        return chunk == null
                ? NumberColumn.absent(property, type)
                : ValueCodec.decode(values(chunk), property, type, rows);
    }

    @Override
    public int[] references(String property) throws BadInputException {
        int[] targets = new int[rows];
        Arrays.fill(targets, InstanceTree.NONE);
        Chunk chunk = chunks.get(property);
        ByteCursor in = chunk == null ? null : values(chunk);
        if (in != null && in.unsignedByte() == ValueCodec.REFERENT) {
            int[] saved = ChunkFields.referents(in, rows);
            for (int row = 0; row < rows; row++) {
                targets[row] = referents.find(saved[row]);
            }
        }
        return targets;
    }

    @Override
    public Strings strings(String property) throws BadInputException {
        Chunk chunk = chunks.get(property);
        if (chunk == null) {
            return row -> new byte[0];
        }
        ByteCursor in = values(chunk);
        int typeId = in.unsignedByte();
        int[] sources = typeId == ValueCodec.CONTENT ? ChunkFields.interleaved(in, rows) : null;
        if (sources != null) {
            // The count of addresses, which the sources already give.
            in.take(Integer.BYTES);
        }
        int[] starts = new int[rows];
        int[] ends = new int[rows];
        for (int row = 0; row < rows; row++) {
            if (sources == null ? typeId == ValueCodec.STRING : sources[row] == ColumnReader.FROM_ADDRESS) {
                starts[row] = in.take(in.unsignedInt());
                ends[row] = in.position();
            }
        }
        return row -> Arrays.copyOfRange(in.array(), starts[row], ends[row]);
    }
}
