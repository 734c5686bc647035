package dev.thisway.build.sevendays.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.Bundled;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.testing.Shared;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockTableTest {
    private static final String TEXT = new String(Bundled.read(BlockTable.class, BlockTable.FILE), UTF_8);

    private static BlockType type(String key) {
        return BlockTable.find(key).orElseThrow();
    }

    @Test
    void isWhatItsSourcesGive() {
        String fresh = BlockTable.format(new TableCompiler().compile());
        assertThat(fresh.equals(TEXT)).as("run tables/renew").isTrue();
    }

    @Test
    void familiesAgreeWithTheEstimatesThatTheyCover() {
        TableCompiler compiler = new TableCompiler();
        List<String> covered = Shared.table("sevendays/symmetry-estimates.csv").stream()
                .map(row -> row.text("shape"))
                .filter(name -> compiler.estimateOf(name).isPresent()
                        && compiler.familyOf(name).isPresent())
                .filter(name -> !name.startsWith("plateSidewalkBroke"))
                .toList();
        assertThat(covered)
                .hasSizeGreaterThan(40)
                .allSatisfy(name -> assertThat(compiler.estimateOf(name))
                        .as(name)
                        .contains(compiler.familyOf(name).orElseThrow().plane()));
    }

    @Test
    void everyMirrorUndoesItselfAndKeepsItsBlocksExtent() {
        List<String> keys = TEXT.lines()
                .filter(line -> !line.startsWith("%"))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList();
        assertThat(keys).hasSizeGreaterThan(8500);
        for (String key : keys) {
            BlockType type = type(key);
            assertThat(type.mirror().apply(type.extent().size()))
                    .as(key)
                    .isEqualTo(type.extent().size());
            if (!type.sibling().isEmpty()) {
                assertThat(type(type.sibling())).as(key).isEqualTo(type.withSibling(key));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        ":ramp, SHAPE, x, ''",
        ":wedge60Corner, SHAPE, xz, ''",
        ":rampCorner, SHAPE, -xz, ''",
        ":windowTrim, SHAPE, y, ''",
        ":wedge60TipHalfLeft, SHAPE, z, :wedge60TipHalfRight",
        ":stairsFilledRailingMetalLeft2, SHAPE, x, :stairsFilledRailingMetalRight2",
        ":signLetter_e, DETAILED, x, ''",
        ":poleSupport, SHAPE, ?, :poleSupport2",
        "sleeperSideLeft, PROP, x, sleeperSideRight",
        "sandbagCorner01Short, PROP, xz, ''",
        "woodRamp, SHAPE, x, ''",
        "terrStone, TERRAIN, ?, ''",
        "forestFlower, PLANT, ?, ''"
    })
    void knows(String key, BlockKind kind, String plane, String sibling) {
        assertThat(type(key).kind()).isEqualTo(kind);
        assertThat(type(key).plane()).isEqualTo(MirrorPlane.parse(plane));
        assertThat(type(key).sibling()).isEqualTo(sibling);
    }

    @Test
    void holdsExtentsAndAllowedRotations() {
        assertThat(type(":churchCross01").extent().size()).isEqualTo(new Size(2, 3, 1));
        assertThat(type(":ramp").allowed()).isEqualTo(AllowedRotations.NO_45);
        assertThat(Stream.of("", "%0", "noSuchBlock", "ramp").map(BlockTable::find))
                .allMatch(found -> found.isEmpty());
    }

    @Test
    void thePlanesAreAllNineReflections() {
        assertThat(Stream.of(MirrorPlane.values()).map(MirrorPlane::mirror))
                .doesNotHaveDuplicates()
                .hasSize(9)
                .allMatch(mirror -> mirror.isMirror() && mirror.then(mirror).equals(Orientation.IDENTITY));
    }
}
