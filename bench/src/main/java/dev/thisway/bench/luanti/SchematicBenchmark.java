package dev.thisway.bench.luanti;

import dev.thisway.bench.Stopwatch;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A quarter turn of a schematic, file to file, beside a NumPy script. PYTHON names an interpreter that has NumPy. */
public final class SchematicBenchmark {
    private SchematicBenchmark() {}

    public static void main(String[] args) throws IOException {
        System.out.println("size, NumPy ms, command ms, ratio, warm library ms, ratio");
        for (Size size : List.of(new Size(20, 20, 20), new Size(283, 151, 266), new Size(600, 320, 600))) {
            measure(size, Files.createDirectories(Stopwatch.inCheckout("bench/target/luanti")));
        }
    }

    private static void measure(Size size, Path folder) throws IOException {
        Path in = folder.resolve("town.mts");
        Path ours = folder.resolve("ours.mts");
        Path theirs = folder.resolve("theirs.mts");
        Town.of(size).turn(Moves.NONE).overwrite(in);
        int rounds = size.volume() > 50_000_000 ? 3 : 12;
        String python = System.getenv().getOrDefault("PYTHON", "/usr/bin/python3");
        Path script = Stopwatch.inCheckout("../shared/performance/peers/turn_mts.py");
        List<String> numpy = List.of(python, script.toString(), in.toString(), theirs.toString());
        List<String> turn = Stopwatch.thisway("turn", in.toString(), "--cw", "y", "-o", ours.toString());
        double peer = Double.POSITIVE_INFINITY;
        double command = Double.POSITIVE_INFINITY;
        // The two take turns, so that a busy spell falls on both.
        for (int round = 0; round < rounds; round++) {
            peer = Math.min(peer, Stopwatch.bestMillis(1, theirs, numpy));
            command = Math.min(command, Stopwatch.bestMillis(1, ours, turn));
        }
        double warm = Stopwatch.bestMillis(
                2 * rounds, ours, () -> Builds.open(in).turn(Moves.cw(Axis.Y)).write(ours));
        System.out.printf(
                Locale.ROOT,
                "%s, %.0f, %.0f, %.2f, %.1f, %.1f%n",
                size,
                peer,
                command,
                peer / command,
                warm,
                peer / warm);
    }
}
