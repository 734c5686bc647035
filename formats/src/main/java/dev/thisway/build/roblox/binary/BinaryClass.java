package dev.thisway.build.roblox.binary;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.SavedProperties;
import dev.thisway.build.roblox.tree.Tree;
import dev.thisway.build.roblox.tree.ValueType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class of a binary file, and the chunk that holds each of its properties. */
final class BinaryClass implements SavedProperties {
    /** How a Content value says that it is an address: 1, zigzag-coded. */
    private static final int FROM_ADDRESS = 2;

    private final int id;
    private final int rows;
    private final Referents referents;
    private final Map<String, Chunk> chunks = new HashMap<>();

    BinaryClass(int id, int rows, Referents referents) {
        this.id = id;
        this.rows = rows;
        this.referents = referents;
    }

    int id() {
        return id;
    }

    /** Checks and takes a PROP chunk, given a cursor at its name. */
    void add(Chunk chunk, ByteCursor in) throws BadInputException {
        String property = Fields.string(in);
        if (in.remaining() == 0) {
            return;
        }
        int typeId = in.unsignedByte();
        ValueCodec.check(in, typeId, rows);
        if (typeId == ValueCodec.idOf(ValueType.FRAME) || typeId == ValueCodec.idOf(ValueType.VECTOR)) {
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

    /** Returns a cursor at a property's type. */
    static ByteCursor values(Chunk chunk) throws BadInputException {
        ByteCursor in = chunk.open();
        in.take(Integer.BYTES);
        in.take(in.unsignedInt());
        return in;
    }

    @Override
    public Column numbers(String property, ValueType type) throws BadInputException {
        Chunk chunk = chunks.get(property);
        return chunk == null ? Column.absent(property, type) : ValueCodec.decode(values(chunk), property, type, rows);
    }

    @Override
    public int[] references(String property) throws BadInputException {
        int[] targets = new int[rows];
        Arrays.fill(targets, Tree.NONE);
        Chunk chunk = chunks.get(property);
        ByteCursor in = chunk == null ? null : values(chunk);
        if (in != null && in.unsignedByte() == ValueCodec.REFERENT) {
            int[] saved = Fields.referents(in, rows);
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
        int[] sources = typeId == ValueCodec.CONTENT ? Fields.interleaved(in, rows) : null;
        if (sources != null) {
            // The count of addresses, which the sources already give.
            in.take(Integer.BYTES);
        }
        int[] starts = new int[rows];
        int[] ends = new int[rows];
        for (int row = 0; row < rows; row++) {
            if (sources == null ? typeId == ValueCodec.STRING : sources[row] == FROM_ADDRESS) {
                starts[row] = in.take(in.unsignedInt());
                ends[row] = in.position();
            }
        }
        return row -> Arrays.copyOfRange(in.array(), starts[row], ends[row]);
    }
}
