package dev.thisway.build.luanti;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs scripts in Debian's Minetest server. */
final class Engine {
    static final Path ROOT = Path.of(System.getProperty("thisway.root"));
    static final Path MODS = Path.of(System.getProperty("thisway.mods", "/usr/share/games/minetest/mods"));
    static final Path SCRIPTS = Path.of("src/test/resources/dev/thisway/build/luanti");

    private Engine() {}

    /** Returns the world's folder, where the script has left its results. */
    static Path run(Path world, String script, Path... mods) throws IOException, InterruptedException {
        assumeTrue(
                Files.exists(Path.of("/usr/lib/minetest/minetestserver"))
                        && Stream.of(mods).allMatch(Files::exists),
                "needs Debian's minetest-server, and " + List.of(mods));
        List<Path> command = new ArrayList<>(List.of(ROOT.resolve("tables/luanti/run-world"), world));
        command.add(SCRIPTS.resolve(script));
        command.addAll(List.of(mods));
        Process server = new ProcessBuilder(command.stream().map(Path::toString).toList())
                .redirectErrorStream(true)
                .start();
        String log = new String(server.getInputStream().readAllBytes(), UTF_8);
        assertThat(server.waitFor()).as(log).isZero();
        return world;
    }

    static List<List<Integer>> matrixOf(Orientation turn) {
        return Stream.of(Axis.values())
                .map(row -> Stream.of(Axis.values())
                        .map(column -> turn.element(row, column))
                        .toList())
                .toList();
    }
}
