package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.tree.Column;
import dev.thisway.build.roblox.tree.Document;
import dev.thisway.build.roblox.tree.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Copies a binary file, and encodes again only the PROP chunks that were edited, each packed as it was. */
final class BinaryWriter implements Document.Rewriter {
    private final byte[] source;
    private final List<Chunk> chunks;
    private final List<BinaryClass> classes;

    private record Edit(int classId, int rows, Column column) {}

    /** Takes the classes in the order of their tables. */
    BinaryWriter(byte[] source, List<Chunk> chunks, List<BinaryClass> classes) {
        this.source = source;
        this.chunks = chunks;
        this.classes = classes;
    }

    @Override
    public void write(List<Table> tables, OutputStream out) throws IOException {
        Map<Chunk, Edit> replaced = new HashMap<>();
        List<Edit> added = new ArrayList<>();
        for (int index = 0; index < tables.size(); index++) {
            for (Column column : tables.get(index).edits()) {
                Edit edit = new Edit(classes.get(index).id(), tables.get(index).rows(), column);
                Chunk chunk = classes.get(index).chunkOf(column.property());
                if (chunk == null) {
                    added.add(edit);
                } else {
                    replaced.put(chunk, edit);
                }
            }
        }
        int copied = 0;
        for (Chunk chunk : chunks) {
            out.write(source, copied, chunk.start() - copied);
            copied = chunk.start();
            Edit edit = replaced.get(chunk);
            if (edit != null) {
                Chunk.write("PROP", replacement(chunk, edit), chunk.compression(), out);
                copied = chunk.end();
            } else if (chunk.tag().equals("PRNT")) {
                for (Edit addition : added) {
                    Chunk.write("PROP", addition(addition), chunk.compression(), out);
                }
                added.clear();
            }
        }
        out.write(source, copied, source.length - copied);
    }

    /** Keeps what stands before and after the values, such as the presence bytes of optional frames. */
    private static byte[] replacement(Chunk chunk, Edit edit) throws BadInputException {
        ByteCursor old = BinaryClass.values(chunk);
        int typeId = old.unsignedByte();
        typeId = typeId == ValueCodec.OPTIONAL_FRAME ? old.unsignedByte() : typeId;
        byte[] before = Arrays.copyOf(old.array(), old.position());
        ValueCodec.check(old, typeId, edit.rows());
        return body(before, edit, Arrays.copyOfRange(old.array(), old.position(), old.array().length));
    }

    private static byte[] addition(Edit edit) {
        byte[] name = edit.column().property().getBytes(UTF_8);
        ByteBuffer before = ByteBuffer.allocate(2 * Integer.BYTES + name.length + 1);
        before.order(ByteOrder.LITTLE_ENDIAN)
                .putInt(edit.classId())
                .putInt(name.length)
                .put(name)
                .put((byte) ValueCodec.idOf(edit.column().type()));
        return body(before.array(), edit, new byte[0]);
    }

    private static byte[] body(byte[] before, Edit edit, byte[] after) {
        int most = ValueCodec.mostBytes(edit.column().type(), edit.rows());
        ByteBuffer body = ByteBuffer.allocate(before.length + most + after.length);
        body.order(ByteOrder.LITTLE_ENDIAN).put(before);
        ValueCodec.encode(edit.column(), edit.rows(), body);
        body.put(after);
        return Arrays.copyOf(body.array(), body.position());
    }
}
