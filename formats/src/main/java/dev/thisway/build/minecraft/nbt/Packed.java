package dev.thisway.build.minecraft.nbt;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * A compound, or a list of compounds, that was checked but is still in its stored form. Inventories are
 * most of a file's tags, and no turn looks at them. A {@link Compound} unpacks one when it is asked for it.
 */
final class Packed {
    final TagType type;
    final byte[] payload;

    Packed(TagType type, byte[] payload) {
        this.type = type;
        this.payload = payload;
    }

    /** Returns a list of compounds that the format demands, packing it if need be. */
    static Packed listIn(Compound owner, String key) {
        if (owner.stored(key) instanceof Packed list && list.type == TagType.LIST) {
            return list;
        }
        TagList list = owner.require(key, TagList.class);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new NbtWriter(bytes, 1 << 8).writeItem(list.withItems(list.as(Compound.class, key)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Packed(TagType.LIST, bytes.toByteArray());
    }

    /** Returns a list's length, which follows the type of its items. */
    int itemCount() {
        return new Input(payload).intAt(1);
    }

    Object unpack() {
        try {
            return new NbtReader(new Input(payload)).tag(type, 0, true);
        } catch (IOException e) {
            throw new IllegalStateException("tags that were checked cannot be cut", e);
        }
    }
}
