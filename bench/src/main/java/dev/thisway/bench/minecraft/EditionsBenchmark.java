package dev.thisway.bench.minecraft;

import dev.thisway.bench.Stopwatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A quarter turn of the largest legacy and Bedrock samples as a whole command, beside the npm package nucleation. */
public final class EditionsBenchmark {
    private static final String SAMPLES = "../shared/minecraft/legacy-and-bedrock/samples/";

    private static final String SCRIPT = """
            import {readFileSync, writeFileSync} from 'fs';
            import {Schematic} from 'nucleation';
            const build = Schematic.fromData(readFileSync(process.argv[1]));
            build.rotateSchematicY(90);
            writeFileSync('out', Buffer.from(build[process.argv[2]](), 'base64'));""";

    private EditionsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = MinecraftBenchmark.folderWithPeer();
        // The peer cannot write the legacy format, so it writes a Sponge schematic.
        measure(folder, "station.schematic", "toSchematicB64");
        measure(folder, "decorative.mcstructure", "toMcstructureB64");
    }

    private static void measure(Path folder, String sample, String peersWriter) throws IOException {
        String file = Stopwatch.inCheckout(SAMPLES + sample).toAbsolutePath().toString();
        Map<String, List<String>> commands = new LinkedHashMap<>();
        commands.put("nucleation " + sample, List.of("node", "--input-type=module", "-e", SCRIPT, file, peersWriter));
        commands.put("thisway " + sample, Stopwatch.thisway("turn", file, "--cw", "y", "-o", "out"));
        MinecraftBenchmark.compare(commands, folder);
    }
}
