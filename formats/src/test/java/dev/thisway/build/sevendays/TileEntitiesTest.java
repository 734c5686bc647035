package dev.thisway.build.sevendays;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

/** The layouts are those of real prefabs from game 3.0. */
class TileEntitiesTest extends PrefabTestBase {
    private static final String GUID = "000102030405060708090a0b0c0d0e0f";
    private static final String CANVAS = "8df073c8";

    private static String int32(int value) {
        return HexFormat.of().toHexDigits(Integer.reverseBytes(value));
    }

    /** Returns what follows the position in an entity of one feature. */
    private static String composite(int blockId, String hash, String data) {
        String body = int32(blockId) + "0001" + hash + int32(4 + data.length() / 2) + data;
        return "00".repeat(8) + "1200" + int32(4 + body.length() / 2) + body;
    }

    private static String canvas(String library, int quarterTurns) {
        byte[] name = library.getBytes(UTF_8);
        return "1500" + "%02x".formatted(name.length) + HexFormat.of().formatHex(name) + GUID + "000" + quarterTurns
                + "01";
    }

    private static RawPrefab holding(String block, int type, String rest) {
        RawPrefab prefab = new RawPrefab(19, 1, 1, 1).put(0, 0, 0, block, 0);
        prefab.entityVersion = 19;
        prefab.tileEntities.add(new RawPrefab.Entry(type, Cell.ORIGIN, rest));
        return prefab;
    }

    private String restAfter(String before, Moves moves) throws IOException {
        Files.deleteIfExists(file("out_signs.xml"));
        return written(turn(holding("woodShapes:cube", 25, before), moves))
                .tileEntities
                .get(0)
                .rest();
    }

    @Test
    void aSignNamesItsLibrarysNewName() throws IOException {
        String sign = composite(7, CANVAS, canvas("in", 1));
        assertThat(restAfter(sign, CW)).as("without a library of its own").isEqualTo(sign);
        Files.writeString(file("in_signs.xml"), "<signs/>");
        assertThat(restAfter(sign, CW)).isEqualTo(composite(7, CANVAS, canvas("out", 1)));
        assertThat(restAfter("02696e" + GUID, CW)).isEqualTo("036f7574" + GUID);
        for (String library : new String[] {"[D]", "inn"}) {
            String borrowed = composite(7, CANVAS, canvas(library, 0));
            assertThat(restAfter(borrowed, CW)).isEqualTo(borrowed);
        }
    }

    @Test
    void aMirroredCanvasKeepsItsArtworkUpright() throws IOException {
        assertThat(restAfter(composite(7, CANVAS, canvas("[D]", 1)), MIRROR))
                .isEqualTo(composite(7, CANVAS, canvas("[D]", 3)));
    }

    @Test
    void anEntityNamesItsBlocksTwin() throws IOException {
        RawPrefab in = new RawPrefab(19, 1, 1, 1).put(0, 0, 0, "sleeperSideLeft", 0);
        in.entityVersion = 19;
        in.tileEntities.add(new RawPrefab.Entry(25, Cell.ORIGIN, composite(in.words[0], "6322de52", "120000")));
        RawPrefab out = written(turn(in, MIRROR));
        assertThat(out.name(0)).isEqualTo("sleeperSideRight");
        assertThat(out.tileEntities.get(0).rest()).isEqualTo(composite(out.words[0], "6322de52", "120000"));
    }

    @Test
    void aModsDataIsUnknownUnlessThereIsNone() throws IOException {
        assertThat(findings(turn(holding("torch", 201, "00".repeat(8)), CW))).isEmpty();
        assertThat(findings(turn(holding("torch", 201, "00".repeat(20)), CW)))
                .containsExactly("entities tile entity of type 201 1");
        assertThat(findings(turn(holding("torch", 25, composite(7, "01020304", "0100")), CW)))
                .containsExactly("entities tile entity of type 25 1");
    }

    @Test
    void aCutEntityIsMovedAsItIs() throws IOException {
        String whole = composite(7, CANVAS, canvas("[D]", 1));
        for (int length = 0; length < whole.length(); length += 2) {
            assertThat(restAfter(whole.substring(0, length), MIRROR)).isEqualTo(whole.substring(0, length));
        }
    }
}
