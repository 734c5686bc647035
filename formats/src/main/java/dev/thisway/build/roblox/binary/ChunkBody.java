package dev.thisway.build.roblox.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.roblox.contents.SavedColumn;
import dev.thisway.build.roblox.contents.SavedType;
import dev.thisway.build.roblox.tree.NumberColumn;
import dev.thisway.build.roblox.tree.ValueType;
import dev.thisway.roblox.CFrame;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** The plain bytes of a chunk, as they are put together. */
final class ChunkBody {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    byte[] toBytes() {
        return out.toByteArray();
    }

    ChunkBody addByte(int value) {
        out.write(value);
        return this;
    }

    ChunkBody addBytes(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    ChunkBody addInt(int value) {
        return addBytes(ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(value)
                .array());
    }

    ChunkBody addString(byte[] string) {
        return addInt(string.length).addBytes(string);
    }

    ChunkBody addString(String string) {
        return addString(string.getBytes(UTF_8));
    }

    /** Adds zigzag-coded steps from each referent to the next. */
    ChunkBody addReferents(List<Integer> referents) {
        List<Integer> steps = new ArrayList<>();
        int last = 0;
        for (int referent : referents) {
            steps.add((referent - last) << 1 ^ (referent - last) >> 31);
            last = referent;
        }
        return addWords(steps);
    }

    private ChunkBody addWords(List<Integer> words) {
        return addInterleaved(words.stream().map(SavedColumn::reference).toList(), Integer.BYTES);
    }

    private ChunkBody addInterleaved(List<byte[]> values, int width) {
        byte[] planes = new byte[values.size() * width];
        for (int row = 0; row < values.size(); row++) {
            for (int i = 0; i < width; i++) {
                planes[i * values.size() + row] = values.get(row)[i];
            }
        }
        return addBytes(planes);
    }

    /**
     * Adds a column's type and values. It must have no gaps.
     *
     * @param referents gives what the file calls an instance
     * @param shared gives the number of a shared string
     */
    ChunkBody addColumn(SavedColumn column, IntUnaryOperator referents, Function<byte[], Integer> shared) {
        SavedType type = column.type();
        List<byte[]> values = new ArrayList<>();
        for (byte[] value : column.values()) {
            values.add(Objects.requireNonNull(value, column.property()));
        }
        if (type == SavedType.UNKNOWN) {
            return addBytes(values.get(0));
        }
        addByte(type.id());
        switch (SavedType.ofId(type.id())) {
            case STRING -> values.forEach(this::addString);
            case REF ->
                addReferents(values.stream()
                        .map(value -> referents.applyAsInt(SavedColumn.instanceOf(value)))
                        .toList());
            case SHARED_STRING -> addWords(values.stream().map(shared).toList());
            case CONTENT -> addAddresses(values);
            case CFRAME -> addFrames(values);
            case OPTIONAL_CFRAME -> {
                addByte(SavedType.CFRAME.id()).addFrames(values);
                addByte(SavedType.BOOL.id());
                values.forEach(value -> addByte(value.length > 0 ? 1 : 0));
            }
            case NUMBER_SEQUENCE, COLOR_SEQUENCE ->
                values.forEach(value -> addInt(value.length / Float.BYTES / type.floatsInGroup())
                        .addBytes(value));
            default -> {
                if (type.isInterleaved()) {
                    addInterleaved(values, type.width());
                } else {
                    values.forEach(this::addBytes);
                }
            }
        }
        return this;
    }

    private void addAddresses(List<byte[]> values) {
        addWords(values.stream()
                .map(value -> value.length > 0 ? ColumnReader.FROM_ADDRESS : ColumnReader.FROM_NOWHERE)
                .toList());
        List<byte[]> addresses =
                values.stream().filter(value -> value.length > 0).toList();
        addInt(addresses.size());
        addresses.forEach(this::addString);
        // The counts of objects inside and outside the file.
        addInt(0).addInt(0);
    }

    /** A frame that is absent is saved as the identity. */
    private void addFrames(List<byte[]> values) {
        int width = ValueType.FRAME.width();
        int[] words = new int[values.size() * width];
        double[] identity = CFrame.IDENTITY.components();
        for (int at = 0; at < words.length; at++) {
            ByteBuffer value = ByteBuffer.wrap(values.get(at / width)).order(ByteOrder.LITTLE_ENDIAN);
            words[at] = value.hasRemaining()
                    ? value.getInt(at % width * Float.BYTES)
                    : ValueType.FRAME.toWord(identity[at % width]);
        }
        addNumbers(NumberColumn.of("", ValueType.FRAME, words, new BitSet()), values.size());
    }

    /** Adds a column's values, without their type. */
    ChunkBody addNumbers(NumberColumn column, int rows) {
        ByteBuffer packed = ByteBuffer.allocate(ValueCodec.mostBytes(column.type(), rows));
        ValueCodec.encode(column, rows, packed.order(ByteOrder.LITTLE_ENDIAN));
        out.write(packed.array(), 0, packed.position());
        return this;
    }
}
