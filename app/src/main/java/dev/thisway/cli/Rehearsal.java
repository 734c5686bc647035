package dev.thisway.cli;

import dev.thisway.files.Builds;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs typical commands on a folder of examples, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Path scratch = Files.createTempDirectory("thisway");
        for (Path example : Builds.list(Path.of(args[0]))) {
            String file = example.toString();
            Main.run(nowhere, nowhere, "turn", file, "--cw", "y", "--mirror", "x", "-o", scratch.toString());
            Main.run(nowhere, nowhere, "turn", file, "--all-turns", "--json", "-o", scratch.toString());
            Main.run(nowhere, nowhere, "inspect", file, "--cw", "x");
        }
        try (Stream<Path> written = Files.list(scratch)) {
            for (Path file : written.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(scratch);
    }
}
