package dev.thisway.build.minecraft.bedrock;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.thisway.build.io.Bundled;
import dev.thisway.build.io.SortedTable;
import dev.thisway.build.minecraft.blocks.BlockState;
import java.util.List;
import java.util.Optional;

/**
 * A block of Bedrock Edition.
 *
 * @param model the block of Java Edition that has its shape and behaviour
 * @param states the names of the states that it has had, in any version
 */
record BedrockBlock(BlockState model, List<String> states) {
    private static final SortedTable TABLE =
            new SortedTable(new String(Bundled.read(BedrockBlock.class, "blocks.txt"), ISO_8859_1));

    /** Finds one of the game's own blocks. */
    static Optional<BedrockBlock> named(String name) {
        String path = BlockState.shortId(name);
        List<String> row = path.startsWith("#") ? List.of() : TABLE.row(path);
        if (row.isEmpty()) {
            return Optional.empty();
        }
        String model = row.get(0).equals("=") ? path : row.get(0);
        return Optional.of(new BedrockBlock(BlockState.parse("minecraft:" + model), row.subList(1, row.size())));
    }
}
