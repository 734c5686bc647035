package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.grid.Layout;
import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.Streamed;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.cube.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Sponge's cells: a palette from names to ids, and an id for each cell.
 *
 * @param ids the id of each entry of the blocks' palette
 * @param byteCount how long the cells are with these ids, if that is known without counting
 */
record Varints<S>(Blocks<S> blocks, List<Integer> ids, OptionalInt byteCount) {
    /** The names of the tags that hold a palette, its size, and the cells. */
    record Keys(String palette, String count, String data) {}

    /** Numbers a palette from zero. */
    static <S> Varints<S> of(Blocks<S> blocks) {
        return new Varints<>(
                blocks, IntStream.range(0, blocks.palette().size()).boxed().toList(), OptionalInt.empty());
    }

    static <S> Varints<S> read(Compound owner, Keys keys, Size size, Function<String, S> parse) {
        Layout layout = BuildTurn.layoutOf(size);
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
        VarintCodec codec =
                new VarintCodec(owner.require(keys.data, byte[].class), layout, numbersById(ids), keys.data);
        short[] cells = codec.decode();
        return new Varints<>(new Blocks<>(layout, palette, cells), ids, codec.length());
    }

    /** Returns for each id its place in the palette, or -1. */
    private static int[] numbersById(List<Integer> ids) {
        int highest = ids.isEmpty() ? 0 : Collections.max(ids);
        if (highest >= VarintCodec.ID_LIMIT
                || (!ids.isEmpty() && Collections.min(ids) < 0)
                || Set.copyOf(ids).size() < ids.size()) {
            throw new MalformedException(
                    "expected a palette's ids to be distinct, and from 0 to " + (VarintCodec.ID_LIMIT - 1));
        }
        int[] numbers = new int[highest + 1];
        Arrays.fill(numbers, -1);
        for (int number = 0; number < ids.size(); number++) {
            numbers[ids.get(number)] = number;
        }
        return numbers;
    }

    /** Returns this with the same cells in another order. */
    Varints<S> moved(Blocks<S> turned) {
        return new Varints<>(turned, ids, byteCount);
    }

    /** Returns this with other cells over the same palette. */
    Varints<S> with(Blocks<S> others) {
        return new Varints<>(others, ids, OptionalInt.empty());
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
        int length = byteCount.isPresent() && !merges ? byteCount.getAsInt() : VarintCodec.lengthOf(blocks, idOf);
        Streamed cells = new Streamed(length, out -> VarintCodec.encode(blocks, idOf, out));
        Compound written = owner.with(keys.palette, Compound.of(palette)).with(keys.data, cells);
        return merges && owner.has(keys.count) ? written.withNumber(keys.count, palette.size()) : written;
    }
}
