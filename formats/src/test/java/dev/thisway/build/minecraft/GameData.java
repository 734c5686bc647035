package dev.thisway.build.minecraft;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.thisway.build.minecraft.blocks.BlockState;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The game's own block states and shapes, from {@code net.minestom:data}. */
final class GameData {
    /** Every block, by its id without the namespace. */
    static final Map<String, Block> BLOCKS = readBlocks();

    /** @param states by their text, with the properties in the game's order */
    record Block(
            String id,
            Map<String, List<String>> legal,
            BlockState standard,
            Map<String, State> states,
            String sound,
            String entity) {}

    record State(BlockState state, Solid outline, Solid collision) {}

    private GameData() {}

    @SuppressWarnings("unchecked")
    static Map<String, Map<String, Object>> read(String name) {
        try (InputStream in = GameData.class.getResourceAsStream("/net/minestom/data/" + name + ".json")) {
            return (Map<String, Map<String, Object>>) JSON.std.anyFrom(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Block> readBlocks() {
        Map<String, Block> blocks = new TreeMap<>();
        read("block").forEach((id, block) -> blocks.put(BlockState.pathOf(id), block(id, block)));
        return blocks;
    }

    @SuppressWarnings("unchecked")
    private static Block block(String id, Map<String, Object> block) {
        Map<String, State> states = new LinkedHashMap<>();
        BlockState standard = null;
        for (Map.Entry<String, Map<String, Object>> entry :
                ((Map<String, Map<String, Object>>) block.get("states")).entrySet()) {
            BlockState state = BlockState.parse(id + entry.getKey());
            Function<String, Solid> shape =
                    key -> Solid.parse((String) entry.getValue().getOrDefault(key, block.get(key)));
            states.put(state.toString(), new State(state, shape.apply("shape"), shape.apply("collisionShape")));
            if (entry.getValue().get("stateId").equals(block.get("defaultStateId"))) {
                standard = state;
            }
        }
        Map<String, List<String>> legal = (Map<String, List<String>>) block.getOrDefault("properties", Map.of());
        Map<String, Object> entity = (Map<String, Object>) block.getOrDefault("blockEntity", Map.of("namespace", ""));
        return new Block(
                id, legal, standard, states, (String) block.get("soundType"), (String) entity.get("namespace"));
    }
}
