package dev.thisway.bench.roblox;

import dev.thisway.bench.Stopwatch;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Mirrors generated places: binary as a whole command beside its start-up, and XML warm, from file to file. */
public final class RobloxBenchmark {
    private static final int MEGABYTE_OF_CHUNKS = 224;

    private RobloxBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path in = Files.createTempFile("place", "");
        Path out = in.resolveSibling(in.getFileName() + "-turned");
        try {
            timeWholePlace(in, out);
            for (int parts : new int[] {100_000, 1_000_000}) {
                int runs = parts == 100_000 ? 5 : 2;
                Places place = new Places(parts);
                place.writeBinary(in);
                double start = Stopwatch.bestMillis(5, Stopwatch.thisway("--version"));
                List<String> command = Stopwatch.thisway("turn", in.toString(), "--mirror", "x", "-o", out.toString());
                double binary = Stopwatch.bestMillis(runs, out, command);
                System.out.printf(
                        "%,9d parts, binary, %6.1f MB: %5.0f ms, %.1f times the start-up of %.0f ms%n",
                        parts, Files.size(in) / 1e6, binary, binary / start, start);
                place.writeXml(in);
                timeXml(parts, runs, in, out);
            }
        } finally {
            Files.delete(in);
            Files.deleteIfExists(out);
        }
    }

    private static void timeWholePlace(Path in, Path out) throws IOException {
        for (int chunks : new int[] {0, MEGABYTE_OF_CHUNKS}) {
            Places.asStudioSaves(100_000, chunks).writeBinary(in);
            for (List<String> move : List.of(List.of("--cw", "y"), List.of("--mirror", "x"))) {
                List<String> command =
                        Stopwatch.thisway("turn", in.toString(), move.get(0), move.get(1), "-o", out.toString());
                System.out.printf(
                        "  100,000 parts as Studio saves them, %3d chunks of terrain, %s: %5.0f ms%n",
                        chunks, move, Stopwatch.bestMillis(5, out, command));
            }
        }
    }

    /** On a busy machine the clock also counts waiting for a core, so the thread's own time is shown too. */
    private static void timeXml(int parts, int runs, Path in, Path out) throws IOException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        List<Long> busyNanos = new ArrayList<>();
        double millis = Stopwatch.bestMillis(runs, out, () -> {
            long start = threads.getCurrentThreadCpuTime();
            Builds.open(in).turn(Moves.mirror(Axis.X)).write(out);
            return busyNanos.add(threads.getCurrentThreadCpuTime() - start);
        });
        double megabytes = Files.size(in) / 1e6;
        System.out.printf(
                "%,9d parts, XML,    %6.1f MB: %5.0f ms, %.0f MB/s; %.0f MB/s by the thread's own time%n",
                parts, megabytes, millis, megabytes * 1e3 / millis, megabytes * 1e9 / Collections.min(busyNanos));
    }
}
