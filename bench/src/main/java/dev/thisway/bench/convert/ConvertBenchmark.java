package dev.thisway.bench.convert;

import dev.thisway.bench.Stopwatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Whole commands: a million quaternions to Euler angles beside a SciPy script, and one value beside a JVM that does
 * nothing. PYTHON names an interpreter that has NumPy and SciPy.
 */
public final class ConvertBenchmark {
    private static final int ROWS = 1_000_000;

    private ConvertBenchmark() {}

    /** The bare JVM start. */
    public static final class Nothing {
        private Nothing() {}

        public static void main(String[] args) {}
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Stopwatch.inCheckout("bench/target/convert"));
        String table = Poses.write(folder.resolve("quaternions.csv"), ROWS).toString();
        Path out = folder.resolve("angles.csv");
        String python = System.getenv().getOrDefault("PYTHON", "/usr/bin/python3");
        String script = Stopwatch.inCheckout("../shared/performance/peers/convert_csv.py")
                .toString();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = Stopwatch.inCheckout("bench/target/classes").toString();
        List<String> nothing = List.of(java, "-cp", classes, Nothing.class.getName());

        System.out.println("job, command ms, peer ms, command / peer");
        compare(
                "a million rows",
                8,
                thisway("convert --from threejs --to threejs --as euler --in", table, "-o", out.toString()),
                List.of(python, script, table, out.toString()),
                out);
        compare("one value", 15, thisway("convert --from unity --to unreal Quaternion(0,0.6,0,0.8)"), nothing, out);
        compare("one value as JSON", 15, thisway("convert --from godot --to ros --json 1,2,3,10,20,30"), nothing, out);
        compare("one code", 15, thisway("code facedir 7 --cw y --to roblox"), nothing, out);
    }

    private static List<String> thisway(String words, String... paths) {
        List<String> args = new ArrayList<>(List.of(words.split(" ", -1)));
        args.addAll(List.of(paths));
        return Stopwatch.thisway(args.toArray(String[]::new));
    }

    /** The two take turns, so that a busy spell falls on both. */
    private static void compare(String job, int runs, List<String> command, List<String> peer, Path out)
            throws IOException {
        double ours = Double.POSITIVE_INFINITY;
        double theirs = Double.POSITIVE_INFINITY;
        for (int run = 0; run < runs; run++) {
            ours = Math.min(ours, Stopwatch.bestMillis(1, out, command));
            theirs = Math.min(theirs, Stopwatch.bestMillis(1, out, peer));
        }
        System.out.printf(Locale.ROOT, "%s, %.0f, %.0f, %.2f%n", job, ours, theirs, ours / theirs);
    }
}
