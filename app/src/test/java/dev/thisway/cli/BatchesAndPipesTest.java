package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.LossException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Conversions, trees of folders, zips and pipes. */
class BatchesAndPipesTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");
    private static final List<String> SHED = List.of("shed.tts", "shed.xml", "shed.ins", "shed.blocks.nim");

    @TempDir
    Path folder;

    Path pack;

    @BeforeEach
    void layOutPack() throws IOException {
        pack = folder.resolve("pack");
        copy("cottage.schem", "data/village");
        copy("house.mts", "");
        for (String name : SHED) {
            copy(name, "data");
        }
        Files.writeString(pack.resolve("data/readme.txt"), "Enjoy");
    }

    private void copy(String example, String to) throws IOException {
        Files.copy(
                EXAMPLES.resolve(example),
                Files.createDirectories(pack.resolve(to)).resolve(example));
    }

    private static List<String> namesBelow(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    private Path zipped() throws IOException {
        Path zip = folder.resolve("pack.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (String name : namesBelow(pack)) {
                out.putNextEntry(new ZipEntry(name));
                Files.copy(pack.resolve(name), out);
            }
        }
        return zip;
    }

    private byte[] turnedAlone(String example, String name) throws IOException {
        Run.with("turn", EXAMPLES.resolve(example), "--cw", "y", "--force", "-o", folder.resolve(example))
                .answer();
        return Files.readAllBytes(folder.resolve(name));
    }

    @Test
    void anotherFormatNeedsNoMove() {
        Path cottage = pack.resolve("data/village/cottage.schem");
        Run.with("turn", cottage, "--format", ".LITEMATIC", "--allow", "format").answer();
        Run.with("turn", cottage, "-o", folder.resolve("c.nbt"), "--allow", "format")
                .answer();
        assertThat(Run.with("inspect", cottage.resolveSibling("cottage.litematic"))
                        .answer())
                .contains("Litematica");
        assertThat(Run.with("inspect", folder.resolve("c.nbt")).answer()).contains("structure");
        Run.with("turn", cottage, "-o", folder.resolve("same.schem")).assertFails(2, "say how to turn it");
        Run.with("turn", cottage, "--format", "we").assertFails(2, "not converted to .we");
        Run.with("turn", cottage, "--format", "png").assertFails(2, "expected one of");
        Run.with("turn", cottage, "--format", "nbt", "-o", folder.resolve("x.schem"))
                .assertFails(2, "asks for .nbt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.mcstructure", "x.vox", "x.obj", "x.zip", "x.json"})
    void noDataIsWrittenUnderAnotherFormatsEnding(String name) {
        Run.with("turn", pack.resolve("house.mts"), "--cw", "y", "-o", folder.resolve(name))
                .assertFails(2, "not converted");
        assertThat(folder.resolve(name)).doesNotExist();
    }

    @Test
    void aTreeIsRepeatedUnderTheOutput() throws IOException {
        Run.with("turn", pack, "--recursive", "--cw", "y", "-o", folder.resolve("out"))
                .answer();
        assertThat(namesBelow(folder.resolve("out")))
                .contains(
                        "house-turned.mts",
                        "data/village/cottage-turned.schem",
                        "data/shed-turned.tts",
                        "data/shed-turned.xml");
        Run.with("turn", pack, "--cw", "y", "-o", folder.resolve("flat")).answer();
        assertThat(namesBelow(folder.resolve("flat"))).containsExactly("house-turned.mts");
    }

    @Test
    void aZipKeepsItsNamesAndOtherFiles() throws IOException {
        Run.with("turn", zipped(), "--cw", "y").answer();
        try (FileSystem result = FileSystems.newFileSystem(folder.resolve("pack-turned.zip"))) {
            assertThat(namesBelow(result.getPath("/"))).containsExactlyInAnyOrderElementsOf(namesBelow(pack));
            assertThat(result.getPath("data/readme.txt")).hasContent("Enjoy");
            assertThat(result.getPath("house.mts")).hasBinaryContent(turnedAlone("house.mts", "house.mts"));
            assertThat(result.getPath("data/village/cottage.schem"))
                    .hasBinaryContent(turnedAlone("cottage.schem", "cottage.schem"));
            for (String name : SHED) {
                assertThat(result.getPath("data", name)).hasBinaryContent(turnedAlone("shed.tts", name));
            }
        }
    }

    @Test
    void aLossAnywhereInAZipLeavesNothing() throws IOException {
        Path zip = zipped();
        Run.with("turn", zip, "--cw", "x").assertFails(3, "(0, 5, 2) in data/village/cottage.schem");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("pack", "pack.zip");
        assertThat(Run.with("inspect", zip, "--cw", "x").answer()).contains("house.mts (Luanti)", "doors");
        assertThatThrownBy(() -> Builds.open(zip).turn(Moves.cw(Axis.X)).result())
                .isInstanceOf(LossException.class);
    }

    @Test
    void aBadZipOrEntryIsNamed() throws IOException {
        Files.write(pack.resolve("house.mts"), Arrays.copyOf(Files.readAllBytes(pack.resolve("house.mts")), 60));
        Path zip = zipped();
        Run.with("turn", zip, "--cw", "y").assertFails(1, "pack.zip: /house.mts: ");
        Files.write(zip, Arrays.copyOf(Files.readAllBytes(zip), 500));
        Run.with("turn", zip, "--cw", "y").assertFails(1, "the zip is damaged");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("pack", "pack.zip");
    }

    @Test
    void aChangedByteInAZipIsFound() throws IOException {
        Path zip = zipped();
        Files.writeString(zip, Files.readString(zip, ISO_8859_1).replace("Enjoy", "Annoy"), ISO_8859_1);
        Run.with("turn", zip, "--cw", "y").assertFails(1, "readme.txt: it is damaged: its checksum");
    }

    @Test
    void buildsInHiddenFoldersAndInnerZipsAreTurned() throws IOException {
        Files.move(zipped(), pack.resolve("inner.zip"));
        copy("cottage.schem", ".minecraft/schematics");
        assertThat(Run.with("turn", zipped(), "--cw", "y").answer()).contains("copied, and not turned: .txt");
        try (FileSystem result = FileSystems.newFileSystem(folder.resolve("pack-turned.zip"));
                FileSystem inner = FileSystems.newFileSystem(result.getPath("inner.zip"))) {
            assertThat(result.getPath(".minecraft/schematics/cottage.schem"))
                    .hasBinaryContent(turnedAlone("cottage.schem", "cottage.schem"));
            assertThat(inner.getPath("house.mts")).hasBinaryContent(turnedAlone("house.mts", "house.mts"));
        }
    }

    @Test
    void backslashesInAZipAreNamedAsTheCause() throws IOException {
        Path zip = zipped();
        Files.writeString(zip, Files.readString(zip, ISO_8859_1).replace("data/", "data\\"), ISO_8859_1);
        Run.with("turn", zip, "--cw", "y").assertFails(1, "backslashes");
    }

    @Test
    void theSuggestedCommandReplacesNoOriginal() throws IOException {
        Path village = pack.resolve("data/village");
        Run.with("turn", village, "--format", "nbt", "--allow", "format").answer();
        Files.move(village.resolve("cottage.nbt"), village.resolve("barn.nbt"));
        Files.writeString(village.resolve("cottage.snbt"), "the user's own");
        Run run = Run.with("turn", village, "--format", "snbt");
        assertThat(run.err()).contains("Wrote 1 of 2", "--allow format").doesNotContain("--force");
    }

    @ParameterizedTest
    @ValueSource(strings = {"house.mts", "cottage.schem", "hut.rbxm", "hut.rbxmx"})
    void aBuildPassesThroughPipes(String example) throws Exception {
        Process process = new ProcessBuilder(ProcessTest.command("-Xmx512m", "turn", "-", "--cw", "y"))
                .directory(folder.toFile())
                .redirectInput(EXAMPLES.resolve(example).toFile())
                .start();
        assertThat(process.getInputStream()).hasBinaryContent(turnedAlone(example, example));
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("-")).doesNotExist();
    }

    @Test
    void aBatchIsNotWrittenIntoAWorld() throws IOException {
        Path world = Files.createDirectory(folder.resolve("world"));
        Files.copy(Shared.path("minecraft/worlds/samples/terrain-1.17.1/level.dat"), world.resolve("level.dat"));
        Run.with("turn", pack, "--cw", "y", "-o", world).assertFails(2, "must name a folder");
    }

    @Test
    void aPipeTakesOneFile() {
        Run.with("turn", pack, "--cw", "y", "-o", "-").assertFails(2, "a pipe carries one file");
        Run.with("turn", pack.resolve("data/shed.tts"), "--cw", "y", "-o", "-").assertFails(2, "several files");
    }
}
