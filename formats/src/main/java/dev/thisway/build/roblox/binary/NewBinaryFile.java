package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.roblox.contents.FileContents;
import dev.thisway.build.roblox.contents.SavedClass;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.InstanceTree;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a binary file from nothing. An instance's referent is its number. */
public final class NewBinaryFile {
    /** Studio no longer fills in the hash of a shared string. */
    static final int HASH_BYTES = 16;

    private final FileContents contents;
    private final OutputStream out;
    private final Map<ByteBuffer, Integer> numbers = new HashMap<>();
    private final List<byte[]> sharedStrings = new ArrayList<>();

    private NewBinaryFile(FileContents contents, OutputStream out) {
        this.contents = contents;
        this.out = out;
    }

    /** Takes columns that have no gaps and no XML. */
    public static void write(FileContents contents, OutputStream out) throws IOException {
        new NewBinaryFile(contents, out).write();
    }

    private void write() throws IOException {
        List<SavedClass> classes = contents.classes();
        out.write(new ChunkBody()
                .addBytes(BinaryReader.MAGIC.getBytes(ISO_8859_1))
                .addBytes(BinaryReader.SIGNATURE.getBytes(ISO_8859_1))
                .addBytes(new byte[Short.BYTES])
                .addInt(classes.size())
                .addInt(contents.parents().size())
                .addBytes(new byte[BinaryReader.RESERVED_BYTES])
                .toBytes());
        writeMetadata();
        writeSharedStrings();
        for (int id = 0; id < classes.size(); id++) {
            writeInstances(id, classes.get(id));
        }
        for (int id = 0; id < classes.size(); id++) {
            for (SavedColumn column : classes.get(id).columns()) {
                ChunkBody body = new ChunkBody().addInt(id).addString(column.property());
                writeChunk("PROP", body.addColumn(column, instance -> instance, this::numberOf));
            }
        }
        writeParents();
        for (Map.Entry<String, byte[]> other : contents.otherChunks()) {
            writeChunk(other.getKey(), new ChunkBody().addBytes(other.getValue()));
        }
        Chunk.write("END\0", "</roblox>".getBytes(ISO_8859_1), Compression.STORED, out);
    }

    private void writeChunk(String tag, ChunkBody body) throws IOException {
        Chunk.write(tag, body.toBytes(), Compression.LZ4, out);
    }

    private void writeMetadata() throws IOException {
        ChunkBody body = new ChunkBody().addInt(contents.metadata().size());
        contents.metadata().forEach((key, value) -> body.addString(key).addString(value));
        if (!contents.metadata().isEmpty()) {
            writeChunk("META", body);
        }
    }

    private int numberOf(byte[] shared) {
        return numbers.computeIfAbsent(ByteBuffer.wrap(shared), added -> {
            sharedStrings.add(shared);
            return sharedStrings.size() - 1;
        });
    }

    private void writeSharedStrings() throws IOException {
        for (SavedClass saved : contents.classes()) {
            for (SavedColumn column : saved.columns()) {
                if (column.type().id() == SavedType.SHARED_STRING.id()) {
                    column.values().forEach(value -> numberOf(Objects.requireNonNull(value)));
                }
            }
        }
        ChunkBody body = new ChunkBody().addInt(0).addInt(sharedStrings.size());
        for (byte[] string : sharedStrings) {
            body.addBytes(new byte[HASH_BYTES]).addString(string);
        }
        if (!sharedStrings.isEmpty()) {
            writeChunk("SSTR", body);
        }
    }

    private void writeInstances(int id, SavedClass saved) throws IOException {
        ChunkBody body = new ChunkBody()
                .addInt(id)
                .addString(saved.name())
                .addByte(saved.isService() ? 1 : 0)
                .addInt(saved.instances().size())
                .addReferents(saved.instances());
        if (saved.isService()) {
            saved.instances()
                    .forEach(service -> body.addByte(contents.parents().get(service) == InstanceTree.NONE ? 1 : 0));
        }
        writeChunk("INST", body);
    }

    private void writeParents() throws IOException {
        List<Integer> listed = new ArrayList<>();
        listBelow(InstanceTree.NONE, contents.children(), listed);
        List<Integer> parents = listed.stream().map(contents.parents()::get).toList();
        writeChunk(
                "PRNT",
                new ChunkBody()
                        .addByte(0)
                        .addInt(listed.size())
                        .addReferents(listed)
                        .addReferents(parents));
    }

    /** Studio lists children before their parent. */
    private static void listBelow(int parent, Map<Integer, List<Integer>> children, List<Integer> listed) {
        for (int child : children.getOrDefault(parent, List.of())) {
            listBelow(child, children, listed);
            listed.add(child);
        }
    }
}
