package dev.thisway.build.luanti;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Has the real engine dump models and pictures that no rule covers. They are in {@code models/init.lua}. */
class ModelsTest {
    /** Where each param2 turns a node's own +z, by {@code facedir_to_dir}. The other sides follow clockwise. */
    private static final List<Direction> CLOCKWISE = List.of(POS_Z, POS_X, NEG_Z, NEG_X);

    private static final String SEAT = "-6 -8 -6 6 0 6,";

    /** Boxes, in sixteenths of a node. */
    private static final Map<String, String> MESHES = Map.of(
            "chair", SEAT + "-6 0 4 6 8 6, 6 -2 0 8 -1 1",
            "side_chair", SEAT + "4 0 -6 6 8 6",
            "side_chair_with_knob", SEAT + "4 0 -6 6 8 6, 0 -2 6 1 -1 8",
            "desk", "-8 6 -6 8 8 6, -8 -8 -6 -1 6 6, 7 -8 -6 8 6 6, -5 0 -8 -4 1 -6",
            "rubble", "-7 -8 -7 -2 -3 -1, 1 -8 -5 6 1 0, -4 -8 2 0 5 7",
            "step", "-8 -8 -8 8 0 8, -8 0 0 8 8 8",
            "corner", "-8 -8 -8 8 0 8, 0 0 -8 8 8 4",
            "bracket", "-2 -8 -2 2 0 2, -2 0 -2 2 4 6, 2 0 0 4 1 1",
            "board", "-7 -6 -1 8 6 1",
            "side_board", "-1 -6 -7 1 6 7");

    /** Nothing but its texture tells where the front of each is. */
    private static final Map<String, String> PAINTED = Map.of(
            "off_centre_box", "-6 -8 -4 8 4 4",
            "cranked_box", "-6 -8 -4 4 4 4, 4 0 -1 8 2 1",
            "shifted_cranked_box", "-6 -8 -4 4 4 6, 4 0 0 8 2 2",
            "corner_box", "0 -8 0 8 4 8");

    private static NodeDump dump;

    @BeforeAll
    static void dump(@TempDir Path folder) throws IOException, InterruptedException {
        Path mod = folder.resolve("models");
        Path meshes = Files.createDirectories(mod.resolve("models"));
        for (String file : List.of("init.lua", "mod.conf")) {
            Files.copy(Engine.SCRIPTS.resolve("models").resolve(file), mod.resolve(file));
        }
        for (Map<String, String> group : List.of(MESHES, PAINTED)) {
            for (Map.Entry<String, String> mesh : group.entrySet()) {
                Files.writeString(meshes.resolve(mesh.getKey() + ".obj"), objOf(mesh.getValue()));
            }
        }
        dump = NodeDump.read(
                Engine.run(folder.resolve("world"), "stop.lua", Engine.ROOT.resolve("luanti/thisway_dump"), mod));
    }

    /** The engine negates x as it loads such a file. */
    private static String objOf(String boxes) {
        StringBuilder obj = new StringBuilder();
        for (String box : boxes.split(",", -1)) {
            String[] sides = box.strip().split(" ", -1);
            for (int corner = 0; corner < 8; corner++) {
                obj.append('v');
                for (int axis = 0; axis < 3; axis++) {
                    int sixteenths = Integer.parseInt(sides[axis + 3 * (corner >> axis & 1)]);
                    obj.append(' ').append((axis == 0 ? -sixteenths : sixteenths) / 16.0);
                }
                obj.append('\n');
            }
        }
        return obj.toString();
    }

    private static TurnedBuild turn(String name, int param2, Moves moves) throws IOException {
        return LuantiBuild.of(new Size(1, 1, 1), cell -> new Node("models:" + name, param2), dump)
                .turn(moves);
    }

    private static String causesOf(TurnedBuild turned) {
        return turned.report().findings().stream()
                .map(found -> found.cause().id())
                .sorted()
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "chair, NEG_Z, props",
        "side_chair, NEG_X, artwork guesses",
        "off_centre_box, NEG_Z, guesses props",
        "oak_chair, NEG_X, ''",
        "side_chair_with_knob, NEG_X, guesses props",
        "board, NEG_Z, props",
        "side_board, NEG_X, artwork",
        "screen, NEG_Z, props",
        "tower, NEG_Z, guesses props",
        "radio, NEG_Z, artwork"
    })
    void aFrontFacesTheTurnedWay(String name, Direction front, String causesInAMirror) throws IOException {
        for (Orientation turn : SourceFactsTest.upright().toList()) {
            for (int param2 = 0; param2 < 4; param2++) {
                TurnedBuild turned = turn(name, param2, Fixtures.moves(turn));
                int image = Fixtures.result(turned).nodes().stateAt(0).param2();
                assertThat(image).isLessThan(4);
                assertThat(facing(front, image)).isEqualTo(turn.apply(facing(front, param2)));
                assertThat(causesOf(turned)).isEqualTo(turn.isMirror() ? causesInAMirror : "");
            }
        }
    }

    private static Direction facing(Direction own, int param2) {
        return CLOCKWISE.get((CLOCKWISE.indexOf(own) + param2) % 4);
    }

    @ParameterizedTest
    @CsvSource({
        "desk, 0, guesses props",
        "rubble, 0, guesses props",
        "cranked_box, 0, artwork guesses",
        "shifted_cranked_box, 0, guesses props",
        "corner_box, 0, artwork guesses",
        "unreadable, 0, guesses props",
        "clock, 0, shapes",
        "poster, 4, artwork",
        "step, 4, ''",
        "corner, 4, shapes",
        "bracket, 4, props",
        "corbel, 4, shapes",
        "marking, 0, artwork",
        "marble, 0, ''",
        "log, 4, ''",
        "turf, 0, ''",
        "ledge, 1, ''"
    })
    void aMirrorSaysWhatItCannotTell(String name, int param2, String causes) throws IOException {
        assertThat(causesOf(turn(name, param2, Moves.mirror(Axis.X)))).isEqualTo(causes);
    }

    @Test
    void aModelWithoutAHeadingIsNotLeftFacingAnotherWay() throws IOException {
        assertThat(causesOf(turn("fixed_chair", 0, Moves.cw(Axis.Y)))).isEqualTo("shapes");
        assertThat(causesOf(turn("fixed_chair", 0, Moves.mirror(Axis.Z)))).isEqualTo("shapes");
    }

    @Test
    void aBuildingShapeThatCannotSpinOnItsFloorIsRefused() throws IOException {
        assertThat(causesOf(turn("step", 1, Moves.cw(Axis.Y)))).isEqualTo("shapes");
        assertThat(causesOf(turn("step", 4, Moves.cw(Axis.Y)))).isEmpty();
        assertThat(causesOf(turn("bracket", 1, Moves.cw(Axis.Y)))).isEqualTo("spin");
    }

    @Test
    void aLeftFormBecomesTheRightOne() throws IOException {
        TurnedBuild turned = turn("turnleft", 1, Moves.mirror(Axis.X));
        assertThat(Fixtures.result(turned).nodes().stateAt(0)).isEqualTo(new Node("models:turnright", 3));
    }
}
