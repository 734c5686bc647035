package dev.thisway.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What Jazzer calls. */
public final class Fuzzer {
    private static final List<String> SUITES =
            List.of("dev.thisway.fuzz.FormatsFuzzTest", "dev.thisway.cli.OptionsFuzzTest");

    private static FuzzTarget target;
    private static Path scratch;

    private Fuzzer() {}

    /** Prints the targets' names. */
    public static void main(String[] none) throws ReflectiveOperationException {
        targets().forEach(System.out::println);
    }

    /** Takes a target's name, a folder to write its seeds to, and a folder for scratch files. */
    public static void fuzzerInitialize(String[] arguments) throws IOException, ReflectiveOperationException {
        target = targets().stream()
                .filter(candidate -> candidate.name().equals(arguments[0]))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no such target: " + arguments[0]));
        scratch = Path.of(arguments[2]);
        List<byte[]> seeds = target.seeds().make(scratch);
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(arguments[1], "seed-" + i), seeds.get(i));
            // Loading classes and tables must not count as a hang.
            fuzzerTestOneInput(seeds.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        target.parser().reads(input, scratch);
    }

    private static List<FuzzTarget> targets() throws ReflectiveOperationException {
        List<FuzzTarget> all = new ArrayList<>();
        for (String suite : SUITES) {
            all.addAll(Class.forName(suite)
                    .asSubclass(FuzzSuite.class)
                    .getConstructor()
                    .newInstance()
                    .targets());
        }
        return all;
    }
}
