package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.roblox.RobloxBuild;
import dev.thisway.space.Vec3;
import dev.thisway.testing.DocExamples;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command on the example hut, whose buttress is a corner wedge at -6, 2, 2. */
class RobloxCommandTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");
    private static final Path HUT = EXAMPLES.resolve("hut.rbxmx");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int turn(Path input, String options) {
        List<String> args = new ArrayList<>(List.of("turn", input.toString(), "-o", result().toString()));
        args.addAll(List.of(options.split(" ", -1)));
        return run(args.toArray(new String[0]));
    }

    private int run(String... args) {
        return Main.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    private Path result() {
        return folder.resolve("result");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--mirror x                                 |  6   |  2 |  2",
                "--move -1,-2.5,-3e1                        | -7   | -0.5 | -28",
                "--move=-1,0,0 --cw y --move -1,0,0         | -3   |  2 | -7",
                "--cw y:180 --pivot -10,0,-1                | -14  |  2 | -4",
                "--mirror y --pivot max                     | -6   | 16 |  2",
                "--mirror x --pivot centre                  |  4   |  2 |  2",
                "--ccw 45 --ccw 45 --pivot origin           |  2   |  2 |  6",
                "--mirror x --only Hut.Buttress --move 0,1,0 | -6  |  3 |  2",
                "--mirror x --only Hut.Roof                 | -6   |  2 |  2"
            })
    void movesPivotsAndScopes(String options, double x, double y, double z) throws IOException {
        for (String name : List.of("hut.rbxm", "hut.rbxmx")) {
            assertThat(turn(EXAMPLES.resolve(name), options + " --force"))
                    .as("%s", err)
                    .isZero();
            assertThat(RobloxBuild.open(result()).parts().get(3).cframe().position())
                    .isEqualTo(new Vec3(x, y, z));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hut.rbxm  | --move 1,2             | expected X,Y,Z",
                "hut.rbxm  | --move 1,2,NaN         | expected X,Y,Z",
                "hut.rbxm  | --cw y --pivot middle  | origin, center, min, max or X,Y,Z",
                "hut.rbxm  | --cw y --only Hut.Rof  | Hut has Walls, Door, Roof, Buttress",
                "hut.rbxm  | --cw y --only Hut.Walls.Sign | --only 'Hut'",
                "house.mts | --cw y --only Roof     | --only is for Roblox",
                "shed.xml  | --cw y --only Roof     | --only is for Roblox",
                "cottage.schem | --cw y --pivot min | --pivot is for Roblox",
                "house.mts | --cw y --move 1,0,0    | no position to shift"
            })
    void wrongUsageWritesNothing(String file, String options, String message) {
        assertThat(turn(EXAMPLES.resolve(file), options)).isEqualTo(Failure.WRONG_USAGE);
        assertThat(err.toString()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aMeshIsRefusedUntilItIsAllowed() throws IOException {
        Path mesh = Files.writeString(
                folder.resolve("mesh"), Files.readString(HUT).replace("\"WedgePart\"", "\"MeshPart\""));
        assertThat(turn(mesh, "--mirror x --allow terrain,limits")).isEqualTo(Failure.REFUSED);
        assertThat(err.toString()).contains("first at Hut.Roof", "--allow meshes");
        assertThat(result()).doesNotExist();
        assertThat(turn(mesh, "--mirror x --allow meshes")).isZero();
    }

    @Test
    void aCutFileIsBadInput() throws IOException {
        Path cut = Files.write(
                folder.resolve("cut.rbxm"), Arrays.copyOf(Files.readAllBytes(EXAMPLES.resolve("hut.rbxm")), 500));
        assertThat(turn(cut, "--cw y")).isEqualTo(Failure.BAD_INPUT);
        assertThat(err.toString()).contains("cut.rbxm: ", "cut short").hasLineCount(1);
        assertThat(result()).doesNotExist();
    }

    @Test
    void inspectShowsCountsAndBounds() {
        assertThat(run("inspect", HUT.toString(), "--json")).isZero();
        assertThat(out.toString())
                .contains("\"instances\":10", "\"parts\":4", "\"min\":[-7,0,-4.5]", "\"max\":[5,9,4]");
    }

    @Test
    void theManualsExamplesRun() throws Exception {
        String given = "java.nio.file.Path hut = java.nio.file.Path.of(\"%s\"), out = java.nio.file.Path.of(\"%s\");";
        DocExamples.run("docs/roblox.md", folder, given.formatted(HUT, result()).replace('\\', '/'));
        assertThat(result()).exists();
    }
}
