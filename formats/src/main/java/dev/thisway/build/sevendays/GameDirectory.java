package dev.thisway.build.sevendays;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.sevendays.catalog.BlockType;
import dev.thisway.build.sevendays.catalog.GameConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The block definitions of a user's own copy of 7 Days to Die. They outrank the bundled ones. */
public final class GameDirectory implements BuildOption {
    private final Map<String, BlockType> types;

    private GameDirectory(Map<String, BlockType> types) {
        this.types = types;
    }

    /**
     * Reads the game's folder, or any folder that holds a whole {@code blocks.xml}, such as a save's {@code
     * ConfigsDump}.
     *
     * @throws BadInputException if there is no such file, or it is damaged
     */
    public static GameDirectory read(Path folder) throws IOException {
        for (String below : List.of("", "Config", "Data/Config", "ConfigsDump")) {
            if (Files.isRegularFile(folder.resolve(below).resolve("blocks.xml"))) {
                return new GameDirectory(GameConfig.read(folder.resolve(below)));
            }
        }
        throw new BadInputException(folder, "expected the game's folder, which holds Data/Config/blocks.xml");
    }

    Optional<BlockType> find(String key) {
        return Optional.ofNullable(types.get(key));
    }
}
