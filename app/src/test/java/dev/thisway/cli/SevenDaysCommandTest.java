package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Size;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.testing.RawPrefab;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SevenDaysCommandTest {
    @TempDir
    Path folder;

    private final RawPrefab prefab = new RawPrefab(19, 4, 2, 3);

    private Path write(String name) throws IOException {
        return prefab.write(folder.resolve(name + ".tts"));
    }

    private RawPrefab turned(Path input, String move) throws IOException {
        Path output = folder.resolve("result.tts");
        Run run = Run.with("turn", input, move, "y", "-o", output);
        assertThat(run.exit()).as(run.err()).isZero();
        return RawPrefab.read(output);
    }

    @Test
    void aRefusalWritesNothingAndEndsWithTheCommandThatWorks() throws IOException {
        prefab.put(0, 0, 0, "terrStone", 0);
        Path input = write("a");
        Run refused = Run.with("turn", input, "--cw", "x");
        assertThat(refused.exit()).isEqualTo(3);
        assertThat(refused.err()).contains("terrStone: 1, first at (0, 0, 0)").containsPattern("--allow terrain\\s*$");
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(Run.with("turn", input, "--cw", "x", "--allow", "terrain").exit())
                .isZero();
    }

    @Test
    void assumptionsAndTheGamesFolderSettleAModsBlock() throws IOException {
        prefab.put(0, 0, 0, "modCorner", 0);
        Path input = write("a");
        Files.writeString(
                Files.createDirectory(folder.resolve("game")).resolve("blocks.xml"),
                "<blocks><block name='modCorner'><property name='SymType' value='3'/></block></blocks>");
        assertThat(Run.with("turn", input, "--mirror", "x").exit()).isEqualTo(3);
        Run.with("turn", input, "--mirror", "x", "--assume", "mod*=2", "-o", folder.resolve("b.tts"));
        Run.with("turn", input, "--mirror", "x", "--game-dir", folder.resolve("game"), "-o", folder.resolve("c.tts"));
        assertThat(RawPrefab.read(folder.resolve("b.tts")).blocks()).containsExactly("modCorner 3 (3, 0, 0)");
        assertThat(RawPrefab.read(folder.resolve("c.tts")).blocks()).containsExactly("modCorner 1 (3, 0, 0)");
    }

    @Test
    void oneBadPrefabInAFolderWritesNoFileAndDoesNotStopTheRest() throws IOException {
        write("bad");
        write("good");
        Files.writeString(folder.resolve("bad.xml"), "<prefab>");
        Run run = Run.with("turn", folder, "--cw", "y", "-o", folder.resolve("out"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("bad.xml: line 1: expected </prefab>");
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("good-turned.tts", "good-turned.blocks.nim");
    }

    @Test
    void anAlpha16PrefabIsInspectedButNotTurned() {
        Path old = Shared.path("sevendays/samples/v10_xcustom_medieval_tower/xcustom_medieval_tower.xml");
        assertThat(Run.with("inspect", old).out()).contains("version 10", "17 x 18 x 17");
        assertThat(Run.with("turn", old, "--cw", "y", "-o", folder).exit()).isEqualTo(1);
        assertThat(folder).isEmptyDirectory();
    }

    /** Failures and wishes that users reported for other tools. */
    @Nested
    class PublicReports {
        private static final String MARKERS = "<prefab><property name='POIMarkerType' value='PartSpawn,POISpawn'/>"
                + "<property name='POIMarkerStart' value='0,0,0#0,0,0'/><property name='POIMarkerSize' value='2,1,1#1,1,1'/>"
                + "<property name='POIMarkerPartRotations' value='0,0'/></prefab>";

        private String turnedMarkers() throws IOException {
            Files.writeString(folder.resolve("a.xml"), MARKERS);
            turned(write("a"), "--cw");
            return Files.readString(folder.resolve("result.xml"));
        }

        @Test
        void aSignKeepsItsTextAndOwner() throws IOException {
            prefab.put(0, 0, 0, "playerSignWood1x1", 0)
                    .tileEntities
                    .add(new RawPrefab.Entry(13, Cell.ORIGIN, "024869"));
            RawPrefab result = turned(write("a"), "--cw");
            assertThat(result.size).isEqualTo(new Size(3, 2, 4));
            assertThat(result.blocks()).containsExactly("playerSignWood1x1 1 (0, 0, 3)");
            assertThat(result.tileEntities).containsExactly(new RawPrefab.Entry(13, new Cell(0, 0, 3), "024869"));
        }

        @Test
        void theSummaryTellsTheNewSizeAndWhereTheCornerWent() throws IOException {
            assertThat(Run.with("turn", write("a"), "--cw", "y").out())
                    .contains("size: 3 x 2 x 4", "old corner: (0, 0, 3)");
        }

        @Test
        void anAlpha21PrefabIsReadToItsEnd() {
            assertThat(Run.with(
                                    "inspect",
                                    Shared.path("sevendays/samples/v17_part_zztong_well_01/part_zztong_well_01.tts"))
                            .out()
                            .lines())
                    .contains("  size: 3 x 5 x 5", "  blocks: 46", "  painted: 45", "  water: 1", "  stray bytes: 0");
        }

        @Test
        void aTurnCanBeUndone() throws IOException {
            Path sample = Shared.path("sevendays/samples/v18_zztong_cabin_02/zztong_cabin_02.tts");
            Run.with("turn", sample, "--cw", "y", "-o", folder.resolve("once.tts"));
            turned(folder.resolve("once.tts"), "--ccw");
            assertThat(folder.resolve("result.tts")).hasSameBinaryContentAs(sample);
        }

        @Test
        void tileEntitiesTurnInAPrefabThatIsNotSquare() throws IOException {
            Path sample = Shared.path("sevendays/samples/v18_part_zztong_camper_01/part_zztong_camper_01.tts");
            RawPrefab result = turned(sample, "--cw");
            assertThat(result.size).isEqualTo(new Size(11, 5, 5));
            assertThat(result.tileEntities)
                    .anyMatch(entry -> entry.type() == 20 && entry.cell().equals(new Cell(4, 1, 1)));
        }

        @Test
        void partsAndPlotsTurnInOppositeSenses() throws IOException {
            assertThat(turnedMarkers()).contains("'POIMarkerPartRotations' value='1,3'");
        }

        @Test
        void aMarkerTurnsInAPrefabThatIsNotSquare() throws IOException {
            assertThat(turnedMarkers()).contains("'POIMarkerStart' value='0,0,2#", "'POIMarkerSize' value='1,1,2#");
        }

        @Test
        void aWorldsRotationOneIsCounterClockwise() throws IOException {
            prefab.put(0, 0, 0, "woodShapes:ramp", 0);
            assertThat(turned(write("a"), "--ccw").blocks()).containsExactly("woodShapes:ramp 3 (2, 0, 0)");
        }

        @Test
        void paintFollowsATurnWithoutBeingRemapped() throws IOException {
            prefab.put(0, 0, 0, "woodShapes:cube", 0).paint.put(0, "0000070000000000");
            RawPrefab result = turned(write("a"), "--cw");
            int cube = result.index(0, 0, 3);
            assertThat(result.paint).containsEntry(cube, "0000070000000000");
            assertThat(new BlockRotation(result.rotation(cube)).toOrientation().apply(Direction.POS_Z))
                    .isEqualTo(Direction.POS_X);
        }

        @Test
        void aSignsFileIsNoPrefabOfItsOwn() throws IOException {
            write("a");
            Files.writeString(folder.resolve("a.xml"), "<prefab/>");
            Files.writeString(folder.resolve("a_signs.xml"), "<signs/>");
            assertThat(Run.with("turn", folder, "--cw", "y").err()).contains("Wrote 1 of 1.");
            assertThat(folder.resolve("a-turned_signs.xml")).hasContent("<signs/>");
        }
    }
}
