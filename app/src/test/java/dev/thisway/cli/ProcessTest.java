package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What shows only in a JVM of the command's own. */
class ProcessTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");

    @TempDir
    Path folder;

    static List<String> command(String jvmOption, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                jvmOption,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        return command;
    }

    private static Process start(String jvmOption, String... args) throws IOException {
        return new ProcessBuilder(command(jvmOption, args)).start();
    }

    private static Run run(String jvmOption, String... args) throws IOException, InterruptedException {
        Process process = start(jvmOption, args);
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out.replace("\r\n", "\n"), err.replace("\r\n", "\n"));
    }

    /** Turkish has a decimal comma, and an I whose lower case is not i. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "inspect ~house.mts --cw x --game MINETEST_GAME --assume a*=facedir",
                "inspect ~shed.tts --mirror x",
                "inspect ~cottage.schem --cw x",
                "inspect ~hut.rbxmx --cw y:12.5 --mirror x --pivot MIN",
                "convert --from UNITY --to MINECRAFT --kind POSITION 1.5 2 3",
                "code FACEDIR 7 --to GRIDMAP --engine UNITY"
            })
    void theLocaleChangesNothing(String line) throws Exception {
        String[] args = line.split(" ", -1);
        args[1] =
                args[1].startsWith("~") ? EXAMPLES.resolve(args[1].substring(1)).toString() : args[1];
        assertThat(run("-Duser.language=tr", args).answer())
                .isEqualTo(Run.of("", args).answer());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleLacksGetsAPlainMessage() throws Exception {
        // The shell spells the name, so that the test's own locale does not matter.
        List<String> command =
                new ArrayList<>(List.of("sh", "-c", "LC_ALL=C \"$@\" $(printf 'for\\303\\252t.mts')", "sh"));
        command.addAll(command("-Xmx64m", "inspect"));
        Process process = new ProcessBuilder(command).start();
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .endsWith("t.mts: Java cannot spell this name in the current locale; set LC_ALL=C.UTF-8\n");
        assertThat(process.waitFor()).isEqualTo(Failure.BAD_INPUT);
    }

    @Test
    void aBuildPastTheHeapIsRefusedAndStopsNoOther() throws Exception {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(folder.resolve("big.mts")))) {
            out.writeBytes("MTSM\0\4\4\0\0\1\100\0\177\0\1\0\3air");
            try (DeflaterOutputStream cells = new DeflaterOutputStream(out)) {
                cells.write(new byte[4 << 24]);
            }
        }
        Files.copy(EXAMPLES.resolve("house.mts"), folder.resolve("house.mts"));
        Run run = run("-Xmx32m", "turn", folder.toString(), "--cw", "y");
        assertThat(run.exit()).isEqualTo(Failure.BAD_INPUT);
        assertThat(run.err())
                .contains("big.mts: not enough memory", "THISWAY_JAVA_OPTS", "Wrote 1 of 2.")
                .hasLineCount(2);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("big.mts", "house.mts", "house-turned.mts");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no signal that asks a process to end.")
    void aRunThatIsEndedWhileItWritesLeavesAllAsItWas() throws Exception {
        Path earlier = Files.writeString(folder.resolve("out.csv"), "earlier");
        Process process =
                start("-Xmx64m", "convert", "--from", "ros", "--to", "unity", "-o", earlier.toString(), "--force");
        // Its input stays open, so it cannot finish.
        process.getOutputStream().write(("x,y,z\n" + "1,2,3\n".repeat(100_000)).getBytes(UTF_8));
        process.getOutputStream().flush();
        assertThat(folder.toFile().list()).hasSize(2);
        process.toHandle().destroy();
        assertThat(process.waitFor()).isNotZero();
        assertThat(folder.toFile().list()).containsExactly("out.csv");
        assertThat(earlier).hasContent("earlier");
    }
}
