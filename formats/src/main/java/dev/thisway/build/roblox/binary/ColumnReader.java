package dev.thisway.build.roblox.binary;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.contents.ValueTexts;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.ValueType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits the values of a PROP chunk, of any type. */
final class ColumnReader {
    /** How a Content value says where it comes from, zigzag-coded. */
    static final int FROM_NOWHERE = 0;

    static final int FROM_ADDRESS = 2;

    private final ByteCursor in;
    private final int rows;
    private final SavedColumn column;

    private ColumnReader(ByteCursor in, int rows, SavedColumn column) {
        this.in = in;
        this.rows = rows;
        this.column = column;
    }

    /** Takes a cursor at the type. What cannot be told apart exactly comes back as {@link SavedType#UNKNOWN}. */
    static SavedColumn read(String property, ByteCursor in, int rows, Referents referents, List<byte[]> shared)
            throws BadInputException {
        int start = in.position();
        SavedType type = SavedType.ofId(in.array()[start] & 0xFF);
        SavedColumn column = new SavedColumn(property, type, new ArrayList<>());
        if (type != SavedType.UNKNOWN && new ColumnReader(in, rows, column).split(referents, shared)) {
            return column;
        }
        column = new SavedColumn(property, SavedType.UNKNOWN, new ArrayList<>());
        column.add(Arrays.copyOfRange(in.array(), start, in.array().length));
        return column;
    }

    private boolean split(Referents referents, List<byte[]> shared) throws BadInputException {
        SavedType type = column.type();
        if (type == SavedType.CFRAME || type == SavedType.OPTIONAL_CFRAME) {
            splitFrames();
            return in.isAtEnd();
        }
        in.take(1);
        if (type == SavedType.REF) {
            for (int referent : ChunkFields.referents(in, rows)) {
                column.add(SavedColumn.reference(referents.find(referent)));
            }
        } else if (type == SavedType.SHARED_STRING) {
            for (int index : ChunkFields.interleaved(in, rows)) {
                if (index < 0 || index >= shared.size()) {
                    throw in.fault("is damaged: there is no shared string " + index);
                }
                column.values().add(shared.get(index));
            }
        } else if (type == SavedType.CONTENT) {
            return splitAddresses();
        } else if (type.isInterleaved()) {
            splitInterleaved(type.width());
        } else {
            for (int row = 0; row < rows; row++) {
                column.add(next(type));
            }
        }
        return in.isAtEnd();
    }

    private void splitInterleaved(int width) throws BadInputException {
        int start = in.take((long) rows * width);
        for (int row = 0; row < rows; row++) {
            byte[] value = new byte[width];
            for (int i = 0; i < width; i++) {
                value[i] = in.array()[start + i * rows + row];
            }
            column.add(value);
        }
    }

    private void splitFrames() throws BadInputException {
        NumberColumn frames = ValueCodec.decode(in, column.property(), ValueType.FRAME, rows);
        for (int row = 0; row < rows; row++) {
            ByteBuffer value = ByteBuffer.allocate(frames.has(row) ? SavedType.CFRAME.width() : 0)
                    .order(ByteOrder.LITTLE_ENDIAN);
            while (value.hasRemaining()) {
                value.putInt(frames.word(row, value.position() / Float.BYTES));
            }
            column.add(value.array());
        }
    }

    /** Returns false if a value is an object, which only Studio's clipboard holds. */
    private boolean splitAddresses() throws BadInputException {
        int[] sources = ChunkFields.interleaved(in, rows);
        in.take(Integer.BYTES);
        for (int source : sources) {
            if (source != FROM_NOWHERE && source != FROM_ADDRESS) {
                return false;
            }
            column.add(source == FROM_ADDRESS ? next(SavedType.STRING) : new byte[0]);
        }
        return true;
    }

    private byte[] next(SavedType type) throws BadInputException {
        int start = in.position();
        switch (type) {
            case STRING -> start = in.take(in.unsignedInt());
            case NUMBER_SEQUENCE, COLOR_SEQUENCE ->
                start = in.take(in.unsignedInt() * type.floatsInGroup() * Float.BYTES);
            case NUMBER_RANGE -> in.take(2 * Float.BYTES);
            case PHYSICAL_PROPERTIES -> {
                int flags = in.unsignedByte();
                int floats = (flags & ValueTexts.ACOUSTIC) == 0 ? 5 : 6;
                in.take((flags & ValueTexts.CUSTOM) == 0 ? 0 : floats * Float.BYTES);
            }
            case FONT -> {
                in.take(in.unsignedInt() + Short.BYTES + 1);
                in.take(in.unsignedInt());
            }
            default -> in.take(type.width());
        }
        return Arrays.copyOfRange(in.array(), start, in.position());
    }
}
