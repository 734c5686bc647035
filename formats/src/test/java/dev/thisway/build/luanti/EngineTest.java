package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.Engine.MODS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.thisway.build.Finding;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Has the real engine place a build in all 48 orientations, from a schematic and from a WorldEdit file. It compares what
 * the map then holds with what was meant, and by casting rays it compares each node's shape with the original's image.
 */
class EngineTest {
    private static final Path WORLDEDIT =
            Path.of(System.getProperty("thisway.worldedit", MODS + "/worldedit/worldedit"));

    private static final List<String> SHAPES = List.of(
            "stairs:stair_inner_brick",
            "stairs:stair_outer_brick",
            "moreblocks:stair_wood_half",
            "moreblocks:micro_wood",
            "moreblocks:slab_wood_three_sides",
            "doors:trapdoor_open",
            "probe:corner");

    @TempDir
    Path folder;

    private Path run(String world, String script) throws IOException, InterruptedException {
        return Engine.run(
                folder.resolve(world),
                script,
                Engine.SCRIPTS.resolve("probe"),
                Engine.ROOT.resolve("luanti/thisway_dump"),
                MODS.resolve("moreblocks"),
                WORLDEDIT);
    }

    /** The example house, and behind it each shape in all 24 facedirs. */
    private static LuantiBuild build(NodeDump dump) {
        Map<Cell, Node> house = Fixtures.nodesOf(ExampleHouse.build());
        return LuantiBuild.of(
                new Size(9, 8, 10),
                cell -> cell.z() >= 7 && cell.x() < SHAPES.size()
                        ? new Node(SHAPES.get(cell.x()), 8 * (cell.z() - 7) + cell.y())
                        : house.getOrDefault(cell, new Node("air", 0)),
                dump);
    }

    @Test
    void theEngineHoldsTheTurnedBuild() throws IOException, InterruptedException {
        NodeDump dump = NodeDump.read(run("dump", "stop.lua"));
        Path world = Files.createDirectories(folder.resolve("place"));
        LuantiBuild schematic = build(dump);
        Path listed = schematic
                .turn(Moves.NONE)
                .write(folder.resolve("original.we"))
                .files()
                .get(0);
        String withMetadata = Files.readString(listed)
                .replace(
                        "\"doors:door_wood_a\"",
                        "\"doors:door_wood_a\",meta={fields={state=\"0\",text=\"\\\"\\n}, {\\200\"}}");
        LuantiBuild worldEdit = Fixtures.open(Files.writeString(listed, withMetadata), dump);

        List<Object> cases = new ArrayList<>();
        for (Orientation turn : Orientation.all()) {
            cases.add(describe(schematic, turn, world.resolve(turn.index() + ".mts")));
            cases.add(describe(worldEdit, turn, world.resolve(turn.index() + ".we")));
        }
        Files.writeString(world.resolve("cases.json"), JSON.std.asString(cases));

        List<String> lines = Files.readAllLines(run("place", "compare.lua").resolve("result.txt"));
        assertThat(lines.subList(1, lines.size())).isEmpty();
        assertThat(Integer.parseInt(lines.get(0))).as("shapes compared").isGreaterThan(96 * 300);
    }

    private static Map<String, Object> describe(LuantiBuild build, Orientation turn, Path file) throws IOException {
        TurnedBuild turned = build.turn(Fixtures.moves(turn));
        assertThat(turned.report().losses()).allMatch(loss -> loss.cause().id().matches("doors|beds"));
        turned.allow("doors,beds").write(file);
        List<Object> nodes = new ArrayList<>();
        Fixtures.nodesOf(Fixtures.result(turned))
                .forEach((cell, node) -> nodes.add(List.of(cell.x(), cell.y(), cell.z(), node.name(), node.param2())));
        return Map.of(
                "file",
                String.valueOf(file.getFileName()),
                "matrix",
                Engine.matrixOf(turn),
                "nodes",
                nodes,
                "door_state",
                turn.isMirror() ? "2" : "0",
                "placed",
                turned.report().findings().stream()
                        .filter(f -> f.cause().id().equals("spin"))
                        .map(Finding::subject)
                        .toList());
    }
}
