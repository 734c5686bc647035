package dev.thisway.bench;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Times work that is too long for JMH: whole files and whole commands. The best run is the least disturbed one. */
public final class Stopwatch {
    /** Keeps each result alive, so that the work cannot be optimised away. */
    @SuppressWarnings("UnusedVariable")
    private static volatile Object kept = "";

    private Stopwatch() {}

    @FunctionalInterface
    public interface Work {
        Object run() throws IOException;
    }

    public static double bestMillis(int runs, Work work) throws IOException {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            kept = work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e6;
    }

    /** Times a process, which must succeed. */
    public static double bestMillis(int runs, List<String> command) throws IOException {
        return bestMillis(runs, () -> run(command));
    }

    /** Times work that writes a new file or folder, which is deleted before each run. Replacing would wait for the disk. */
    public static double bestMillis(int runs, Path output, Work work) throws IOException {
        double best = Double.POSITIVE_INFINITY;
        for (int run = 0; run < runs; run++) {
            delete(output);
            best = Math.min(best, bestMillis(1, work));
        }
        return best;
    }

    /** Does the same for a process. */
    public static double bestMillis(int runs, Path output, List<String> command) throws IOException {
        return bestMillis(runs, output, () -> run(command));
    }

    /** Deletes a file or folder, if it is there. */
    public static void delete(Path path) throws IOException {
        try (Stream<Path> files = Files.exists(path) ? Files.walk(path) : Stream.empty()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** Returns the command line that runs this checkout's launcher. */
    public static List<String> thisway(String... args) {
        List<String> command = new ArrayList<>(List.of(inCheckout("thisway").toString()));
        command.addAll(List.of(args));
        return command;
    }

    /** Returns a path relative to the checkout, which {@code bench/run} names. */
    public static Path inCheckout(String relative) {
        return Path.of(System.getProperty("thisway.root", ".")).resolve(relative);
    }

    private static Process run(List<String> command) throws IOException {
        Process process =
                new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).start();
        String messages = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        try {
            if (process.waitFor() != 0) {
                throw new IOException(command + " failed with exit code " + process.exitValue() + ": " + messages);
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException(command + " was interrupted");
        }
        return process;
    }
}
