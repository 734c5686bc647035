package dev.thisway.build.minecraft.nbt;

import dev.thisway.cube.Cell;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Walks a list of compounds that each have a position, in its stored form. A build can have a million, and most need
 * nothing but that position. Reading and patching it in place is several times as fast as unpacking them.
 */
public final class PlacedItems {
    /** How an item usually holds its position. */
    public enum Spelling {
        /** As the int array {@code Pos}. */
        ARRAY,
        /** As {@code x}, {@code y} and {@code z}. */
        SPREAD,
        /** As the list {@code pos}, beside a {@code state}. */
        LIST
    }

    private static final long ARRAY_KEY = Input.shortName("Pos");
    private static final long LIST_KEY = Input.shortName("pos");
    private static final long STATE = Input.shortName("state");
    private static final long NBT = Input.shortName("nbt");
    private static final long DATA = Input.shortName("Data");
    private static final long X = Input.shortName("x");
    private static final long Z = Input.shortName("z");

    private static final int HAS_XYZ = 0b111;
    private static final int HAS_STATE = 0b1000;
    private static final int IRREGULAR = 0b10000;

    private final Spelling spelling;
    private final byte[] bytes;
    private final Input in;
    private final NbtReader reader;

    /** Where the item's x, y and z are stored. */
    private final int[] places = new int[3];

    private int left;
    private int start;
    private int found;
    private int state;

    PlacedItems(byte[] list, Spelling spelling) {
        this.spelling = spelling;
        this.bytes = list;
        this.in = new Input(list);
        this.reader = new NbtReader(in);
        this.left = in.intAt(1);
    }

    /** Starts before the first item of a list that the format demands. */
    public static PlacedItems of(Compound owner, String key, Spelling spelling) {
        return new PlacedItems(Packed.listIn(owner, key).payload, spelling);
    }

    /** Goes to the next item, or returns false after the last. */
    public boolean next() {
        if (left == 0) {
            return false;
        }
        left--;
        try {
            if (in.position() == 0) {
                in.skip(1 + Integer.BYTES);
            }
            start = in.position();
            scan();
        } catch (IOException e) {
            throw new IllegalStateException("tags that were checked cannot be cut", e);
        }
        return true;
    }

    private void scan() throws IOException {
        found = 0;
        for (TagType type = reader.type(); type != TagType.END; type = reader.type()) {
            long name = in.shortName();
            if (name == DATA && type == TagType.COMPOUND) {
                skipData();
            } else {
                int at = in.position();
                reader.skip(type, 0);
                note(name, type, at);
            }
        }
    }

    private void note(long name, TagType type, int at) {
        if (name == ARRAY_KEY) {
            noteThree(spelling == Spelling.ARRAY && type == TagType.INTS, at);
        } else if (name == LIST_KEY) {
            noteThree(spelling == Spelling.LIST && type == TagType.LIST && bytes[at] == TagType.INT.id, at + 1);
        } else if (name >= X && name <= Z) {
            int axis = (int) (name - X);
            found |= spelling == Spelling.SPREAD && type == TagType.INT ? 1 << axis : IRREGULAR;
            places[axis] = at;
        } else if (spelling == Spelling.LIST && name == STATE && type == TagType.INT) {
            found |= HAS_STATE;
            state = in.intAt(at);
        } else if (spelling == Spelling.LIST && (name == STATE || name == NBT)) {
            found |= IRREGULAR;
        }
    }

    private void noteThree(boolean isUsual, int countAt) {
        found |= isUsual && in.intAt(countAt) == places.length ? HAS_XYZ : IRREGULAR;
        for (int axis = 0; axis < places.length; axis++) {
            places[axis] = countAt + (axis + 1) * Integer.BYTES;
        }
    }

    /** Sponge's version 3 keeps the fields in a compound, where some writers repeat the position. */
    private void skipData() throws IOException {
        for (TagType type = reader.type(); type != TagType.END; type = reader.type()) {
            long name = in.shortName();
            found |= name == ARRAY_KEY || name == X ? IRREGULAR : 0;
            reader.skip(type, 0);
        }
    }

    /** Returns null if the item repeats its position, spells it unusually, or is a structure's block with data. */
    public @Nullable Cell plainCell() {
        return found == (spelling == Spelling.LIST ? HAS_XYZ | HAS_STATE : HAS_XYZ)
                ? new Cell(in.intAt(places[0]), in.intAt(places[1]), in.intAt(places[2]))
                : null;
    }

    /** Returns the state of a structure's block that has a {@link #plainCell}. */
    public int state() {
        return state;
    }

    public Compound unpack() {
        return (Compound) new Packed(TagType.COMPOUND, Arrays.copyOfRange(bytes, start, end())).unpack();
    }

    int start() {
        return start;
    }

    int end() {
        return in.position();
    }

    /** Overwrites the {@link #plainCell} in the list's bytes. */
    void moveTo(Cell cell) {
        put(places[0], cell.x());
        put(places[1], cell.y());
        put(places[2], cell.z());
    }

    private void put(int at, int value) {
        bytes[at] = (byte) (value >> 24);
        bytes[at + 1] = (byte) (value >> 16);
        bytes[at + 2] = (byte) (value >> 8);
        bytes[at + 3] = (byte) value;
    }
}
