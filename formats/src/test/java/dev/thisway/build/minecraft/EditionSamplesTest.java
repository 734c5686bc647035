package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Build;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.spi.FileNames;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real legacy and Bedrock files. */
class EditionSamplesTest {
    @TempDir
    Path folder;

    private static List<Path> samples() {
        return Shared.files("minecraft/legacy-and-bedrock/samples", "").stream()
                .filter(file -> file.toString().matches(".*\\.(schematic|litematic|nbt|mcstructure)"))
                .toList();
    }

    private static byte[] unpacked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return file.toString().endsWith(".mcstructure")
                    ? in.readAllBytes()
                    : new GZIPInputStream(in).readAllBytes();
        }
    }

    @Test
    void withNoMoveTheBytesAreTheSame() throws IOException {
        for (Path sample : samples()) {
            EditionFiles.Result result = new EditionFiles(folder).turn(sample, Moves.NONE, FileNames.extension(sample));
            assertThat(Arrays.equals(unpacked(result.file()), unpacked(sample)))
                    .as("%s", sample)
                    .isTrue();
        }
    }

    @Test
    void onlyTheListedOnesNeedAnOptionToTurnOrMirror() throws IOException {
        Set<String> refused = new TreeSet<>();
        for (Path sample : Stream.concat(
                        samples().stream(),
                        Stream.of(Shared.path("minecraft/legacy-and-bedrock/samples/houses.mcpack")))
                .toList()) {
            for (Moves moves : List.of(Moves.cw(Axis.Y), Moves.mirror(Axis.X))) {
                Builds.open(sample)
                        .turn(moves)
                        .report()
                        .losses()
                        .forEach(loss -> refused.add(
                                sample.getFileName() + " " + loss.cause().id()));
            }
        }
        // One has a mod's data markers, and the other every number, legal or not.
        assertThat(refused)
                .containsExactly("druid-basement-1.12.nbt data", "testbed.schematic ids", "testbed.schematic values");
    }

    @Test
    void fourQuarterTurnsBringEveryBlockBack() throws IOException {
        for (Path sample : samples()) {
            String ending = FileNames.extension(sample);
            Build build = Builds.open(sample);
            for (int i = 0; i < 4; i++) {
                build = build.turn(Moves.cw(Axis.Y)).allow("all").result();
            }
            build.turn(Moves.NONE).overwrite(folder.resolve("out" + ending));
            assertThat(NbtFile.isSame(blocksOf(folder.resolve("out" + ending)), blocksOf(sample)))
                    .as("%s", sample)
                    .isTrue();
        }
    }

    private static Compound blocksOf(Path file) throws IOException {
        return NbtFile.read(file, EditionFiles.orderOf(FileNames.extension(file)))
                .root()
                .without("Entities", "entities")
                .update(
                        "structure",
                        Compound.class,
                        body -> body.without("entities")
                                .update(
                                        "palette",
                                        Compound.class,
                                        all -> all.child("default").without("block_position_data")));
    }
}
