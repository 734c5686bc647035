package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.Fixtures.open;
import static dev.thisway.build.luanti.Fixtures.schematic;
import static dev.thisway.cube.Axis.X;
import static dev.thisway.cube.Axis.Y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.LossException;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MtsTest {
    private static final int[] ONE = {1, 1, 1};
    private static final int[] ALWAYS = {127};
    private static final List<String> STONE = List.of("default:stone");

    @TempDir
    Path folder;

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("in.mts"), bytes);
    }

    private byte[] written(TurnedBuild turned) throws IOException {
        return Files.readAllBytes(
                turned.overwrite(folder.resolve("out.mts")).files().get(0));
    }

    private static byte[] column(int... layers) throws IOException {
        return schematic(4, new int[] {1, 3, 1}, layers, STONE, new int[][] {{0, 127, 0}, {0, 127, 0}, {0, 127, 0}});
    }

    @Test
    void namesChancesAndForceBitsMoveWithTheirCells() throws IOException {
        int[] size = {2, 1, 2};
        int[][] cells = {{0, 255, 0}, {1, 64, 9}, {2, 0, 7}, {1, 127, 0}};
        Path in = file(schematic(4, size, ALWAYS, List.of("stairs:stair_wood", "default:stone", "air"), cells));
        int[][] turned = {{1, 64, 9}, {1, 127, 0}, {0, 255, 1}, {2, 0, 7}};
        assertThat(written(open(in).turn(Moves.cw(Y))))
                .isEqualTo(schematic(4, size, ALWAYS, List.of("stairs:stair_wood", "default:stone", "air"), turned));
    }

    @Test
    void everyVersionIsWrittenAsTheEngineReadsIt() throws IOException {
        for (Shared.Row row : Shared.table("luanti/golden/5.10.0/mts_versions.csv")) {
            List<String> name = List.of(row.text("name"));
            int[] cell = {0, row.integer("param1_byte"), 0};
            Path in = file(schematic(row.integer("version"), ONE, new int[] {255}, name, cell));
            int param1 =
                    row.integer("read_prob") / 2 + (row.text("read_force_place").equals("true") ? 128 : 0);
            int[] layer = {row.integer("version") == 4 ? 255 : 127};
            assertThat(written(open(in).turn(Moves.NONE)))
                    .as("%s", row)
                    .isEqualTo(schematic(4, ONE, layer, name, new int[] {0, param1, 0}));
        }
    }

    @Test
    void optionalLayersStayWithTheirLayerOrAreALoss() throws IOException {
        LuantiBuild build = open(file(column(127, 127, 50)));
        assertThat(written(build.turn(Moves.cw(Y)))).isEqualTo(column(127, 127, 50));
        assertThat(written(build.turn(Moves.mirror(Y)))).isEqualTo(column(50, 127, 127));
        TurnedBuild tipped = build.turn(Moves.cw(X));
        assertThatThrownBy(() -> tipped.write(folder.resolve("refused.mts")))
                .isInstanceOfSatisfying(
                        LossException.class, e -> assertThat(e.causes()).containsExactly("layers"));
        assertThat(folder.resolve("refused.mts")).doesNotExist();
        assertThat(written(tipped.allow("layers"))[12]).isEqualTo((byte) 127);
        assertThat(open(file(column(127, 128, 255))).turn(Moves.cw(X)).report().isExact())
                .isTrue();
    }

    @Test
    void aBuildOfManyChunksComesBackWhole() throws IOException {
        LuantiBuild big = LuantiBuild.of(new Size(90, 70, 60), c -> new Node("a:n" + c.x() * c.y() % 300, c.z()));
        Path out = big.turn(Moves.NONE).write(folder.resolve("big.mts")).files().get(0);
        assertThat(Fixtures.nodesOf(open(out)).equals(Fixtures.nodesOf(big))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, MtsFormat.CHUNK - 1, MtsFormat.CHUNK, 2 * MtsFormat.CHUNK - 1})
    void chancesMoveWhereverTheyChange(int lastLikely) throws IOException {
        int[] size = {2 * MtsFormat.CHUNK + 1, 1, 1};
        int[][] cells = new int[size[0]][];
        int[][] mirrored = new int[size[0]][];
        for (int x = 0; x < size[0]; x++) {
            cells[x] = new int[] {0, x <= lastLikely ? 127 : 20, 0};
            mirrored[size[0] - 1 - x] = cells[x];
        }
        assertThat(written(open(file(schematic(4, size, ALWAYS, STONE, cells))).turn(Moves.mirror(X))))
                .isEqualTo(schematic(4, size, ALWAYS, STONE, mirrored));
    }

    private void assertBad(byte[] bytes, String problem) throws IOException {
        Path in = file(bytes);
        assertThatThrownBy(() -> open(in))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(in + ": ")
                .hasMessageContaining(problem);
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        byte[] whole = column(127, 127, 127);
        for (int length = 0; length < whole.length; length++) {
            assertBad(Arrays.copyOf(whole, length), length == 0 ? "empty" : length < 4 ? "expected" : "cut short");
        }
    }

    @Test
    void damageIsNamed() throws IOException {
        int[] cell = {0, 127, 0};
        assertBad(schematic(5, ONE, ALWAYS, STONE, cell), "version 1 to 4, found 5");
        assertBad(schematic(4, new int[] {-1, 1, 1}, ALWAYS, STONE, cell), "found -1 x 1 x 1");
        assertBad(schematic(2, new int[] {30000, 30000, 30000}, ALWAYS, STONE, cell), "past the limit");
        assertBad(schematic(2, new int[] {800, 800, 800}, ALWAYS, STONE, cell), "does not fill its size");
        assertBad(schematic(4, ONE, ALWAYS, STONE, cell, cell), "more node data");
        assertBad(schematic(4, ONE, ALWAYS, STONE, new int[] {1, 127, 0}), "(0, 0, 0) has name index 1");
        byte[] wrongSum = schematic(4, ONE, ALWAYS, STONE, cell);
        wrongSum[wrongSum.length - 1] ^= 1;
        assertBad(wrongSum, "damaged");
    }

    @Test
    void theExampleHouseIsWhatItsMakerMakes() throws IOException {
        Path example = Path.of(System.getProperty("thisway.root"), "examples", "house.mts");
        assertThat(Fixtures.nodesOf(open(example))).isEqualTo(Fixtures.nodesOf(ExampleHouse.build()));
    }
}
