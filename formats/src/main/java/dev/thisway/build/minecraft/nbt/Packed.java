package dev.thisway.build.minecraft.nbt;

import java.io.IOException;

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
