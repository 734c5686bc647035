package dev.thisway.bench.sevendays;

import dev.thisway.bench.Stopwatch;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times the whole command on a 150 x 25 x 150 prefab beside its own start-up, and a folder on one core and on all. */
public final class PrefabBenchmark {
    private static final int RUNS = 15;
    private static final int FOLDER = 50;

    private PrefabBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("thisway-bench");
        try {
            Path prefab = Office.write(Files.createDirectory(scratch.resolve("in")), new Size(150, 25, 150));
            timeOne(prefab, scratch.resolve("out"));
            timeFolder(scratch.resolve("in"), scratch.resolve("out"));
        } finally {
            Stopwatch.delete(scratch);
        }
    }

    private static void timeOne(Path prefab, Path out) throws IOException {
        List<List<String>> commands = List.of(
                Stopwatch.thisway("--version"),
                Stopwatch.thisway(
                        "turn", Stopwatch.inCheckout("examples/shed.tts").toString(), "--cw", "y", "-o", out + "/"),
                Stopwatch.thisway("turn", prefab.toString(), "--cw", "y", "-o", out + "/"),
                Stopwatch.thisway("turn", prefab.toString(), "--mirror", "x", "-o", out + "/"));
        double[] best = bestInTurn(RUNS, commands, out);
        List<String> labels =
                List.of("--version", "7 x 5 x 5, --cw y", "150 x 25 x 150, --cw y", "150 x 25 x 150, --mirror x");
        for (int i = 0; i < best.length; i++) {
            System.out.printf(
                    "%-28s %5.0f ms  %.2f x --version  %.2f x the small turn%n",
                    labels.get(i), best[i], best[i] / best[0], best[i] / best[1]);
        }
    }

    private static void timeFolder(Path in, Path out) throws IOException {
        for (int copy = 1; copy < FOLDER; copy++) {
            for (String ending : List.of(".tts", ".blocks.nim", ".xml", ".ins")) {
                Files.createLink(in.resolve("town" + copy + ending), in.resolve("town" + ending));
            }
        }
        int cores = Runtime.getRuntime().availableProcessors();
        List<List<String>> commands = new ArrayList<>();
        for (int workers : List.of(1, cores)) {
            List<String> command =
                    new ArrayList<>(List.of("env", "THISWAY_JAVA_OPTS=-XX:ActiveProcessorCount=" + workers));
            command.addAll(Stopwatch.thisway("turn", in.toString(), "--cw", "y", "-o", out.toString()));
            commands.add(command);
        }
        double[] best = bestInTurn(3, commands, out);
        System.out.printf("%d prefabs: %.0f ms one at a time, %.0f ms on %d cores%n", FOLDER, best[0], best[1], cores);
    }

    /** The commands take turns, so that other load on the machine falls on all of them alike. */
    private static double[] bestInTurn(int runs, List<List<String>> commands, Path out) throws IOException {
        double[] best = new double[commands.size()];
        Arrays.fill(best, Double.MAX_VALUE);
        for (int run = 0; run < runs * best.length; run++) {
            int i = run % best.length;
            best[i] = Math.min(best[i], Stopwatch.bestMillis(1, out, commands.get(i)));
        }
        return best;
    }
}
