package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lays tiles as world generation does, and looks where their asphalt meets the edges. */
class StreetTileTest extends PrefabTestBase {
    private static final String EDGES = "NESW";
    private static final int[] EDGE_X = {1, 2, 1, 0};
    private static final int[] EDGE_Z = {2, 1, 0, 1};

    /** Makes a tile that has these roads once it is turned clockwise by its rotation. */
    private Path tile(String name, String tags, String roads, int rotation) throws IOException {
        return tile(19, name, tags, roads, rotation);
    }

    private Path tile(int version, String name, String tags, String roads, int rotation) throws IOException {
        RawPrefab tile = new RawPrefab(version, 3, 1, 3);
        for (String road : roads.split("", roads.length())) {
            int edge = Math.floorMod(EDGES.indexOf(road) - rotation, 4);
            tile.put(EDGE_X[edge], 0, EDGE_Z[edge], "terrAsphalt", 0);
        }
        Files.writeString(file(name + ".xml"), """
                <prefab><property name="Tags" value="%s"/><property name="RotationToFaceNorth" value="%d"/></prefab>
                """.formatted(tags, rotation));
        return tile.write(file(name + ".tts"));
    }

    private String roadsAsLaid(TurnedBuild turned) throws IOException {
        RawPrefab tile = written(turned);
        Matcher value = Pattern.compile("North\" value=\"(\\d)").matcher(Files.readString(file("out.xml")));
        assertThat(value.find()).isTrue();
        StringBuilder roads = new StringBuilder();
        for (int laid = 0; laid < 4; laid++) {
            int edge = Math.floorMod(laid - Integer.parseInt(value.group(1)), 4);
            if (tile.name(tile.index(EDGE_X[edge], 0, EDGE_Z[edge])).equals("terrAsphalt")) {
                roads.append(EDGES.charAt(laid));
            }
        }
        return roads.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "rwg_tile_straight, '', NS",
        "rwg_tile_rural_t_02, '', NES",
        "RWG_Tile_gateway_cap_by_ann, '', S",
        "rwg_tile_downtown_intersection, '', NESW",
        "rwg_tile_industrial_corner2, '', ES",
        "rwg_tile_rural_cornerZZ, '', ES",
        "rwg_tile_rural_tunnel_straight, '', NES",
        "rwg_tile_capital_cornerZZ, '', ES",
        "rwg_tile_wild_west_cap, '', S",
        "rwg_tile_straight_tunnel, '', NS",
        "rwg_tile_cornerZZ, '', ES",
        "my_corner, 'rural, streettile', ES"
    })
    void roadsMeetTheirEdgesAfterEveryLevelTurn(String name, String tags, String roads) throws IOException {
        for (int rotation = 0; rotation < 4; rotation++) {
            Path file = tile(name, tags, roads, rotation);
            for (Orientation turn : Orientation.all()) {
                if (!Prefab.COMPASS.isTipped(turn)) {
                    assertThat(roadsAsLaid(Builds.open(file).turn(moves(turn)).allow("terrain")))
                            .as("rotation %d, %s", rotation, turn)
                            .isEqualTo(roads);
                }
            }
        }
    }

    /** Public tiles of Alpha 20 have the rotation 2, and their roads where later ones have them at 0. */
    @ParameterizedTest
    @CsvSource({
        "rwg_tile_fv_cap, N, true, false",
        "rwg_tile_fv_straight, NS, true, false",
        "rwg_tile_fv_t, NSW, true, true",
        "rwg_tile_fv_corner, NW, true, true",
        "rwg_tile_fv_intersection, NESW, false, false",
        "plaza, NS, true, true"
    })
    void aTileOfAlpha20IsReportedIfItsRoadsMove(String name, String roads, boolean byTurn, boolean byMirror)
            throws IOException {
        Path file = tile(16, name, "streettile", roads, 2);
        String finding = "roads RotationToFaceNorth 1";
        assertThat(findings(Builds.open(file).turn(CW)).contains(finding)).isEqualTo(byTurn);
        assertThat(findings(Builds.open(file).turn(MIRROR)).contains(finding)).isEqualTo(byMirror);
        assertThat(findings(Builds.open(file).turn(Moves.NONE))).isEmpty();
        assertThat(Builds.open(file).describe().toString()).doesNotContain("roads");
    }

    @ParameterizedTest
    @CsvSource({"plaza", "tower", "rwg_tile_rural_big_corner", "rwg_tile_old_town_corner"})
    void aTileOfNoCertainKindTurnsButIsNotMirroredUnasked(String name) throws IOException {
        Path file = tile(name, "streettile", "ES", 1);
        assertThat(roadsAsLaid(Builds.open(file).turn(CW))).isEqualTo("ES");
        assertThat(findings(Builds.open(file).turn(MIRROR))).containsExactly("roads RotationToFaceNorth 1");
        assertThat(findings(Builds.open(file).turn(TIP))).contains("ground RotationToFaceNorth 1");
        assertThat(findings(Builds.open(file).turn(Moves.NONE))).isEmpty();
    }
}
