package dev.thisway.build.sevendays;

import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.io.LittleEndian;
import dev.thisway.cube.Cell;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A list of tile entities or of triggers. Only each one's position is understood; its other bytes are carried. */
final class Attachments {
    private static final int POSITION_BYTES = 3 * Integer.BYTES;

    /** After its length, a tile entity has a type, a version and its position. The length counts from the version. */
    static final Form TILE_ENTITIES = new Form("tile entities", 3, 1);

    /** After its length, a trigger has its position. The length counts what follows that. */
    static final Form TRIGGERS = new Form("triggers", 0, POSITION_BYTES);

    record Form(String part, int positionAt, int uncountedBytes) {}

    private final Form form;
    private final List<byte[]> entries;

    private Attachments(Form form, List<byte[]> entries) {
        this.form = form;
        this.entries = entries;
    }

    static Attachments none(Form form) {
        return new Attachments(form, List.of());
    }

    static Attachments read(ByteCursor in, Form form) throws IOException {
        Attachments all = new Attachments(form, new ArrayList<>());
        for (long left = in.within(form.part).unsignedShort(); left > 0; left--) {
            byte[] entry = in.bytes((long) in.unsignedShort() + form.uncountedBytes);
            all.entries.add(entry);
            if (entry.length < form.positionAt + POSITION_BYTES || !Triple.isNear(all.cellOf(all.count() - 1))) {
                throw in.damage("number " + all.count() + " of its " + form.part + " has no position near the prefab");
            }
        }
        return all;
    }

    void write(OutputStream out) throws IOException {
        writeCount(out, entries.size());
        for (byte[] entry : entries) {
            writeCount(out, entry.length - form.uncountedBytes);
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

    /** Returns the game's number for a tile entity's type. */
    int typeOf(int entry) {
        return Byte.toUnsignedInt(entries.get(entry)[0]);
    }

    Cell cellOf(int entry) {
        ByteBuffer position = LittleEndian.view(entries.get(entry)).position(form.positionAt);
        return new Cell(position.getInt(), position.getInt(), position.getInt());
    }

    Attachments moved(UnaryOperator<Cell> destination) {
        List<byte[]> moved = new ArrayList<>();
        for (int entry = 0; entry < count(); entry++) {
            Cell cell = destination.apply(cellOf(entry));
            byte[] copy = entries.get(entry).clone();
            LittleEndian.view(copy)
                    .position(form.positionAt)
                    .putInt(cell.x())
                    .putInt(cell.y())
                    .putInt(cell.z());
            moved.add(copy);
        }
        return new Attachments(form, moved);
    }
}
