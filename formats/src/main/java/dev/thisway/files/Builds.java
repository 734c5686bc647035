package dev.thisway.files;

import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.games.BuildFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Opens builds of any supported game: {@code Builds.open(house).turn(Moves.cw(Y)).write(out)}. */
public final class Builds {
    private Builds() {}

    /**
     * Reads a build, whose format is told by its content. For a set of files, any one of them will do.
     *
     * @throws dev.thisway.build.BadInputException if it is no supported build, or is damaged
     * @throws dev.thisway.build.UsageException if an option is not for its game
     */
    public static Build open(Path file, BuildOption... options) throws IOException {
        return BuildFile.of(file).open(List.of(options));
    }
}
