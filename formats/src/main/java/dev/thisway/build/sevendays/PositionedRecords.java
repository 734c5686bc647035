package dev.thisway.build.sevendays;

import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.cube.Cell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** A list of tile entities or of triggers. Each has a length and a position, and then bytes of its own. */
final class PositionedRecords {
    private static final int POSITION_BYTES = 3 * Integer.BYTES;

    /** After its length, a tile entity has a type, a version and its position. The length counts from the version. */
    static final Section TILE_ENTITIES = new Section("tile entities", 3, 1);

    /** After its length, a trigger has its position. The length counts what follows that. */
    static final Section TRIGGERS = new Section("triggers", 0, POSITION_BYTES);

    record Section(String part, int positionAt, int uncountedBytes) {}

    private final Section section;
    private final List<byte[]> entries;

    private PositionedRecords(Section section, List<byte[]> entries) {
        this.section = section;
        this.entries = entries;
    }

    static PositionedRecords none(Section section) {
        return new PositionedRecords(section, List.of());
    }

    static PositionedRecords read(ByteCursor in, Section section) throws IOException {
        PositionedRecords all = new PositionedRecords(section, new ArrayList<>());
        for (long left = in.within(section.part).unsignedShort(); left > 0; left--) {
            byte[] entry = in.bytes((long) in.unsignedShort() + section.uncountedBytes);
            all.entries.add(entry);
            if (entry.length < section.positionAt + POSITION_BYTES || !VectorText.isNear(all.cellOf(all.count() - 1))) {
                throw in.damage(
                        "number " + all.count() + " of its " + section.part + " has no position near the prefab");
            }
        }
        return all;
    }

    void write(OutputStream out) throws IOException {
        writeCount(out, entries.size());
        for (byte[] entry : entries) {
            writeCount(out, entry.length - section.uncountedBytes);
            out.write(entry);
        }
    }

    private static void writeCount(OutputStream out, int count) throws IOException {
        out.write(count);
        out.write(count >> Byte.SIZE);
    }

    int count() {
        return entries.size();
    }

    /** Returns an entry's bytes after its length, which must not be changed. */
    byte[] bytesOf(int entry) {
        return entries.get(entry);
    }

    PositionedRecords changed(IntFunction<byte[]> change) {
        List<byte[]> changed = new ArrayList<>();
        for (int entry = 0; entry < count(); entry++) {
            changed.add(change.apply(entry));
        }
        return new PositionedRecords(section, changed);
    }

    Cell cellOf(int entry) {
        ByteBuffer position = LittleEndian.view(entries.get(entry)).position(section.positionAt);
        return new Cell(position.getInt(), position.getInt(), position.getInt());
    }

    PositionedRecords moved(UnaryOperator<Cell> destination) {
        List<byte[]> moved = new ArrayList<>();
        for (int entry = 0; entry < count(); entry++) {
            Cell cell = destination.apply(cellOf(entry));
            byte[] copy = entries.get(entry).clone();
            LittleEndian.view(copy)
                    .position(section.positionAt)
                    .putInt(cell.x())
                    .putInt(cell.y())
                    .putInt(cell.z());
            moved.add(copy);
        }
        return new PositionedRecords(section, moved);
    }
}
