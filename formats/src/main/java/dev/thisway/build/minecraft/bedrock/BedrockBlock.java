package dev.thisway.build.minecraft.bedrock;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.SortedTable;
import dev.thisway.build.minecraft.blocks.BlockState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A block of Bedrock Edition.
 *
 * @param model the block of Java Edition that has its shape and behaviour
 * @param states the names of the states that it has had, in any version
 */
record BedrockBlock(BlockState model, List<String> states) {
    private static final SortedTable TABLE =
            new SortedTable(new String(Bundled.read(BedrockBlock.class, "blocks.txt"), ISO_8859_1));

    private static final Map<String, BedrockBlock> FOUND = new ConcurrentHashMap<>();

    /** Finds one of the game's own blocks. */
    static Optional<BedrockBlock> named(String name) {
        // Only the table's names are kept, whatever a file calls its blocks.
        return Optional.ofNullable(FOUND.computeIfAbsent(
                BlockState.shortId(name), path -> find(path).orElse(null)));
    }

    private static Optional<BedrockBlock> find(String path) {
        List<String> row = path.startsWith("#") ? List.of() : TABLE.row(path);
        if (row.isEmpty()) {
            return Optional.empty();
        }
        String model = row.get(0).equals("=") ? path : row.get(0);
        return Optional.of(new BedrockBlock(BlockState.parse("minecraft:" + model), row.subList(1, row.size())));
    }
}
