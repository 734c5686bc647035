package dev.thisway.bench.gltf;

import dev.thisway.bench.Stopwatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times whole commands on the example robot, and on 100 MB of generated terrain. */
public final class GltfBenchmark {
    private static final int RUNS = 5;

    private GltfBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("gltf");
        try {
            Path robot = Stopwatch.inCheckout("examples/robot.glb");
            Path hills = Hills.write(folder);
            for (Path input : List.of(robot, hills)) {
                for (String move : List.of("--cw y", "--mirror x", "--cw y:30")) {
                    time(input, move, folder.resolve("out.glb"));
                }
            }
            time(robot, "--mirror x --animations", folder.resolve("out.glb"));
        } finally {
            Stopwatch.delete(folder);
        }
    }

    private static void time(Path input, String move, Path output) throws IOException {
        List<String> command = new ArrayList<>(Stopwatch.thisway("turn", input.toString(), "-o", output.toString()));
        command.addAll(List.of(move.split(" ", -1)));
        double millis = Stopwatch.bestMillis(RUNS, output, command);
        System.out.printf("%7.3f MB, %-24s %5.0f ms%n", Files.size(input) / 1e6, move, millis);
    }
}
