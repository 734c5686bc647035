package dev.thisway.build.luanti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeDumpTest {
    static final String DUMP = """
            {"dump":3}
            {"name":"my:corner","paramtype2":"colorfacedir","drawtype":"nodebox","node_box":{"type":"fixed","fixed":[[0,"-0.5",0,"0.5",0,0.5]]}}
            {"name":"my:post","paramtype2":"facedir","drawtype":"nodebox","node_box":{"type":"fixed","fixed":[[-0.5,-0.5,-0.5,0.5,-0.25,0.5],[-0.5,-0.25,0.25,0.5,0,0.5],[-0.5,0,0.25,-0.25,0.5,0.5]]}}
            {"name":"my:wedge","paramtype2":"facedir","drawtype":"mesh","mesh":"w.obj"}
            {"name":"my:statue","paramtype2":"facedir","drawtype":"mesh","mesh":"s.b3d"}
            {"name":"my:desk","paramtype2":"facedir","drawtype":"mesh","selection_box":{"type":"fixed","fixed":[[-0.5,-0.5,-0.5,1.5,0.5,0.5]]}}
            {"name":"default:furnace","paramtype2":"none"}
            {"name":"my:lamp","paramtype2":"light"}
            {"name":"my:future","paramtype2":"facedir","drawtype":"hologram","mesh":"w.obj"}
            {"name":"my:valve","paramtype2":"4dir","ports":[[{"kind":"in","to":[[1,0,0]]}],[{"kind":"in","to":[[0,0,-1]]}],[{"kind":"in","to":[[-1,0,0]]}],[{"kind":"in","to":[[0,0,1]]}]]}
            {"name":"my:sorter","paramtype2":"none","ports":[[{"kind":"out/red","to":[[1,0,0]]}]]}
            {"name":"my:belt","paramtype2":"facedir","code":["my"]}
            {"name":"my:leaves","code":["default"]}
            {"name":"xdecor:workbench","code":["xdecor"]}
            {"alias":"old:corner","node":"my:corner"}
            {"mesh":"w.obj","vertices":[0,0.5,0, 0.5,0,0, 0,0,-0.5]}
            """;

    @TempDir
    Path world;

    @ParameterizedTest
    @CsvSource({
        "my:corner, 32, 35, ''",
        "old:corner, 0, 3, ''",
        "my:wedge, 0, 1, ''",
        "my:statue, 1, 3, props guesses",
        "my:desk, 0, 2, shapes",
        "my:post, 0, 0, shapes",
        "my:lamp, 1, 1, ''",
        "my:future, 1, 1, nodes",
        "my:valve, 0, 2, ''",
        "my:valve, 1, 1, ''",
        "my:sorter, 0, 0, circuits",
        "my:belt, 1, 3, guesses",
        "my:leaves, 0, 0, ''",
        "xdecor:workbench, 0, 0, ''",
        "my:stair_oak, 1, 1, nodes",
        "default:furnace, 1, 1, ''",
        "default:chest, 1, 3, ''"
    })
    void aWorldsNodesAreMirroredByTheirOwnShapes(String name, int param2, int mirrored, String cause)
            throws IOException {
        Files.writeString(world.resolve("thisway_nodes.jsonl"), DUMP);
        TurnedBuild turned = LuantiBuild.of(new Size(1, 1, 1), cell -> new Node(name, param2), NodeDump.read(world))
                .turn(Moves.mirror(Axis.X));
        assertThat(Fixtures.result(turned).nodes().stateAt(0)).isEqualTo(new Node(name, mirrored));
        assertThat(turned.report().findings().stream().map(f -> f.cause().id()).collect(Collectors.joining(" ")))
                .isEqualTo(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "mesecons_gates:diode_off, mesecons_gates:diode_off, 2, ''",
        "mesecons_gates:diode_off, my:gate, 0, guesses",
        "air, my:gate, 0, guesses",
        "default:stone, my:gate, 0, ''"
    })
    void anOldDumpOfAWorldCannotTellThatANodeIsNoMachine(String other, String name, int mirrored, String cause)
            throws IOException {
        Files.writeString(world.resolve("thisway_nodes.jsonl"), """
                {"name":"my:gate","paramtype2":"facedir"} {"name":"%s","paramtype2":"facedir"}
                """.formatted(other));
        TurnedBuild turned = LuantiBuild.of(new Size(1, 1, 1), cell -> new Node(name, 0), NodeDump.read(world))
                .turn(Moves.mirror(Axis.X));
        assertThat(Fixtures.result(turned).nodes().stateAt(0)).isEqualTo(new Node(name, mirrored));
        assertThat(turned.report().findings())
                .map(finding -> finding.cause().id())
                .isEqualTo(cause.isEmpty() ? List.of() : List.of(cause));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                  | the node dump is empty
            {"name":"a:b"} {"name":             | in row 2, expected a whole JSON object
            [1]                                 | in row 1, expected a JSON object
            {"title":"x"}                       | in row 1, expected a node with a name
            """)
    void whatIsNoDumpIsRefused(String text, String message) throws IOException {
        Path file = Files.writeString(world.resolve("dump.jsonl"), text);
        assertThatThrownBy(() -> NodeDump.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
