package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.testing.Shared;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinecraftCommandTest {
    @TempDir
    Path folder;

    private Path cottage;
    private String out;
    private String err;

    @BeforeEach
    void copyTheExample() throws IOException {
        cottage = Files.copy(
                Path.of(System.getProperty("thisway.root"), "examples/cottage.schem"), folder.resolve("cottage.schem"));
    }

    private int run(Object... args) {
        Run run = Run.with(args);
        out = run.out();
        err = run.err();
        return run.exit();
    }

    private static String tagsOf(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }

    @Test
    void aMirrorMovesTheHingeAndTheOrigin() throws IOException {
        assertThat(run("turn", cottage, "--mirror", "east-west")).isZero();
        assertThat(out).contains("size: 7 x 6 x 5", "paste origin: (4, 1, 5)", "artwork (2 placed)");
        assertThat(tagsOf(folder.resolve("cottage-turned.schem")))
                .contains("hinge=right")
                .doesNotContain("hinge=left");
    }

    @Test
    void twoMirrorsRestoreTheFile() throws IOException {
        assertThat(run("turn", cottage, "--mirror", "z", "-o", folder.resolve("a.schem")))
                .isZero();
        assertThat(run("turn", folder.resolve("a.schem"), "--mirror", "z", "-o", folder.resolve("b.schem")))
                .isZero();
        assertThat(tagsOf(folder.resolve("b.schem"))).isEqualTo(tagsOf(cottage));
    }

    @Test
    void tippingIsRefusedUntilEachLossIsAllowed() {
        assertThat(run("turn", cottage, "--cw", "x", "--allow", "doors")).isEqualTo(3);
        assertThat(err).contains("minecraft:red_bed: 2, first at (5, 1, 1)", "--allow");
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(run("turn", cottage, "--cw", "x", "--allow", "nearest")).isZero();
        assertThat(out).contains("size: 7 x 5 x 6");
    }

    @Test
    void theOutputsNameChoosesTheFormat() {
        assertThat(run("turn", cottage, "--cw", "y", "-o", folder.resolve("a.litematic")))
                .isZero();
        assertThat(run("inspect", folder.resolve("a.litematic"))).isZero();
        assertThat(out).contains("Litematica", "size: 5 x 6 x 7", "block entities: 2", "entities: 3");
    }

    @Test
    void aCutFileIsAPlainError() throws IOException {
        Files.write(cottage, Arrays.copyOf(Files.readAllBytes(cottage), 300));
        assertThat(run("turn", cottage, "--cw", "y")).isEqualTo(1);
        assertThat(err).contains("cottage.schem: the file is cut short").hasLineCount(1);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aWrongRuleNamesItsFileAndLine() throws IOException {
        Path rules = Files.writeString(folder.resolve("rules.txt"), "a:* = cube\nb:* = ball\n");
        assertThat(run("turn", cottage, "--cw", "y", "--rules", rules)).isEqualTo(1);
        assertThat(err).contains("rules.txt: line 2: expected a rule");
    }

    @Test
    void aModsDataIsUnknownUntilTheReportsRulesAreFinished() throws IOException {
        Path motor = Files.writeString(folder.resolve("motor.snbt"), """
                {size:[1,1,1],data:[{pos:[0,0,0],state:"mymod:motor{gear:2}",nbt:{out:2}}],palette:[]}""");
        Path turned = folder.resolve("turned.snbt");
        assertThat(run("turn", motor, "--cw", "y", "-o", turned)).isEqualTo(3);
        assertThat(err).contains("data (1 unknown)", "guesses (1 unknown)");
        String offered =
                err.lines().filter(line -> line.contains(" = unknown ")).collect(Collectors.joining("\n"));
        Path rules = Files.writeString(folder.resolve("rules.txt"), offered);
        assertThat(run("turn", motor, "--cw", "y", "-o", turned, "--rules", rules))
                .isEqualTo(3);
        Files.writeString(rules, offered.replace("unknown gear", "plain gear"));
        assertThat(run(
                        "turn",
                        motor,
                        "--cw",
                        "y",
                        "-o",
                        turned,
                        "--rules",
                        rules,
                        "--assume",
                        "*:motor=directions out"))
                .isZero();
        assertThat(turned).content().contains("nbt:{out:5}");
    }

    @Test
    void aLegacySchematicIsInspected() {
        assertThat(run("inspect", Shared.path("minecraft/samples/viking-house1.schematic")))
                .isZero();
        assertThat(out).contains("legacy schematic", "minecraft:oak_stairs");
    }
}
