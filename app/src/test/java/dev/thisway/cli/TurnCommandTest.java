package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnCommandTest {
    @TempDir
    Path folder;

    private Path house;
    private String out;
    private String err;

    @BeforeEach
    void copyTheExample() throws IOException {
        house = Files.copy(
                Path.of(System.getProperty("thisway.root"), "examples/house.mts"), folder.resolve("house.mts"));
    }

    /** Runs a command line in which {@code ~} stands for the test's folder. */
    private int run(String line) {
        Run run = Run.of(
                "",
                Stream.of(line.split(" ", -1))
                        .map(w -> w.replace("~", folder.toString()))
                        .toArray(String[]::new));
        out = run.out().replace(folder.toString(), "~");
        err = run.err().replace(folder.toString(), "~");
        return run.exit();
    }

    private String[] files() {
        return folder.toFile().list();
    }

    @Test
    void theMainJob() {
        assertThat(run("turn ~/house.mts --cw y --mirror x")).isZero();
        assertThat(out).isEqualToNormalizingNewlines("""
                ~/house.mts → ~/house-turned.mts
                  turn: north → west, east → south, mirrored
                  size: 7 x 8 x 9
                  game: minetest_game
                  result: 504 exact
                """);
        assertThat(err).isEmpty();
        assertThat(files()).containsExactlyInAnyOrder("house.mts", "house-turned.mts");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cw 90                   | north → east, east → south
            --ccw Y:-90               | north → east, east → south
            --cw=-270                 | north → east, east → south
            --cw y --cw y --cw y      | north → west, east → north
            --mirror x --cw y         | north → east, east → north, mirrored
            --mirror north-south      | north → south, mirrored
            --cw x --mirror y --ccw x | north → south, mirrored
            """)
    void movesApplyFromLeftToRight(String moves, String turn) {
        assertThat(run("inspect ~/house.mts " + moves)).isZero();
        assertThat(out).contains("turn: " + turn + "\n");
        assertThat(files()).containsExactly("house.mts");
    }

    @Test
    void aLossIsRefusedWithTheCommandThatAcceptsIt() {
        assertThat(run("turn ~/house.mts --cw x --allow doors")).isEqualTo(3);
        assertThat(files()).containsExactly("house.mts");
        assertThat(out).isEmpty();
        assertThat(err).contains("beds (2 nearest)", "first at (5, 1, 4)");
        String next = err.lines().reduce((a, b) -> b).orElseThrow();
        assertThat(next).isEqualTo("  thisway turn ~/house.mts --cw x --allow doors --allow beds");
        assertThat(run(next.substring("  thisway ".length()))).isZero();
    }

    @Test
    void aLongReportFitsAScreenAndNamesStayText() throws IOException {
        Files.writeString(
                folder.resolve("mods.we"),
                IntStream.range(0, 300)
                        .mapToObj(i -> "{x=" + i + ",y=0,z=0,name=\"\\027[2Jmod" + i + ":thing\"}")
                        .collect(Collectors.joining(",", "5:return {", "}")));
        assertThat(run("turn ~/mods.we --cw y")).isEqualTo(3);
        assertThat(err.lines()).hasSizeLessThanOrEqualTo(24);
        assertThat(err).contains("nodes (300 unknown)", "\\u001b[2Jmod0:thing").doesNotContain("\033");
        assertThat(run("turn ~/mods.we --cw y --assume *=none")).isZero();
    }

    @Test
    void nothingIsOverwrittenWithoutForce() throws IOException {
        byte[] before = Files.readAllBytes(house);
        assertThat(run("turn ~/house.mts --cw y -o ~/house.mts")).isEqualTo(1);
        assertThat(err).contains("~/house.mts: already exists; --force");
        assertThat(house).hasBinaryContent(before);
        assertThat(run("turn ~/house.mts --cw y -o ~/house.mts --force")).isZero();
        assertThat(Files.readAllBytes(house)).isNotEqualTo(before);
    }

    @Test
    void aBatchGoesOnPastABadFileAndSkipsEarlierOutputs() throws IOException {
        Files.writeString(folder.resolve("a-cut.mts"), "MTSM");
        Files.writeString(folder.resolve("notes.txt"), "not a build");
        Files.writeString(folder.resolve("mod.we"), "0 0 0 my:thing 0 0");
        for (int again = 0; again < 2; again++) {
            assertThat(run("turn ~ --cw y --force")).isEqualTo(1);
            assertThat(err).contains("~/a-cut.mts: the file is cut short", "Wrote 1 of 3.");
            assertThat(files()).hasSize(5).contains("house-turned.mts");
        }
        assertThat(err).contains("Skipped 1 named as earlier results, such as ~/house-turned.mts.");
        assertThat(run("turn ~/house.mts ~/house-turned.mts ~/mod.we --cw y -o ~/out"))
                .isEqualTo(3);
        assertThat(folder.resolve("out").toFile().list()).containsExactly("house-turned.mts");
    }

    @Test
    void allTurnsWritesTheOtherThree() {
        assertThat(run("turn ~/house.mts --all-turns")).isZero();
        assertThat(run("turn ~/house.mts --ccw y")).isZero();
        assertThat(files()).contains("house-turned-90.mts", "house-turned-180.mts");
        assertThat(folder.resolve("house-turned-270.mts")).hasSameBinaryContentAs(folder.resolve("house-turned.mts"));
    }

    @Test
    void jsonHasTheWholeReport() throws IOException {
        assertThat(run("turn ~/house.mts --mirror y --json")).isEqualTo(3);
        Map<String, Object> result = JSON.std.mapFrom(out);
        assertThat(result).containsEntry("status", "refused").containsEntry("allow", List.of("beds", "doors"));
        assertThat(out)
                .contains(
                        "{\"verdict\":\"nearest\",\"cause\":\"doors\",\"name\":\"doors:hidden\",\"count\":1,\"first\":\"(3, 2, 1)\"}");
        assertThat(run("turn ~/house.mts ~/missing.mts --cw y --json")).isEqualTo(1);
        assertThat(JSON.std.listFrom(out)).hasSize(2);
        assertThat(run("inspect ~/house.mts --json")).isZero();
        assertThat(JSON.std.mapFrom(out)).containsEntry("size", List.of(9, 8, 7));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turn ~/house.mts                                | 2 | say how to turn it
            turn ~/house.mts --cw                           | 2 | --cw needs AXIS[:DEGREES]
            turn ~/house.mts --cw w                         | 2 | expected the axis x, y or z, got 'w'
            turn ~/house.mts --cw y:lots                    | 2 | expected an angle in degrees
            turn ~/house.mts --cw y:45                      | 2 | blocks turn by multiples of 90 degrees
            turn ~/house.mts --cw y --allow dors            | 2 | cannot allow 'dors'
            turn ~/house.mts --cw y --game quake            | 2 | --game
            turn ~/house.mts --all-turns -o ~/one.mts       | 2 | -o must name a folder
            turn ~/house.mts ~/b/house.mts --cw y -o ~/out  | 2 | would both be written to
            turn ~/house.mts --cw y -o ~/house.schem        | 2 | is not converted to .schem
            turn ~/house.mts --cw y -o ~/house.mts/a.mts    | 1 | is a file, and not a folder
            turn ~/nothing.mts --cw y                       | 1 | ~/nothing.mts: no such file
            turn ~/house.mts --cw y --nodes ~/house.mts     | 1 | ~/house.mts: not a node dump
            inspect ~                                       | 1 | expected a file, found a folder
            """)
    void mistakesGetAPlainMessageAndWriteNothing(String line, int code, String message) {
        assertThat(run(line)).isEqualTo(code);
        assertThat(err).startsWith("thisway: ").contains(message).doesNotContain("Exception");
        assertThat(files()).containsExactly("house.mts");
    }

    @Test
    void helpHasExamples() {
        assertThat(run("turn --help")).isZero();
        assertThat(out).contains("Examples:", "thisway turn house.mts --cw y");
    }
}
