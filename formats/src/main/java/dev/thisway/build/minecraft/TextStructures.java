package dev.thisway.build.minecraft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.BadInputException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.io.nbt.TagType;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.StateTags;
import dev.thisway.build.minecraft.snbt.SnbtPrinter;
import dev.thisway.build.minecraft.snbt.SnbtReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Structures as text, in {@code .snbt} files. The game's form has each block's state written out, as in
 * {@code oak_log{axis:x}}, in a list called {@code data}. Some programs write a structure's tags just as they are.
 */
final class TextStructures {
    static final String EXTENSION = ".snbt";

    /** Parsing keeps every tag as an object, so this is well below what a compressed file may hold. */
    private static final int MOST_BYTES = 100_000_000;

    private static final String DATA = "data";
    private static final String BLOCKS = "blocks";
    private static final String PALETTE = "palette";
    private static final String PALETTES = "palettes";
    private static final String STATE = "state";

    private TextStructures() {}

    static boolean begins(byte[] head) {
        return head.length > 0
                && "{ \t\r\n\u00EF".indexOf(head[0] & 0xFF) >= 0
                && Pattern.compile(
                                "(\u00EF\u00BB\u00BF)?\\s*+\\{\\s*+\"?(DataVersion|name|author|description|size|data|blocks|entities|palettes?)\"?\\s*+:")
                        .matcher(new String(head, ISO_8859_1))
                        .lookingAt();
    }

    static Compound read(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            throw new BadInputException(file, "it is past the limit of " + MOST_BYTES + " bytes of text");
        }
        try {
            String text = Files.readString(file);
            String stored = SnbtReader.toStored(text.startsWith("\uFEFF") ? text.substring(1) : text);
            return MinecraftBuild.guarded(
                    file, () -> TagType.expect(SnbtReader.parse(stored).tag(), Compound.class, "the file"));
        } catch (CharacterCodingException e) {
            throw new BadInputException(file, "it is not UTF-8 text; save it as that");
        }
    }

    static byte[] toBytes(Compound root) {
        return SnbtReader.toReadable(SnbtPrinter.printLines(root)).getBytes(UTF_8);
    }

    static boolean isPacked(Compound root) {
        return root.has(DATA) && !root.has(BLOCKS);
    }

    /** Returns the tags that a {@code .nbt} file would have. */
    static Compound unpack(Compound packed) {
        Set<String> texts =
                new LinkedHashSet<>(packed.require(PALETTE, TagList.class).as(String.class, PALETTE));
        packed.children(DATA).forEach(block -> texts.add(block.require(STATE, String.class)));
        Map<String, Integer> numbers = new HashMap<>();
        texts.forEach(text -> numbers.put(text, numbers.size()));
        Compound root = packed.updateChildren(
                        DATA, block -> block.with(STATE, numbers.getOrDefault(block.text(STATE), 0)))
                .swap(DATA, BLOCKS);
        if (!packed.has(PALETTES)) {
            return root.with(
                    PALETTE,
                    TagList.of(texts.stream().map(TextStructures::toTag).toList()));
        }
        List<TagList> palettes = new ArrayList<>();
        for (Compound variant : packed.children(PALETTES)) {
            palettes.add(TagList.of(texts.stream()
                    .map(text -> toTag(variant.require(text, String.class)))
                    .toList()));
        }
        return root.without(PALETTE).with(PALETTES, TagList.of(palettes));
    }

    private static Compound toTag(String text) {
        int brace = text.contains("{") ? text.indexOf('{') : text.length();
        String properties =
                text.substring(brace).replace('{', '[').replace('}', ']').replace(':', '=');
        return StateTags.fill(Compound.EMPTY, StateTags.parse(text.substring(0, brace) + properties));
    }

    /** Returns the tags in the game's form for text. */
    static Compound pack(Structure structure) {
        Compound tags = structure.root();
        if (tags.has(DATA)) {
            throw new MalformedException("it has a tag called data, under which name text holds the blocks");
        }
        List<String> first = textsOf(structure.variants().get(0));
        // The list tells this form from the other, so it is written even if there are no blocks.
        Compound root = (tags.has(BLOCKS) ? tags : tags.with(BLOCKS, TagList.of(List.of())))
                .updateChildren(BLOCKS, block -> block.with(STATE, toText(structure.stateOf(block))))
                .swap(BLOCKS, DATA)
                .with(PALETTE, TagList.of(first.stream().distinct().toList()));
        if (!root.has(PALETTES)) {
            return root;
        }
        List<Compound> palettes = new ArrayList<>();
        for (Blocks<BlockState> variant : structure.variants()) {
            List<String> texts = textsOf(variant);
            Map<String, String> byFirst = new LinkedHashMap<>();
            for (int i = 0; i < Math.min(first.size(), texts.size()); i++) {
                String earlier = byFirst.put(first.get(i), texts.get(i));
                if (earlier != null && !earlier.equals(texts.get(i))) {
                    throw new MalformedException(
                            "its palettes differ where the first repeats a state, which text cannot hold");
                }
            }
            palettes.add(Compound.of(byFirst));
        }
        return root.with(PALETTES, TagList.of(palettes));
    }

    private static List<String> textsOf(Blocks<BlockState> variant) {
        for (BlockState state : variant.palette()) {
            // Tags can hold any name or value, but text has no way to quote a comma or a brace.
            if (!StateTags.read(toTag(toText(state))).equals(state)) {
                throw new MalformedException("text cannot hold its block state " + state);
            }
        }
        return variant.palette().stream().map(TextStructures::toText).toList();
    }

    private static String toText(BlockState state) {
        StringJoiner properties = new StringJoiner(",", "{", "}").setEmptyValue("");
        new TreeMap<>(state.properties()).forEach((name, value) -> properties.add(name + ":" + value));
        return state.name() + properties;
    }
}
