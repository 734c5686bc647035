package dev.thisway.build.minecraft;

import dev.thisway.build.blocks.Blocks;
import dev.thisway.build.blocks.Layout;
import dev.thisway.build.blocks.Palette;
import dev.thisway.build.minecraft.nbt.Compound;
import dev.thisway.build.minecraft.nbt.MalformedException;
import dev.thisway.build.minecraft.nbt.TagType;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Sponge's cells: a palette from names to ids, and each cell's id in groups of seven bits, the low group first.
 *
 * @param ids the id of each entry of the blocks' palette
 */
record Varints<S>(Blocks<S> blocks, List<Integer> ids) {
    /** Three bytes. Writers that use the game's own ids stay far below it. */
    private static final int ID_LIMIT = 1 << 21;

    private static final int MORE = 0x80;
    private static final int BITS = 7;

    /** The names of the tags that hold a palette, its size, and the cells. */
    record Keys(String palette, String count, String data) {}

    static <S> Varints<S> read(Compound owner, Keys keys, Size size, Function<String, S> parse) {
        Layout layout = Turning.layoutOf(size);
        Compound names = owner.require(keys.palette, Compound.class);
        if (names.size() > Palette.MOST_STATES) {
            throw new MalformedException("a palette is past the limit of " + Palette.MOST_STATES + " states");
        }
        List<S> palette = new ArrayList<>();
        List<Integer> ids = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            palette.add(parse.apply(names.keyAt(i)));
            ids.add(TagType.expect(names.valueAt(i), Number.class, keys.palette).intValue());
        }
        short[] cells = decode(owner.require(keys.data, byte[].class), layout, numbersById(ids), keys.data);
        return new Varints<>(new Blocks<>(layout, palette, cells), ids);
    }

    /** Returns for each id its place in the palette, or -1. */
    private static int[] numbersById(List<Integer> ids) {
        int highest = ids.isEmpty() ? 0 : Collections.max(ids);
        if (highest >= ID_LIMIT
                || (!ids.isEmpty() && Collections.min(ids) < 0)
                || Set.copyOf(ids).size() < ids.size()) {
            throw new MalformedException("expected a palette's ids to be distinct, and from 0 to " + (ID_LIMIT - 1));
        }
        int[] numbers = new int[highest + 1];
        Arrays.fill(numbers, -1);
        for (int number = 0; number < ids.size(); number++) {
            numbers[ids.get(number)] = number;
        }
        return numbers;
    }

    private static short[] decode(byte[] data, Layout layout, int[] numbers, String key) {
        int count = layout.cellCount();
        short[] cells = new short[Math.min(count, data.length)];
        int at = 0;
        int filled = 0;
        for (; at < data.length && filled < count; filled++) {
            long id = data[at++];
            if (id < 0) {
                id &= MORE - 1;
                for (int shift = BITS; data[at - 1] < 0; shift += BITS) {
                    if (at == data.length || shift > Integer.SIZE) {
                        throw new MalformedException(key + " has an unfinished number at " + layout.cellAt(filled));
                    }
                    id |= (long) (data[at++] & (MORE - 1)) << shift;
                }
            }
            if (id >= numbers.length || numbers[(int) id] < 0) {
                throw new MalformedException(
                        key + " has index " + id + " at " + layout.cellAt(filled) + ", outside the palette");
            }
            cells[filled] = (short) numbers[(int) id];
        }
        if (filled < count || at < data.length) {
            String found = filled < count ? "only " + filled : "more";
            throw new MalformedException("its size needs " + count + " cells, but " + key + " holds " + found);
        }
        return cells;
    }

    Varints<S> with(Blocks<S> turned) {
        return new Varints<>(turned, ids);
    }

    /** Replaces the tags. Two states can share an image but a key must be unique, so then all are numbered afresh. */
    Compound writeTo(Compound owner, Keys keys) {
        List<String> names = blocks.palette().stream().map(String::valueOf).toList();
        boolean merges = Set.copyOf(names).size() < names.size();
        Map<String, Integer> palette = new LinkedHashMap<>();
        int[] idOf = new int[names.size()];
        for (int number = 0; number < idOf.length; number++) {
            int id = merges ? palette.size() : ids.get(number);
            idOf[number] = palette.computeIfAbsent(names.get(number), name -> id);
        }
        Compound written = owner.with(keys.palette, Compound.of(palette)).with(keys.data, encode(idOf));
        return merges && owner.has(keys.count) ? written.withNumber(keys.count, palette.size()) : written;
    }

    private byte[] encode(int[] idOf) {
        int count = blocks.layout().cellCount();
        byte[] data = new byte[length(idOf, count)];
        for (int index = 0, at = 0; index < count; index++) {
            int id = idOf[blocks.numberAt(index)];
            for (; id >= MORE; id >>>= BITS) {
                data[at++] = (byte) (id | MORE);
            }
            data[at++] = (byte) id;
        }
        return data;
    }

    private int length(int[] idOf, int count) {
        int length = count;
        for (int index = 0; index < count; index++) {
            for (int id = idOf[blocks.numberAt(index)]; id >= MORE; id >>>= BITS) {
                length++;
            }
        }
        return length;
    }
}
