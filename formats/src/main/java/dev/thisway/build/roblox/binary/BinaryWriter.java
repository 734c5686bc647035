package dev.thisway.build.roblox.binary;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.ClassTable;
import dev.thisway.build.roblox.tree.InstanceTree;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.Replacement;
import dev.thisway.build.roblox.tree.RobloxDocument;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies a binary file, and encodes again only the PROP chunks that were edited, each packed as it was. */
final class BinaryWriter implements RobloxDocument.Rewriter {
    private static final Set<String> UNDERSTOOD = Set.of("META", "SSTR", "INST", "PROP", "PRNT", "END\0");

    private final byte[] source;
    private final List<Chunk> chunks;
    private final List<BinaryClass> classes;

    /** A property that differs from the file: in its numbers, or else in the table's replacements. */
    private record Edit(
            BinaryClass saved,
            ClassTable table,
            String property,
            @Nullable NumberColumn numbers) {}

    /** Takes the classes in the order of their tables. */
    BinaryWriter(byte[] source, List<Chunk> chunks, List<BinaryClass> classes) {
        this.source = source;
        this.chunks = chunks;
        this.classes = classes;
    }

    @Override
    public void write(List<ClassTable> tables, OutputStream out) throws IOException {
        Map<Chunk, Edit> replaced = new HashMap<>();
        List<Edit> added = new ArrayList<>();
        for (Edit edit : editsOf(tables)) {
            Chunk chunk = edit.saved.chunkOf(edit.property);
            if (chunk == null) {
                added.add(edit);
            } else {
                replaced.put(chunk, edit);
            }
        }
        int copied = 0;
        for (Chunk chunk : chunks) {
            out.write(source, copied, chunk.start() - copied);
            copied = chunk.start();
            Edit edit = replaced.get(chunk);
            if (edit != null) {
                Chunk.write("PROP", bodyOf(edit, chunk), chunk.compression(), out);
                copied = chunk.end();
            } else if (chunk.tag().equals("PRNT")) {
                for (Edit addition : added) {
                    Chunk.write("PROP", bodyOf(addition, null), chunk.compression(), out);
                }
                added.clear();
            }
        }
        out.write(source, copied, source.length - copied);
    }

    private List<Edit> editsOf(List<ClassTable> tables) {
        List<Edit> edits = new ArrayList<>();
        for (int index = 0; index < tables.size(); index++) {
            ClassTable table = tables.get(index);
            for (NumberColumn column : table.edits()) {
                edits.add(new Edit(classes.get(index), table, column.property(), column));
            }
            for (String property : table.replacements().keySet()) {
                edits.add(new Edit(classes.get(index), table, property, null));
            }
        }
        return edits;
    }

    private byte[] bodyOf(Edit edit, @Nullable Chunk old) throws BadInputException {
        ChunkBody body = new ChunkBody().addInt(edit.saved.id()).addString(edit.property);
        int rows = edit.table.rows();
        if (edit.numbers == null) {
            return addReplaced(edit, body).toBytes();
        }
        if (old == null) {
            return body.addByte(ValueCodec.idOf(edit.numbers.type()))
                    .addNumbers(edit.numbers, rows)
                    .toBytes();
        }
        // What stands before and after the values is kept, such as the presence bytes of optional frames.
        ByteCursor in = BinaryClass.values(old);
        int typeId = in.unsignedByte();
        body.addByte(typeId);
        if (typeId == ValueCodec.OPTIONAL_FRAME) {
            typeId = in.unsignedByte();
            body.addByte(typeId);
        }
        ValueCodec.check(in, typeId, rows);
        return body.addNumbers(edit.numbers, rows)
                .addBytes(in.bytes(in.remaining()))
                .toBytes();
    }

    private ChunkBody addReplaced(Edit edit, ChunkBody body) throws BadInputException {
        boolean hasShared = edit.saved.isShared(edit.property);
        List<byte[]> shared = hasShared ? sharedStrings() : List.of();
        SavedColumn column = edit.saved.column(edit.property, shared);
        Map<String, SavedColumn> donors = new HashMap<>(Map.of(edit.property, column));
        SavedColumn replaced = new SavedColumn(edit.property, column.type(), new ArrayList<>(column.values()));
        for (Map.Entry<Integer, Replacement> byRow :
                edit.table.replacements().getOrDefault(edit.property, Map.of()).entrySet()) {
            if (byRow.getValue() instanceof Replacement.Saved other && column.type() != SavedType.UNKNOWN) {
                if (!donors.containsKey(other.property())) {
                    donors.put(other.property(), edit.saved.column(other.property(), shared));
                }
                SavedColumn donor = Objects.requireNonNull(donors.get(other.property()));
                if (donor.type() == column.type()) {
                    replaced.values().set(byRow.getKey(), donor.values().get(other.row()));
                }
            } else if (byRow.getValue() instanceof Replacement.Text text
                    && (column.type() == SavedType.STRING || column.type() == SavedType.CONTENT)) {
                replaced.values().set(byRow.getKey(), text.bytes());
            }
        }
        IdentityHashMap<byte[], Integer> numbers = new IdentityHashMap<>();
        for (int number = 0; number < shared.size(); number++) {
            numbers.put(shared.get(number), number);
        }
        return body.addColumn(replaced, edit.saved.referents()::referentOf, string -> numbers.getOrDefault(string, 0));
    }

    private List<byte[]> sharedStrings() throws BadInputException {
        List<byte[]> strings = new ArrayList<>();
        for (Chunk chunk : chunks) {
            if (chunk.tag().equals("SSTR")) {
                ByteCursor in = chunk.open();
                in.take(Integer.BYTES);
                for (int left = ChunkFields.count(in, NewBinaryFile.HASH_BYTES); left > 0; left--) {
                    in.take(NewBinaryFile.HASH_BYTES);
                    strings.add(in.bytes(in.unsignedInt()));
                }
            }
        }
        return strings;
    }

    @Override
    public FileContents contents(RobloxDocument document) throws BadInputException {
        List<byte[]> shared = sharedStrings();
        List<SavedClass> saved = new ArrayList<>();
        for (BinaryClass each : classes) {
            saved.add(each.toSaved(document.tables().get(saved.size()), shared));
        }
        Map<String, String> metadata = new LinkedHashMap<>();
        List<Map.Entry<String, byte[]>> others = new ArrayList<>();
        for (Chunk chunk : chunks) {
            if (chunk.tag().equals("META")) {
                ByteCursor in = chunk.open();
                for (int left = ChunkFields.count(in, 2 * Integer.BYTES); left > 0; left--) {
                    metadata.put(ChunkFields.string(in), ChunkFields.string(in));
                }
            } else if (!UNDERSTOOD.contains(chunk.tag())) {
                others.add(Map.entry(chunk.tag(), chunk.open().array()));
            }
        }
        InstanceTree tree = document.tree();
        return new FileContents(saved, tree.parents(), tree.topDown(), List.of(), metadata, Map.of(), others);
    }

    @Override
    public void writeNew(FileContents contents, OutputStream out) throws IOException {
        NewBinaryFile.write(contents, out);
    }

    @Override
    public RobloxDocument read(Path file, byte[] bytes) throws BadInputException {
        return BinaryReader.read(file, bytes);
    }
}
