package dev.thisway.build.minecraft.world;

import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.RailPoints;
import dev.thisway.build.minecraft.blocks.StateTags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns sections' palettes, for one thread. A world repeats few states very often, so each is decided once. */
final class Palettes {
    /** Above all of the game's states. With mods the memory is begun again, so that it does not grow with the world. */
    private static final int MOST_REMEMBERED = 40_000;

    private final Function<BlockState, Outcome<BlockState>> rule;
    private final Map<Object, Entry> remembered = new HashMap<>();

    /**
     * What becomes of one state.
     *
     * @param tag the image, spelled as the state was
     */
    record Entry(String name, Outcome<BlockState> outcome, Object tag, boolean changes, boolean isLevelRail) {}

    /**
     * A turned palette. No entries are merged, so the cells keep their numbers and their width.
     *
     * @param needsNoLook whether every state is exact wherever it stands
     */
    record Image(TagList palette, List<Entry> entries, boolean needsNoLook) {}

    Palettes(Function<BlockState, Outcome<BlockState>> rule) {
        this.rule = rule;
    }

    Image imageOf(TagList palette) {
        List<Entry> entries = new ArrayList<>(palette.items().size());
        boolean changes = false;
        boolean needsNoLook = true;
        for (int number = 0; number < palette.items().size(); number++) {
            Entry entry = entryAt(palette, number);
            entries.add(entry);
            changes |= entry.changes;
            needsNoLook &= entry.outcome.causes().isEmpty() && !entry.isLevelRail;
        }
        return new Image(changes ? turned(palette, entries) : palette, entries, needsNoLook);
    }

    private Entry entryAt(TagList palette, int number) {
        Object key = palette.keyOf(number);
        Entry entry = remembered.get(key);
        if (entry == null) {
            if (remembered.size() == MOST_REMEMBERED) {
                remembered.clear();
            }
            entry = decide(palette.items().get(number));
            remembered.put(key, entry);
        }
        return entry;
    }

    private Entry decide(Object tag) {
        BlockState state = StateTags.read(tag);
        Outcome<BlockState> outcome = rule.apply(state);
        boolean changes = !outcome.state().equals(state);
        Object image = changes ? StateTags.write(tag, outcome.state()) : tag;
        return new Entry(state.name(), outcome, image, changes, RailPoints.isLevel(state));
    }

    private static TagList turned(TagList palette, List<Entry> entries) {
        List<Object> tags = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            if (!(entry.tag instanceof Compound)) {
                // From 26.3 a state may be a bare id, and how that is stored depends on the rest of the list.
                return StateTags.writePalette(
                        palette,
                        entries.stream().map(each -> each.outcome.state()).toList());
            }
            tags.add(entry.tag);
        }
        return palette.withItems(tags);
    }
}
