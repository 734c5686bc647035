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
 * Changes a list of {@link PlacedItems}, and unpacks only those that need more than a new position.
 *
 * @param shortcut gives the new position of an item that needs nothing else, and null for any other
 * @param change turns a whole item
 */
public record Relocation(
        PlacedItems.Spelling spelling, Function<Cell, @Nullable Cell> shortcut, UnaryOperator<Compound> change) {
    /** Changes the list under a key, if it is present. */
    public Compound apply(Compound owner, String key) {
        if (!owner.has(key)) {
            return owner;
        }
        byte[] stored = Packed.listIn(owner, key).payload;
        try {
            return owner.count(key) == 0
                    ? owner
                    : owner.with(key, new Packed(TagType.LIST, patched(Arrays.copyOf(stored, stored.length))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] patched(byte[] list) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int copied = 0;
        for (PlacedItems items = new PlacedItems(list, spelling); items.next(); ) {
            Cell cell = items.plainCell();
            Cell image = cell == null ? null : shortcut.apply(cell);
            if (image != null) {
                items.moveTo(image);
            } else {
                out.write(list, copied, items.start() - copied);
                copied = items.end();
                new NbtWriter(out, 1 << 8).writeItem(change.apply(items.unpack()));
            }
        }
        if (copied == 0) {
            return list;
        }
        out.write(list, copied, list.length - copied);
        return out.toByteArray();
    }
}
