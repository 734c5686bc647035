package dev.thisway.build.sevendays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.build.spi.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A {@code .blocks.nim} file, which names the ids of one prefab: a version, a count, then each id and its name. */
final class NameTable {
    private static final int COUNT_AT = 4;

    private final Map<Integer, String> names;
    private final byte[] bytes;

    /** Where the last entry ends. The game does not shorten the file as it saves, so stale bytes may follow. */
    private final int end;

    private NameTable(Map<Integer, String> names, byte[] bytes, int end) {
        this.names = names;
        this.bytes = bytes;
        this.end = end;
    }

    static NameTable read(Path file) throws IOException {
        byte[] bytes = Limits.read(file);
        ByteCursor in = new ByteCursor(bytes, ByteOrder.LITTLE_ENDIAN, ByteCursor.Subject.file(file));
        long version = in.within("header").unsignedInt();
        if (version != 1) {
            throw new BadInputException(file, "expected a name table of version 1, found version " + version);
        }
        Map<Integer, String> names = new HashMap<>();
        for (long left = in.unsignedInt(); left > 0; left--) {
            int id = in.within("block names").integer();
            names.put(id, in.text(CountedText.readLength(in), UTF_8));
        }
        return new NameTable(names, bytes, in.position());
    }

    /** Returns whether an id has a name. Air's, 0, need not be listed. */
    boolean has(int id) {
        return id == 0 || names.containsKey(id);
    }

    String nameOf(int id) {
        return names.getOrDefault(id, "air");
    }

    /** Returns the lowest id of each name. */
    Map<String, Integer> ids() {
        Map<String, Integer> ids = new HashMap<>();
        for (Map.Entry<Integer, String> entry : names.entrySet()) {
            ids.put(entry.getValue(), Math.min(entry.getKey(), ids.getOrDefault(entry.getValue(), Integer.MAX_VALUE)));
        }
        return ids;
    }

    /** Returns this with more entries, whose ids must be free. */
    NameTable with(Map<Integer, String> added) {
        if (added.isEmpty()) {
            return this;
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, end);
        for (Map.Entry<Integer, String> entry : added.entrySet()) {
            out.writeBytes(LittleEndian.bytesOf(entry.getKey()));
            out.writeBytes(CountedText.bytesOf(entry.getValue()));
        }
        byte[] longer = out.toByteArray();
        LittleEndian.view(longer).putInt(COUNT_AT, LittleEndian.view(bytes).getInt(COUNT_AT) + added.size());
        Map<Integer, String> all = new HashMap<>(names);
        all.putAll(added);
        return new NameTable(all, longer, longer.length);
    }

    byte[] toBytes() {
        return bytes.clone();
    }
}
