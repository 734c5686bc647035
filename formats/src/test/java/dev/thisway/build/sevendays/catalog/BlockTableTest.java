package dev.thisway.build.sevendays.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockTableTest {
    private static BlockType type(String key) {
        return BlockTable.bundled().find(key).orElseThrow();
    }

    private static Map<String, BlockType> all() {
        return BlockTable.bundled()
                .text()
                .lines()
                .filter(line -> !line.startsWith("%"))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .collect(Collectors.toMap(key -> key, BlockTableTest::type));
    }

    @Test
    void isWrittenAsItIsRead() {
        assertThat(BlockTable.of(all()).text().equals(BlockTable.bundled().text()))
                .isTrue();
    }

    @Test
    void holdsEveryBlockOfTheGameWithItsSize() {
        for (Shared.Row row : Shared.table("sevendays/block-facts.csv")) {
            BlockType type = type((row.text("kind").equals("shape") ? ":" : "") + row.text("name"));
            String size = row.text("MultiBlockDim");
            // Those facts lack the bounds of oversized models.
            if (!size.isEmpty() || type.kind() != BlockKind.PROP) {
                assertThat(type.extent())
                        .as(row.text("name"))
                        .isEqualTo(BlockType.parseExtent(size.isEmpty() ? "1,1,1" : size));
            }
        }
    }

    /** Those planes were counted by another program. Where a shape has two, the table may have the other. */
    @Test
    void agreesWithAnEarlierCountOfPairs() throws IOException {
        List<String> lines = Files.readAllLines(
                Shared.files("sevendays", "planes-from-builders.tsv").get(0));
        List<String> others = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            Mirroring mirroring = type(":" + cells[0]).mirroring();
            assertThat(mirroring.evidence().source()).as(cells[0]).isEqualTo(Evidence.Source.PAIRS);
            if (!mirroring.plane().toString().equals(cells[1])) {
                others.add(cells[0] + " " + mirroring.plane());
            }
        }
        assertThat(others).isEmpty();
    }

    @Test
    void everyMirrorUndoesItselfAndKeepsItsBlocksExtent() {
        assertThat(all()).hasSizeGreaterThan(10_000).allSatisfy((key, type) -> {
            assertThat(type.mirror().apply(type.extent().size()))
                    .as(key)
                    .isEqualTo(type.extent().size());
            if (!type.twin().isEmpty()) {
                assertThat(type(type.twin()).twin()).isEqualTo(key);
                assertThat(type(type.twin()).mirroring()).as(key).isEqualTo(type.mirroring());
                assertThat(type(type.twin()).extent()).as(key).isEqualTo(type.extent());
            }
        });
    }

    @Test
    void whatRealPrefabsShowHasItsCount() {
        assertThat(all().values())
                .map(type -> type.mirroring().evidence())
                .filteredOn(found ->
                        found.source() == Evidence.Source.PAIRS || found.source() == Evidence.Source.NEIGHBOURS)
                .isNotEmpty()
                .allMatch(found -> found.count() > 0);
    }

    @ParameterizedTest
    @CsvSource({
        ":ramp, SHAPE, x, PAIRS, ''",
        ":wedge60Corner, SHAPE, xz, PAIRS, ''",
        ":rampCorner, SHAPE, -xz, PAIRS, ''",
        ":windowTrim, SHAPE, y, PAIRS, ''",
        ":catwalkV1WedgeRailing, SHAPE, -xz, PAIRS, ''",
        ":wedge60TipHalfLeft, SHAPE, z, PAIRS, :wedge60TipHalfRight",
        ":stairsFilledRailingMetalLeft2, SHAPE, x, PAIRS, :stairsFilledRailingMetalRight2",
        ":signLetter_e, DETAILED, x, PAIRS, ''",
        "sleeperSideLeft, PROP, x, PAIRS, sleeperSideRight",
        "sandbagCorner01Short, PROP, xz, STATED, ''",
        "lightSconce, PROP, z, PAIRS, ''",
        "cntNewsDispenseFreeOrange, PROP, z, NEIGHBOURS, ''",
        "cntBirdnestCorner, PROP, xz, NEIGHBOURS, ''",
        "metalSignNumbersOnlyRandomHelper, DETAILED, x, SWAPS, ''",
        ":signLetter_apostrophe, DETAILED, x, SERIES, ''",
        ":rampWindow01CenteredBroken, DETAILED, z, SWAPS, ''",
        "recessedLight_2x2Offset, PROP, x, FILE, ''",
        "jailDoorStaticCentered, PROP, z, PAIRS, ''",
        "palletBrownBoxesLoose, PROP, -xz, PAIRS, ''",
        "signGas01, PROP, x, SERIES, ''",
        ":rampSplitWedge60Left, SHAPE, x, WATER, :rampSplitWedge60Right",
        "cntModularClosetOpen, PROP, x, DEFAULT, ''",
        "pipeFireHazardWallBlack3m, PROP, z, LABEL, ''",
        "semiFlatbedBackTraderOnly, PROP, z, LABEL, ''",
        "storeShelving01, PROP, x, PAIRS, ''",
        "woodRamp, SHAPE, x, PAIRS, ''",
        "terrStone, TERRAIN, x, DEFAULT, ''"
    })
    void knows(String key, BlockKind kind, String plane, Evidence.Source source, String twin) {
        assertThat(type(key).kind()).isEqualTo(kind);
        assertThat(type(key).mirroring().plane()).hasToString(plane);
        assertThat(type(key).mirroring().evidence().source()).isEqualTo(source);
        assertThat(type(key).twin()).isEqualTo(twin);
    }

    @Test
    void holdsExtentsAndAllowedRotations() {
        assertThat(type(":churchCross01").extent().size()).isEqualTo(new Size(2, 3, 1));
        assertThat(type("cntSedan01Blue").extent().size()).isEqualTo(new Size(2, 2, 5));
        assertThat(type("treeLargeRandomHelper").extent().size()).isEqualTo(new Size(1, 1, 1));
        assertThat(type("carsRandomHelper").extent().size()).isEqualTo(new Size(2, 2, 6));
        assertThat(type(":ramp").allowed()).isEqualTo(AllowedRotations.NO_45);
        assertThat(Stream.of("", "%0", "noSuchBlock", "ramp").map(BlockTable.bundled()::find))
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
