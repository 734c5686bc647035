package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command among odd names, links and what earlier runs left. */
class SurroundingsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");

    /** ESC, DEL, the one-byte CSI, a right-to-left override and a line separator. */
    private static final String CONTROLS = "\u001b[2J\u007f\u009b\u202e\u2028";

    @TempDir
    Path folder;

    private Path copy(String example, String name) throws IOException {
        return Files.copy(EXAMPLES.resolve(example), folder.resolve(name));
    }

    @Test
    void aCommandThatCannotBeShownAsItIsIsNotSuggested() throws IOException {
        Path house = Files.copy(EXAMPLES.resolve("house.mts"), folder.resolve("a\u001bb.mts"));
        assertThat(Run.with("turn", house, "--cw", "x").err()).endsWith("run it again with:\n  --allow beds,doors\n");
    }

    @Test
    void controlCharactersAreSpelledOutOnEveryPath() throws IOException {
        Path nodes = Files.writeString(folder.resolve("a.we"), "5:return {{x=0,y=0,z=0,name='" + CONTROLS + "'}}");
        String model = Files.readString(EXAMPLES.resolve("hut.rbxmx"));
        Path named = Files.writeString(
                folder.resolve("a.rbxmx"), model.replace("Roof", CONTROLS).replace("\"WedgePart\"", "\"MeshPart\""));
        Path rules = Files.writeString(folder.resolve("rules"), CONTROLS);
        Path table = Files.writeString(folder.resolve("a.csv"), "x,y,z," + CONTROLS + "\n1,2,3,a\n");
        List<Run> runs = List.of(
                Run.with("inspect", nodes, "--cw", "y"),
                Run.with("inspect", nodes, "--json"),
                Run.with("turn", named, "--mirror", "x"),
                Run.with("turn", named, "--mirror", "x", "--json"),
                Run.with("turn", named, "--cw", "y", "--only", "Hut.None"),
                Run.with("inspect", EXAMPLES.resolve("cottage.schem"), "--rules", rules),
                Run.with("inspect", "\u001b[2J.mts"),
                Run.of(
                        "convert --from ros --to unity -o",
                        folder.resolve("b.csv").toString(),
                        "--in",
                        table.toString()),
                Run.of("convert --from ros --to unity", CONTROLS),
                Run.of("code facedir", CONTROLS),
                Run.with(CONTROLS));
        assertThat(runs)
                .allSatisfy(run -> assertThat(run.out() + run.err())
                        .containsIgnoringCase("\\u001b")
                        .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Zl}&&[^\\n]]"));
    }

    @Test
    void aTablesCellsAreSpelledOutOnlyOnATerminal() throws IOException {
        StringWriter text = new StringWriter();
        new StandardOutput(new PrintWriter(text), true).write("a\t\u001b\n");
        new StandardOutput(new PrintWriter(text), false).write("\u001b");
        assertThat(text).hasToString("a\t\\u001b\n\u001b");
    }

    @Test
    void aResultThatCannotBePrintedIsAFailure() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        assertThat(Main.run(closed, new PrintWriter(new StringWriter()), "code", "facedir"))
                .isEqualTo(Failure.BAD_INPUT);
    }

    @Test
    void textInUtf16IsRefusedAsThat() throws IOException {
        Path file = Files.writeString(folder.resolve("pose.txt"), "1 2 3", UTF_16);
        Run.of("convert --from ros --to unity --in", file.toString()).assertFails(Failure.BAD_INPUT, "not UTF-8");
    }

    @Test
    void anInputIsNotChangedThroughAHardLink() throws IOException {
        Path house = copy("house.mts", "my house.mts");
        Path link = Files.createLink(folder.resolve("the same.mts"), house);
        Run.with("turn", house, "--cw", "y", "-o", link, "--force").answer();
        assertThat(house).hasSameBinaryContentAs(EXAMPLES.resolve("house.mts"));
        assertThat(Files.mismatch(house, link)).isNotNegative();
    }

    @Test
    void aSetOfFilesIsTurnedInPlace() throws IOException {
        List<String> names = List.of("shed.tts", "shed.blocks.nim", "shed.xml", "shed.ins");
        for (String name : names) {
            copy(name, name);
        }
        Path shed = folder.resolve("shed.tts");
        for (int turn = 0; turn < 4; turn++) {
            Run.with("turn", shed, "--cw", "y", "-o", shed, "--force").answer();
            assertThat(Files.mismatch(shed, EXAMPLES.resolve("shed.tts")) < 0).isEqualTo(turn == 3);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
        assertThat(folder.resolve("shed.xml")).hasSameBinaryContentAs(EXAMPLES.resolve("shed.xml"));
    }

    @Test
    void onlyWhatAKilledRunAbandonedIsSwept() throws IOException {
        for (String name : List.of(".thisway-1f.tmp", ".thisway-1f.xml.old", ".thisway-notes.tmp")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
        }
        Files.createFile(folder.resolve(".thisway-2a.tmp"));
        Run.with("turn", EXAMPLES.resolve("house.mts"), "--cw", "y", "-o", folder)
                .answer();
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "house-turned.mts", ".thisway-1f.xml.old", ".thisway-notes.tmp", ".thisway-2a.tmp");
    }
}
