package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.Build;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import dev.thisway.files.Builds;
import dev.thisway.games.BuildFile;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileSetTest extends PrefabTestBase {
    private final RawPrefab prefab = new RawPrefab(19, 4, 2, 3).put(0, 0, 0, "sleeperSideLeft", 0);

    @BeforeEach
    void write() throws IOException {
        prefab.paint.put(0, "0102030405060000");
        prefab.water.put(1, "0100");
        prefab.tileEntities.add(new RawPrefab.Entry(20, Cell.ORIGIN, "0000"));
        prefab.triggers.add(new RawPrefab.Entry(0, Cell.ORIGIN, "00"));
        prefab.write(file("in.tts"));
    }

    private Build open() throws IOException {
        return Builds.open(file("in.tts"));
    }

    private void touch(String... names) throws IOException {
        for (String name : names) {
            Files.writeString(file(name), "<" + name + "/>");
        }
    }

    private void patch(int at, String hex) throws IOException {
        byte[] bytes = Files.readAllBytes(file("in.tts"));
        System.arraycopy(HexFormat.of().parseHex(hex), 0, bytes, at, hex.length() / 2);
        Files.write(file("in.tts"), bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"in.blocks.nim", "in.xml", "in.XML", "in.ins", "in.mesh", "in.jpg", "in_signs.xml"})
    void anyFileOfTheSetOpensIt(String name) throws IOException {
        if (!Files.exists(file(name))) {
            touch(name);
        }
        Prefab opened = (Prefab) Builds.open(file(name));
        assertThat(opened.nameAt(Cell.ORIGIN)).isEqualTo("sleeperSideLeft");
        assertThat(((Prefab) opened.turn(CW).result())
                        .rotationAt(new Cell(0, 0, 3))
                        .index())
                .isEqualTo(1);
    }

    @Test
    void companionsAreFoundInAnyLetterCase() throws IOException {
        Files.move(file("in.blocks.nim"), file("In.Blocks.nim"));
        Files.writeString(file("IN.xml"), "<prefab/>");
        assertThat(BuildFile.mainFileOf(file("IN.xml"))).isEqualTo(file("in.tts"));
        assertThat(open().turn(CW).write(file("out.tts")).files())
                .containsExactly(file("out.tts"), file("out.blocks.nim"), file("out.xml"));
        prefab.write(file("IN.tts"));
        prefab.write(file("in.tts"));
        assertThat(open().turn(CW).write(file("other.tts")).files()).doesNotContain(file("other.xml"));
    }

    @Test
    void signsTravelAndStalePicturesAreNeitherCopiedNorLeftBehind() throws IOException {
        touch("in_signs.xml", "in.mesh", "in.jpg", "out.mesh", "out.jpg", "out.ins", "out.xml");
        TurnedBuild turned = open().turn(CW);
        assertThat(turned.report().notes()).anyMatch(note -> note.endsWith("in.mesh, in.jpg"));
        assertThatThrownBy(() -> turned.write(file("out.tts")))
                .isInstanceOf(FileAlreadyExistsException.class)
                .hasMessageEndingWith("it would not match the result");
        assertThat(turned.overwrite(file("out.tts")).report().notes())
                .anyMatch(note -> note.contains("deletes out.jpg"));
        assertThat(folder.toFile().list((dir, name) -> name.startsWith("out")))
                .containsExactlyInAnyOrder("out.tts", "out.blocks.nim", "out_signs.xml");
        assertThat(file("out_signs.xml")).hasSameBinaryContentAs(file("in_signs.xml"));
    }

    @Test
    void aPrefabWhoseNameEndsInSignsKeepsItsXml() throws IOException {
        prefab.write(file("in_signs.tts"));
        touch("in_signs.xml");
        assertThat(BuildFile.mainFileOf(file("in_signs.xml"))).isEqualTo(file("in_signs.tts"));
        assertThat(open().turn(CW).write(file("out.tts")).files())
                .containsExactly(file("out.tts"), file("out.blocks.nim"));
    }

    @Test
    void theMainFileGetsItsEnding() throws IOException {
        assertThat(open().turn(CW).write(file("out")).files()).startsWith(file("out.tts"));
        assertThatThrownBy(() -> open().turn(CW).write(file("other.xml"))).isInstanceOf(UsageException.class);
    }

    @Test
    void staleBytesInTheNameTableAreKeptUntilASiblingIsAdded() throws IOException {
        Files.write(file("in.blocks.nim"), new byte[] {9, 9, 9, 9, 9, 9}, StandardOpenOption.APPEND);
        written(open().turn(CW));
        assertThat(file("out.blocks.nim")).hasSameBinaryContentAs(file("in.blocks.nim"));
        assertThat(written(open().turn(MIRROR)).names).containsValues("sleeperSideLeft", "sleeperSideRight");
    }

    @ParameterizedTest
    @CsvSource({
        "0102000000000000030102, 0102000000000003020100",
        "0203000000030000,       0203000000001004",
        "0200000000,             0200000000",
        "0101000000040000,       ''",
        "0102000000000000,       ''",
        "02020000000300,         ''",
        "0301000000ff,           ''",
        "01ffffff7f,             ''",
        "'',                     ''"
    })
    void indoorCellsTurnOrAreLeftOutWithANote(String before, String after) throws IOException {
        Files.write(file("in.ins"), HexFormat.of().parseHex(before));
        TurnedBuild turned = open().turn(CW);
        written(turned);
        assertThat(Files.exists(file("out.ins")) ? HexFormat.of().formatHex(Files.readAllBytes(file("out.ins"))) : "")
                .isEqualTo(after);
        assertThat(turned.report().notes().toString().contains(".ins")).isEqualTo(after.isEmpty());
    }

    @Test
    void anOldVersionIsDescribedButNotTurned() throws IOException {
        patch(4, "0a");
        Files.delete(file("in.blocks.nim"));
        assertThat(open().describe().values()).containsEntry("size", new Size(4, 2, 3));
        assertThatThrownBy(() -> open().turn(CW))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("in.tts", "version 10", "no name table", "prefab editor");
    }

    @ParameterizedTest
    @CsvSource({
        "4,  14,           version 20",
        "8,  ffff,         at least 1",
        "8,  ff7fff7fff7f, past the limit",
        "8,  000200020002, cut short in its blocks",
        "14, 0700,         no name for block 7",
        "182, 04,          expected a mask of 3 bytes for its paint"
    })
    void damageIsExplained(int at, String hex, String message) throws IOException {
        patch(at, hex);
        assertThatThrownBy(this::open).isInstanceOf(BadInputException.class).hasMessageContainingAll("in.", message);
    }

    @Test
    void aNameTableWithoutItsPrefabSaysWhatIsMissing() throws IOException {
        Files.delete(file("in.tts"));
        assertThatThrownBy(() -> Builds.open(file("in.blocks.nim")))
                .isInstanceOf(NoSuchFileException.class)
                .hasMessageEndingWith("in.tts");
    }

    @Test
    void aMissingNameTableIsExplained() throws IOException {
        Files.delete(file("in.blocks.nim"));
        assertThatThrownBy(this::open)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("in.blocks.nim, is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in.tts", "in.blocks.nim"})
    void aFileCutAnywhereIsRefused(String name) throws IOException {
        byte[] whole = Files.readAllBytes(file(name));
        for (int length = 4; length < whole.length; length++) {
            Files.write(file(name), Arrays.copyOf(whole, length));
            assertThatThrownBy(this::open)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContainingAll(name, "cut short");
        }
    }

    @Test
    void randomDamageIsEitherTurnedOrExplained() throws IOException {
        Files.write(file("in.ins"), HexFormat.of().parseHex("0102000000000000030102"));
        Files.writeString(file("in.xml"), "<a><property name='POIMarkerStart' value='1,1,1#2,0,2'/></a>");
        Random random = new Random(5);
        int refused = 0;
        for (int run = 0; run < 600; run++) {
            Path victim = file(List.of("in.tts", "in.tts", "in.blocks.nim", "in.ins", "in.xml")
                    .get(run % 5));
            byte[] whole = Files.readAllBytes(victim);
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] = (byte) random.nextInt();
            Files.write(victim, damaged);
            try {
                open().turn(MIRROR.thenCw(Axis.X));
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("in.");
                refused++;
            }
            Files.write(victim, whole);
        }
        assertThat(refused).isBetween(50, 550);
    }
}
