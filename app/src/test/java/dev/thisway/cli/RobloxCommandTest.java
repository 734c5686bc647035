package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.roblox.RobloxBuild;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    @TempDir
    Path folder;

    private Run turn(Path input, String options) {
        return Run.of("turn " + options, input.toString(), "-o", result().toString());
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
            turn(EXAMPLES.resolve(name), options + " --force").answer();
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
                "hut.rbxm  | --cw y --only Hut.Walls.Sign | --only Hut",
                "hut.rbxm  | --mirror x --animations | no KeyframeSequence",
                "hut.rbxm  | --mirror x --assume a=w | expected x, y or z",
                "house.mts | --cw y --only Roof     | --only is for Roblox",
                "shed.xml  | --cw y --only Roof     | --only is for Roblox",
                "cottage.schem | --cw y --pivot min | --pivot is for Roblox",
                "house.mts | --cw y --move 1,0,0    | no position to shift"
            })
    void wrongUsageWritesNothing(String file, String options, String message) {
        turn(EXAMPLES.resolve(file), options).assertFails(Failure.WRONG_USAGE, message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aMeshIsRefusedUntilItIsAllowed() throws IOException {
        Path mesh = Files.writeString(
                folder.resolve("mesh"), Files.readString(HUT).replace("\"WedgePart\"", "\"MeshPart\""));
        Run refused = turn(mesh, "--mirror x --allow terrain,limits");
        refused.assertFails(Failure.REFUSED, "first at Hut.Roof");
        assertThat(refused.err()).contains("--allow meshes");
        assertThat(result()).doesNotExist();
        assertThat(turn(mesh, "--mirror x --allow meshes").exit()).isZero();
        assertThat(turn(mesh, "--mirror x --assume Roof=x --force").exit()).isZero();
    }

    @Test
    void aCopyWithAllTurnsIsOneFile() throws IOException {
        turn(HUT, "--copy --all-turns --pivot 30,0,30").answer();
        assertThat(RobloxBuild.open(result()).parts()).hasSize(16);
    }

    @Test
    void aCutFileIsBadInput() throws IOException {
        Path cut = Files.write(
                folder.resolve("cut.rbxm"), Arrays.copyOf(Files.readAllBytes(EXAMPLES.resolve("hut.rbxm")), 500));
        Run run = turn(cut, "--cw y");
        run.assertFails(Failure.BAD_INPUT, "cut short");
        assertThat(run.err()).contains("cut.rbxm: ").hasLineCount(1);
        assertThat(result()).doesNotExist();
    }

    @Test
    void inspectShowsCountsAndBounds() {
        assertThat(Run.with("inspect", HUT, "--json").answer())
                .contains("\"instances\":10", "\"parts\":4", "\"min\":[-7,0,-4.5]", "\"max\":[5,9,4]");
    }
}
