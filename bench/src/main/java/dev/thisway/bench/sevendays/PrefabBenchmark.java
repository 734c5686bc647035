package dev.thisway.bench.sevendays;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.bench.Stopwatch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Times the whole command on a 150 x 25 x 150 prefab beside its own start-up, and a folder on one core and on all. */
public final class PrefabBenchmark {
    private static final int SIDE = 150;
    private static final int HEIGHT = 25;
    private static final int CELLS = SIDE * HEIGHT * SIDE;
    private static final int RUNS = 15;
    private static final int FOLDER = 50;

    private static final int MATERIALS = 16;
    private static final List<String> SHAPES = List.of(
            "cube",
            "plate",
            "pole",
            "cubeHalf",
            "wedge60Tip",
            "ramp",
            "wedge60",
            "windowTrim",
            "railing",
            "pillar50",
            "rampCorner",
            "wedge60Corner",
            "windowTrimTopLeft",
            "fence",
            "arch",
            "crown",
            "bars",
            "table",
            "stairs");

    private PrefabBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Files.createTempDirectory("thisway-bench");
        try {
            Path prefab = writePrefab(Files.createDirectory(scratch.resolve("in")));
            timeOne(prefab, scratch.resolve("out"));
            timeFolder(scratch.resolve("in"), scratch.resolve("out"));
        } finally {
            delete(scratch);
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
            best[i] = Math.min(best[i], Stopwatch.bestMillis(1, commands.get(i)));
            delete(out);
        }
        return best;
    }

    /**
     * Modelled on a real office block: 300 names in 1,200 states, four layers of ground, and above them a quarter of the cells
     * built, in runs of two on average. Three built cells in ten are painted.
     */
    private static Path writePrefab(Path folder) throws IOException {
        List<String> names = new ArrayList<>(List.of("air", "terrDirt", "cntDeskWoodFull"));
        for (int i = 0; i < MATERIALS * SHAPES.size(); i++) {
            names.add("material" + i % MATERIALS + "Shapes:" + SHAPES.get(i / MATERIALS));
        }
        ByteBuffer tts = buffer().put("tts\0".getBytes(UTF_8)).putInt(19);
        tts.putShort((short) SIDE).putShort((short) HEIGHT).putShort((short) SIDE);
        byte[] density = new byte[CELLS];
        BitSet painted = new BitSet();
        BitSet indoors = new BitSet();
        Random random = new Random(1);
        for (int cell = 0, shape = 0; cell < CELLS; cell++) {
            int y = cell / SIDE % HEIGHT;
            if (random.nextInt(shape == 0 ? 3 : 2) == 0) {
                int id = 3 + random.nextInt(names.size() - 3);
                shape = random.nextInt(3) == 0 ? id | (id + random.nextInt(4)) % 24 << 16 : 0;
            }
            boolean isBuilt = y > 4 && shape != 0;
            tts.putInt(y < 4 ? 1 : y == 4 && cell % 50 == 1 ? 2 : isBuilt ? shape : 0);
            density[cell] = y < 4 ? Byte.MIN_VALUE : Byte.MAX_VALUE;
            painted.set(cell, isBuilt && random.nextInt(10) < 3);
            indoors.set(cell, y > 4 && y < 10 && !isBuilt);
        }
        putMask(tts.put(density).put(new byte[2 * CELLS]), painted);
        painted.stream().forEach(cell -> tts.putLong(random.nextLong() >>> 16));
        putMask(tts, new BitSet()).putShort((short) 0).putShort((short) 0);
        ByteBuffer table = buffer().putInt(1).putInt(names.size());
        for (int id = 0; id < names.size(); id++) {
            table.putInt(id)
                    .put((byte) names.get(id).length())
                    .put(names.get(id).getBytes(UTF_8));
        }
        save(table, folder.resolve("town.blocks.nim"));
        save(putMask(buffer().put((byte) 2), indoors), folder.resolve("town.ins"));
        Files.copy(Stopwatch.inCheckout("examples/shed.xml"), folder.resolve("town.xml"));
        return save(tts, folder.resolve("town.tts"));
    }

    private static ByteBuffer buffer() {
        return ByteBuffer.allocate(10 * CELLS).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer putMask(ByteBuffer out, BitSet cells) {
        return out.putInt((CELLS + 7) / 8).put(Arrays.copyOf(cells.toByteArray(), (CELLS + 7) / 8));
    }

    private static Path save(ByteBuffer content, Path file) throws IOException {
        byte[] bytes = new byte[content.position()];
        content.get(0, bytes);
        return Files.write(file, bytes);
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
