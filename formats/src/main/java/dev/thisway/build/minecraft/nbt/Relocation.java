package dev.thisway.build.minecraft.nbt;

import dev.thisway.cube.Cell;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes a list of block entities. A build can have tens of thousands, and most need only a new position. Those are
 * patched in their stored form, which is several times as fast as unpacking them.
 *
 * @param spread whether an item's position is its {@code x}, {@code y} and {@code z}, rather than its {@code Pos}
 * @param shortcut gives the new position of an item that needs nothing else, and null for any other
 * @param change turns a whole item, and is used for any that repeats its position or spells it unusually
 */
public record Relocation(boolean spread, Function<Cell, @Nullable Cell> shortcut, UnaryOperator<Compound> change) {
    /** Changes the list under a key, if it is present. */
    public Compound apply(Compound owner, String key) {
        if (!(owner.stored(key) instanceof Packed list) || list.type != TagType.LIST) {
            return owner.updateChildren(key, change);
        }
        try {
            return owner.with(key, new Packed(TagType.LIST, new Pass(list.payload).run(this)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One walk over a stored list. */
    private static final class Pass {
        private static final int POS = Input.shortName("Pos");
        private static final int DATA = Input.shortName("Data");
        private static final int X = Input.shortName("x");
        private static final int Z = Input.shortName("z");
        private static final int ALL_FOUND = 0b111;
        private static final int IRREGULAR = 0b1000;

        private final byte[] bytes;
        private final Input in;
        private final NbtReader reader;

        /** Where the item's x, y and z are stored. */
        private final int[] places = new int[3];

        /** A bit for each of them that was found, and {@link #IRREGULAR}. */
        private int found;

        Pass(byte[] stored) {
            this.bytes = Arrays.copyOf(stored, stored.length);
            this.in = new Input(bytes);
            this.reader = new NbtReader(in);
        }

        byte[] run(Relocation relocation) throws IOException {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            in.unsignedByte();
            int copied = 0;
            for (int left = in.integer(); left > 0; left--) {
                int start = in.position();
                if (!patchItem(relocation)) {
                    out.write(bytes, copied, start - copied);
                    copied = in.position();
                    Packed item = new Packed(TagType.COMPOUND, Arrays.copyOfRange(bytes, start, copied));
                    new NbtWriter(out, 1 << 8).writeItem(relocation.change.apply((Compound) item.unpack()));
                }
            }
            if (copied == 0) {
                return bytes;
            }
            out.write(bytes, copied, bytes.length - copied);
            return out.toByteArray();
        }

        private boolean patchItem(Relocation relocation) throws IOException {
            found = 0;
            for (TagType type = reader.type(); type != TagType.END; type = reader.type()) {
                int name = in.shortName();
                if (name == DATA && type == TagType.COMPOUND) {
                    skipData();
                } else {
                    int at = in.position();
                    reader.skip(type, 0);
                    note(name, type, at, relocation.spread);
                }
            }
            Cell image = found == ALL_FOUND
                    ? relocation.shortcut.apply(new Cell(in.intAt(places[0]), in.intAt(places[1]), in.intAt(places[2])))
                    : null;
            if (image != null) {
                put(places[0], image.x());
                put(places[1], image.y());
                put(places[2], image.z());
            }
            return image != null;
        }

        private void note(int name, TagType type, int at, boolean spread) {
            if (name == POS) {
                found |= !spread && type == TagType.INTS && in.intAt(at) == 3 ? ALL_FOUND : IRREGULAR;
                places[0] = at + Integer.BYTES;
                places[1] = at + 2 * Integer.BYTES;
                places[2] = at + 3 * Integer.BYTES;
            } else if (name >= X && name <= Z) {
                found |= spread && type == TagType.INT ? 1 << (name - X) : IRREGULAR;
                places[name - X] = at;
            }
        }

        /** Sponge's version 3 keeps the fields in a compound, where some writers repeat the position. */
        private void skipData() throws IOException {
            for (TagType type = reader.type(); type != TagType.END; type = reader.type()) {
                int name = in.shortName();
                found |= name == POS || name == X ? IRREGULAR : 0;
                reader.skip(type, 0);
            }
        }

        private void put(int at, int value) {
            bytes[at] = (byte) (value >> 24);
            bytes[at + 1] = (byte) (value >> 16);
            bytes[at + 2] = (byte) (value >> 8);
            bytes[at + 3] = (byte) value;
        }
    }
}
