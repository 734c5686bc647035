package dev.thisway.build.roblox.binary;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.ByteCursor;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.ValueType;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** The layouts of the values in a PROP chunk, which follow the byte that gives their type. */
final class ValueCodec {
    static final int STRING = 0x01;
    static final int REFERENT = 0x13;
    static final int OPTIONAL_FRAME = 0x1E;
    static final int CONTENT = 0x22;

    private static final int BOOL = 0x02;
    private static final int INT = 0x03;
    private static final int FLOAT = 0x04;
    private static final int FACES = 0x09;
    private static final int RAY = 0x08;
    private static final int PAIR = 0x0D;
    private static final int VECTOR = 0x0E;
    private static final int FRAME = 0x10;
    private static final int QUATERNION_FRAME = 0x11;
    private static final int TOKEN = 0x12;
    private static final int AXES = 3;

    private ValueCodec() {}

    static int idOf(ValueType type) {
        return switch (type) {
            case FLOAT -> FLOAT;
            case TOKEN -> TOKEN;
            case FACES -> FACES;
            case FLAG -> BOOL;
            case PAIR -> PAIR;
            case VECTOR -> VECTOR;
            case FRAME -> FRAME;
        };
    }

    static boolean isSpatial(int typeId) {
        return switch (typeId) {
            case RAY, VECTOR, FRAME, QUATERNION_FRAME, OPTIONAL_FRAME -> true;
            default -> false;
        };
    }

    /** Checks that there is a value for every row. Types that nothing here reads are not looked into. */
    static void check(ByteCursor in, int typeId, int rows) throws BadInputException {
        switch (typeId) {
            case BOOL, FACES -> in.take(rows);
            case INT, FLOAT, TOKEN, REFERENT -> in.take((long) rows * Integer.BYTES);
            case VECTOR -> in.take((long) rows * AXES * Float.BYTES);
            case STRING -> {
                for (int row = 0; row < rows; row++) {
                    in.take(in.unsignedInt());
                }
            }
            case FRAME -> {
                for (int row = 0; row < rows; row++) {
                    in.take(rotationId(in) == RotationIds.IN_FULL ? RotationIds.WORDS * Float.BYTES : 0);
                }
                check(in, VECTOR, rows);
            }
            case OPTIONAL_FRAME -> {
                check(in, expect(in, FRAME), rows);
                check(in, expect(in, BOOL), rows);
            }
            default -> {}
        }
    }

    private static int expect(ByteCursor in, int typeId) throws BadInputException {
        int found = in.unsignedByte();
        if (found != typeId) {
            throw in.fault("is damaged: expected the type " + typeId + " within an optional value, found " + found);
        }
        return typeId;
    }

    private static int rotationId(ByteCursor in) throws BadInputException {
        int id = in.unsignedByte();
        if (id != RotationIds.IN_FULL && RotationIds.matrixOf(id).length == 0) {
            throw in.fault("is damaged: expected one of the 24 rotation ids, found " + id);
        }
        return id;
    }

    /** Decodes values that have been checked, starting at their type. */
    static NumberColumn decode(ByteCursor in, String property, ValueType type, int rows) throws BadInputException {
        int typeId = in.unsignedByte();
        boolean optional = typeId == OPTIONAL_FRAME;
        if ((optional ? in.unsignedByte() : typeId) != idOf(type)) {
            return NumberColumn.unreadable(property, type);
        }
        int width = type.width();
        int[] words = new int[rows * width];
        if (type == ValueType.FRAME) {
            for (int row = 0; row < rows; row++) {
                readRotation(in, words, row * width + AXES);
            }
        }
        for (int index = 0; index < Math.min(width, AXES); index++) {
            int[] plane = type == ValueType.FACES || type == ValueType.FLAG
                    ? ChunkFields.unsignedBytes(in, rows)
                    : ChunkFields.interleaved(in, rows);
            for (int row = 0; row < rows; row++) {
                words[row * width + index] = Integer.rotateRight(plane[row], signShift(type));
            }
        }
        BitSet present = new BitSet();
        present.set(0, rows);
        if (optional) {
            expect(in, BOOL);
            for (int row = 0; row < rows; row++) {
                present.set(row, in.unsignedByte() != 0);
            }
        }
        return NumberColumn.of(property, type, words, present);
    }

    private static void readRotation(ByteCursor in, int[] words, int at) throws BadInputException {
        int id = rotationId(in);
        if (id == RotationIds.IN_FULL) {
            for (int i = 0; i < RotationIds.WORDS; i++) {
                words[at + i] = in.integer();
            }
        } else {
            System.arraycopy(RotationIds.matrixOf(id), 0, words, at, RotationIds.WORDS);
        }
    }

    /** An interleaved float has its sign in the lowest bit. */
    private static int signShift(ValueType type) {
        return type.isWhole() ? 0 : 1;
    }

    /** Returns the most bytes that {@link #encode} writes. */
    static int mostBytes(ValueType type, int rows) {
        return rows * (1 + type.width() * Integer.BYTES);
    }

    /** Writes a column's values, without their type, to a little-endian buffer. */
    static void encode(NumberColumn column, int rows, ByteBuffer out) {
        if (column.type() == ValueType.FRAME) {
            writeRotations(column, rows, out);
        }
        byte[] planes = new byte[rows * Integer.BYTES];
        for (int index = 0; index < Math.min(column.type().width(), AXES); index++) {
            for (int row = 0; row < rows; row++) {
                int word = Integer.rotateLeft(column.word(row, index), signShift(column.type()));
                planes[row] = (byte) (word >> 24);
                planes[row + rows] = (byte) (word >> 16);
                planes[row + 2 * rows] = (byte) (word >> 8);
                planes[row + 3 * rows] = (byte) word;
            }
            // A set of faces has only the lowest byte.
            int from = column.type() == ValueType.FACES ? 3 * rows : 0;
            out.put(planes, from, planes.length - from);
        }
    }

    private static void writeRotations(NumberColumn column, int rows, ByteBuffer out) {
        int[] matrix = new int[RotationIds.WORDS];
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < matrix.length; i++) {
                matrix[i] = column.word(row, AXES + i);
            }
            writeRotation(matrix, out);
        }
    }

    private static void writeRotation(int[] matrix, ByteBuffer out) {
        int id = RotationIds.idOf(matrix);
        out.put((byte) id);
        if (id == RotationIds.IN_FULL) {
            for (int word : matrix) {
                out.putInt(word);
            }
        }
    }
}
