package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.grid.Palette;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.snbt.SnbtReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Block states as tags. Until 26.3 one is {@code {Name, Properties}}, and from then on {@code {id, properties}} or a
 * bare id. A changed state is written in the form that was read.
 */
public final class StateTags {

    private StateTags() {}

    public static BlockState parse(String text) {
        try {
            return BlockState.parse(text);
        } catch (IllegalArgumentException e) {
            throw new MalformedException(String.valueOf(e.getMessage()));
        }
    }

    public static BlockState read(Object tag) {
        if (SnbtReader.unwrap(tag) instanceof String id) {
            return parse(id);
        }
        Compound state = TagType.expect(tag, Compound.class, "a block state");
        String key = propertiesKey(state);
        Map<String, String> properties = new LinkedHashMap<>();
        if (state.has(key)) {
            state.require(key, Compound.class)
                    .toMap()
                    .forEach((name, value) ->
                            properties.put(name, TagType.expect(value, String.class, "the property " + name)));
        }
        return new BlockState(state.require(state.spelling("id", "Name"), String.class), properties);
    }

    public static Object write(Object old, BlockState state) {
        if (state.equals(read(old))) {
            return SnbtReader.unwrap(old);
        } else if (SnbtReader.unwrap(old) instanceof Compound form) {
            return fill(form, state);
        }
        return state.properties().isEmpty() ? state.name() : fill(Compound.EMPTY.with("id", ""), state);
    }

    /** Writes a state into a compound, whose keys tell the form. */
    public static Compound fill(Compound form, BlockState state) {
        Compound named = form.with(form.spelling("id", "Name"), state.name());
        String key = propertiesKey(form);
        return state.properties().isEmpty() ? named.without(key) : named.with(key, Compound.of(state.properties()));
    }

    private static String propertiesKey(Compound state) {
        return state.has("id") ? "properties" : "Properties";
    }

    public static List<BlockState> readPalette(TagList palette) {
        if (palette.items().size() > Palette.MOST_STATES) {
            throw new MalformedException("a palette is past the limit of " + Palette.MOST_STATES + " states");
        }
        return palette.items().stream().map(StateTags::read).toList();
    }

    /** Replaces each entry of a palette. None is merged, so the cells' numbers keep their meaning and their width. */
    public static TagList writePalette(TagList old, List<BlockState> states) {
        List<Object> tags = new ArrayList<>();
        for (Object tag : old.items()) {
            tags.add(write(tag, states.get(tags.size())));
        }
        if (old.type() == TagType.COMPOUND || tags.stream().anyMatch(Compound.class::isInstance)) {
            tags.replaceAll(SnbtReader::wrap);
        }
        return old.withItems(tags);
    }
}
