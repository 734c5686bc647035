package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Direction;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Arrays with an item for each side, and numbers with a bit for each. The order is the game's unless a rule gives one. */
final class SideTables {
    private SideTables() {}

    static @Nullable Object turnArray(Object tag, List<String> order, DataTurn data) {
        if (!(tag instanceof TagList || tag.getClass().isArray())) {
            return null;
        }
        List<Object> items = toList(tag).items();
        List<Direction> sides = sidesIn(order);
        return items.size() == sides.size() ? like(tag, moved(items, sides, data)) : null;
    }

    static @Nullable Object turnMask(Object tag, List<String> order, DataTurn data) {
        if (!(tag instanceof Number number) || tag instanceof Float || tag instanceof Double) {
            return null;
        }
        List<Direction> sides = sidesIn(order);
        List<Long> bits = new ArrayList<>();
        for (int bit = 0; bit < sides.size(); bit++) {
            bits.add(number.longValue() >> bit & 1);
        }
        List<Long> moved = moved(bits, sides, data);
        long mask = number.longValue() >> sides.size() << sides.size();
        for (int bit = 0; bit < sides.size(); bit++) {
            mask |= moved.get(bit) << bit;
        }
        return TagType.like(number, mask);
    }

    private static List<Direction> sidesIn(List<String> order) {
        return order.isEmpty()
                ? Sides.NUMBERED
                : order.stream()
                        .map(word -> Objects.requireNonNull(Sides.named(word)))
                        .toList();
    }

    private static <T> List<T> moved(List<T> items, List<Direction> sides, DataTurn data) {
        List<T> moved = new ArrayList<>(items);
        for (int i = 0; i < sides.size(); i++) {
            int image = sides.indexOf(data.turn().apply(sides.get(i)));
            if (image < 0) {
                data.report(Causes.UPRIGHT);
                return items;
            }
            moved.set(image, items.get(i));
        }
        return moved;
    }

    /** Returns a list as it is, and an array as a list. */
    static TagList toList(Object tag) {
        if (tag instanceof TagList list) {
            return list;
        }
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(tag); i++) {
            items.add(Array.get(tag, i));
        }
        return TagList.of(items);
    }

    /** Returns items in a list or an array like another. */
    static Object like(Object old, List<Object> items) {
        if (old instanceof TagList list) {
            return list.withItems(items);
        }
        Object array = Array.newInstance(old.getClass().getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }
}
