package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Assumption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AnchorsTest extends PrefabTestBase {
    /** Two cells wide. Unturned, it covers its anchor and the cell to the west. */
    private static final String DESK = "cntDeskWoodFull";

    @Test
    void allThatBelongsToTheBlockFollowsItsAnchor() throws IOException {
        RawPrefab in = new RawPrefab(19, 5, 1, 1).put(1, 0, 0, DESK, 0);
        in.damage[1] = 77;
        in.density[1] = 5;
        in.paint.put(1, "0900000000000000");
        in.water.put(1, "0100");
        in.tileEntities.add(new RawPrefab.Entry(25, new Cell(1, 0, 0), "01"));
        in.triggers.add(new RawPrefab.Entry(0, new Cell(1, 0, 0), "02"));
        String offsets = "<prefab><property class='IndexedBlockOffsets'><property class='a'>"
                + "<property name='0' value='%d, 0, 0'/></property></property></prefab>";
        Files.writeString(file("in.xml"), offsets.formatted(1));

        RawPrefab out = written(turn(in, MIRROR));

        assertThat(out.blocks()).containsExactly(DESK + " 0 (4, 0, 0)");
        assertThat(out.damage).containsExactly(0, 0, 0, 0, 77);
        assertThat(out.paint).isEqualTo(Map.of(4, "0900000000000000"));
        assertThat(out.tileEntities.get(0).cell()).isEqualTo(new Cell(4, 0, 0));
        assertThat(out.triggers.get(0).cell()).isEqualTo(new Cell(4, 0, 0));
        assertThat(file("out.xml")).hasContent(offsets.formatted(4));
        assertThat(out.density).containsExactly(127, 127, 127, 5, 127);
        assertThat(out.water).containsOnlyKeys(3);
    }

    /** A forge is two cells wide now, and took one up to Alpha 20. */
    @Test
    void aBlockWhoseWidthHasChangedIsAGuessInAnOldPrefab() throws IOException {
        assertThat(written(turn(new RawPrefab(17, 5, 2, 1).put(1, 0, 0, "forge", 0), MIRROR))
                        .blocks())
                .containsExactly("forge 0 (4, 0, 0)");
        RawPrefab old = new RawPrefab(16, 5, 2, 1).put(1, 0, 0, "forge", 0);
        assertThat(findings(turn(old, MIRROR))).contains("guesses forge 1");
        assertThat(findings(turn(old, CW))).isEmpty();
        assertThat(written(turn(old, MIRROR, new Assumption("forge", "prop:1x1x1")))
                        .blocks())
                .containsExactly("forge 0 (3, 0, 0)");
    }

    /** Both were two cells wide in Alpha 18. */
    @Test
    void aWidthThatChangedEarlierIsKnownInAlpha20() throws IOException {
        for (String name : List.of("decoCarTireStack", "chandelierLight")) {
            assertThat(findings(turn(new RawPrefab(13, 5, 3, 3).put(2, 0, 1, name, 0), MIRROR)))
                    .contains("guesses " + name + " 1");
            assertThat(findings(turn(new RawPrefab(16, 5, 3, 3).put(2, 0, 1, name, 0), MIRROR)))
                    .containsExactly("props " + name + " 1");
        }
    }

    /** It became a forge of one cell or a workbench of two. */
    @Test
    void aPlaceholderForBlocksOfSeveralWidthsIsAGuess() throws IOException {
        RawPrefab old = new RawPrefab(13, 5, 2, 1).put(2, 0, 0, "cntWorkstationsRandomLootHelper", 0);
        assertThat(findings(turn(old, MIRROR))).contains("guesses cntWorkstationsRandomLootHelper 1");
    }

    @Test
    void theShiftRunsAlongTheBlocksOwnWidth() throws IOException {
        RawPrefab in = new RawPrefab(19, 1, 1, 2).put(0, 0, 0, DESK, 1);
        assertThat(written(turn(in, MIRROR)).blocks()).containsExactly(DESK + " 3 (0, 0, 1)");
        assertThat(written(turn(in, Moves.mirror(Axis.Z))).blocks()).containsExactly(DESK + " 1 (0, 0, 0)");
    }

    /** The game gives a car one cell, and bounds that cover that cell and the one to its west. */
    @Test
    void anOversizedModelOfEvenWidthShiftsToo() throws IOException {
        RawPrefab in =
                new RawPrefab(19, 9, 1, 5).put(1, 0, 2, "cntSedan01Blue", 0).put(5, 0, 2, "cntSedan3Wide01Blue", 0);
        assertThat(written(turn(in, MIRROR)).blocks())
                .containsExactlyInAnyOrder("cntSedan01Blue 0 (8, 0, 2)", "cntSedan3Wide01Blue 0 (3, 0, 2)");
    }

    @Test
    void anEvenDepthNeedsNoShift() throws IOException {
        RawPrefab in = new RawPrefab(19, 3, 1, 2).put(0, 0, 1, "cntBathTubEmpty", 0);
        assertThat(written(turn(in, MIRROR)).blocks()).containsExactly("cntBathTubEmpty 0 (2, 0, 1)");
    }

    @Test
    void anAnchorMayTakeTheCellThatAnotherLeaves() throws IOException {
        RawPrefab in = new RawPrefab(19, 3, 1, 1).put(1, 0, 0, DESK, 0).put(2, 0, 0, "cntDeskWoodEmpty", 0);
        assertThat(written(turn(in, MIRROR)).blocks())
                .containsExactly("cntDeskWoodEmpty 0 (1, 0, 0)", DESK + " 0 (2, 0, 0)");
    }

    @Test
    void anAnchorThatWouldLeaveTheBoxStaysAndBlocksThoseBehindIt() throws IOException {
        RawPrefab in = new RawPrefab(19, 3, 1, 1)
                .put(0, 0, 0, DESK, 0)
                .put(1, 0, 0, DESK, 0)
                .put(2, 0, 0, DESK, 0);
        TurnedBuild turned = turn(in, MIRROR);
        assertThat(findings(turned)).contains("anchors " + DESK + " 3");
        assertThat(written(turned.allow("anchors")).blocks()).isEqualTo(in.blocks());
    }

    @Test
    void anAnchorNeverOverwritesABlock() throws IOException {
        RawPrefab in =
                new RawPrefab(19, 2, 1, 1).put(0, 0, 0, "woodShapes:cube", 0).put(1, 0, 0, DESK, 0);
        TurnedBuild turned = turn(in, MIRROR);
        assertThat(findings(turned)).contains("anchors " + DESK + " 1");
        assertThat(written(turned.allow("anchors")).blocks())
                .containsExactly(DESK + " 0 (0, 0, 0)", "woodShapes:cube 0 (1, 0, 0)");
    }

    @Test
    void ofTwoAnchorsThatWantOneCellTheSecondStays() throws IOException {
        RawPrefab in = new RawPrefab(19, 3, 1, 1).put(0, 0, 0, DESK, 2).put(2, 0, 0, DESK, 0);
        TurnedBuild turned = turn(in, MIRROR);
        assertThat(findings(turned)).contains("anchors " + DESK + " 1");
        assertThat(written(turned.allow("anchors")).blocks())
                .containsExactly(DESK + " 0 (0, 0, 0)", DESK + " 2 (1, 0, 0)");
    }

    @Test
    void aDiagonalBlockOfEvenWidthTakesTheNearestCell() throws IOException {
        RawPrefab in = new RawPrefab(19, 2, 1, 2).put(1, 0, 0, "cntHardenedChestSecureT5", 24);
        TurnedBuild turned = turn(in, MIRROR);
        assertThat(findings(turned))
                .containsExactly("offsets cntHardenedChestSecureT5 1", "props cntHardenedChestSecureT5 1");
        assertThat(written(turned).blocks()).containsExactly("cntHardenedChestSecureT5 27 (1, 0, 1)");
    }

    @Test
    void aBlockThatStaysUprightMustStillFit() throws IOException {
        RawPrefab in = new RawPrefab(19, 1, 1, 2).put(0, 0, 1, "fluorescentLight", 0);
        assertThat(findings(turn(in, TIP))).containsExactly("upright fluorescentLight 1", "anchors fluorescentLight 1");
    }

    @Test
    void anAssumptionCanGiveTheExtent() throws IOException {
        RawPrefab in = new RawPrefab(19, 4, 1, 1).put(2, 0, 0, "modGate", 0);
        assertThat(written(turn(in, MIRROR, Assumption.parse("modGate=prop:4x1x1")))
                        .blocks())
                .containsExactly("modGate 0 (2, 0, 0)");
    }
}
