package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Turns the example prefab under strace, which kills the run, or fails a call, at each step that changes a name. */
class KilledRunTest {
    private static final Path STRACE = Path.of("/usr/bin/strace");
    private static final int KILLED = 128 + 9;
    private static final String RENAME = "/^rename";
    private static final String NO_HARD_LINKS = "/^link:error=EPERM";

    @TempDir
    Path top;

    @BeforeAll
    static void needsStrace() {
        assumeTrue(Files.isExecutable(STRACE), "needs strace");
    }

    /** Copies the prefab, with a thumbnail that a turn in place must delete. */
    private Path shed() throws IOException {
        Path folder = Files.createTempDirectory(top, "shed");
        for (String name : List.of("shed.tts", "shed.xml", "shed.ins", "shed.blocks.nim")) {
            Files.copy(Served.EXAMPLES.resolve(name), folder.resolve(name));
        }
        Files.writeString(folder.resolve("shed.jpg"), "picture");
        return folder;
    }

    private static String[] turn(Path folder, String output) {
        List<String> words =
                new ArrayList<>(List.of("turn", folder + "/shed.tts", "--cw", "y", "-o", folder + "/" + output));
        if (output.equals("shed.tts")) {
            words.add("--force");
        }
        return words.toArray(String[]::new);
    }

    private static Process start(String[] words, String... faults) throws IOException {
        List<String> command = new ArrayList<>(List.of(STRACE.toString(), "-f", "-o", "/dev/null"));
        for (String fault : faults) {
            command.add("--inject=" + fault);
        }
        command.addAll(ProcessTest.command("-XX:-UsePerfData", words));
        return new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    /** Returns every file's content, but for the unfinished ones, which a later sweep takes. */
    private static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (File file : folder.toFile().listFiles(file -> !file.getName().endsWith(".tmp"))) {
            contents.put(file.getName(), HexFormat.of().formatHex(Files.readAllBytes(file.toPath())));
        }
        return contents;
    }

    private Map<String, String> turned(String output) throws IOException {
        Path folder = shed();
        assertThat(Run.of("", turn(folder, output)).exit()).isZero();
        return contents(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "shed.tts, /^rename, true, 8",
        "shed.tts, /^unlink, true, 5",
        "new.tts, /^link, true, 4",
        "new.tts, /^rename, false, 4"
    })
    void theNextRunFindsTheOldSetOrTheNew(String output, String call, boolean hasHardLinks, int calls)
            throws Exception {
        Map<String, String> before = contents(shed());
        Map<String, String> after = turned(output);
        for (int step = 1; step <= calls + 1; step++) {
            Path folder = shed();
            String kill = call + ":signal=KILL:when=" + step;
            String[] faults = hasHardLinks ? new String[] {kill} : new String[] {kill, NO_HARD_LINKS};
            assertThat(start(turn(folder, output), faults).waitFor()).as(kill).isEqualTo(step <= calls ? KILLED : 0);
            Run.of("", "inspect", folder.resolve(output).toString());
            assertThat(contents(folder)).as(kill).isIn(before, after);
        }
    }

    @Test
    void theSameCommandAgainTurnsOnceEvenIfItsUndoingIsKilledToo() throws Exception {
        for (int step = 1; step <= 4; step++) {
            Path folder = shed();
            String[] words = turn(folder, "shed.tts");
            assertThat(start(words, RENAME + ":signal=KILL:when=8").waitFor()).isEqualTo(KILLED);
            assertThat(start(words, RENAME + ":signal=KILL:when=" + step).waitFor())
                    .isEqualTo(KILLED);
            assertThat(Run.of("", words).exit()).isZero();
            assertThat(contents(folder)).isEqualTo(turned("shed.tts"));
        }
    }

    @Test
    void writingAKilledSetAgainNeedsNoForce() throws Exception {
        Path folder = shed();
        assertThat(start(turn(folder, "new.tts"), "/^link:signal=KILL:when=3").waitFor())
                .isEqualTo(KILLED);
        assertThat(Run.of("", turn(folder, "new.tts")).exit()).isZero();
        assertThat(contents(folder)).isEqualTo(turned("new.tts"));
    }

    @Test
    void aRenameThatFailsUndoesTheOthers() throws Exception {
        Path folder = shed();
        assertThat(start(turn(folder, "shed.tts"), RENAME + ":error=EIO:when=7").waitFor())
                .isEqualTo(Failure.BAD_INPUT);
        assertThat(contents(folder)).isEqualTo(contents(shed()));
    }

    @Test
    void aReaderWaitsForARunThatIsStillRenaming() throws Exception {
        Path folder = shed();
        Process slow = start(turn(folder, "shed.tts"), RENAME + ":delay_enter=1s:when=5");
        while (slow.isAlive() && Files.exists(folder.resolve("shed.jpg"))) {
            Thread.sleep(10);
        }
        assertThat(Run.of("", "inspect", folder + "/shed.xml").exit()).isZero();
        assertThat(contents(folder)).isEqualTo(turned("shed.tts"));
        assertThat(slow.waitFor()).isZero();
    }

    @Test
    void settingsFromAnotherSaveAreRefused() throws Exception {
        Path folder = shed();
        Run.of("", turn(folder, "new.tts"));
        Files.write(folder.resolve("shed.xml"), Files.readAllBytes(folder.resolve("new.xml")));
        Run.of("", turn(folder, "other.tts")).assertFails(1, "must come from the same save");
    }
}
