package dev.thisway.build.luanti;

import static dev.thisway.cube.Direction.NEG_X;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_X;
import static dev.thisway.cube.Direction.POS_Y;
import static dev.thisway.cube.Direction.POS_Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Size;
import dev.thisway.luanti.Param2Type;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What nodes do that their definitions do not show. The expected values are worked out from the mods' code. */
class SourceFactsTest {
    /** The side of its cell at which a half door stands, before and after a click. */
    private static final Map<Node, List<Direction>> HALF_DOORS = Map.of(
            new Node("cottages:half_door", 0), List.of(POS_Z, NEG_X),
            new Node("cottages:half_door", 1), List.of(POS_X, NEG_Z),
            new Node("cottages:half_door", 2), List.of(NEG_Z, POS_X),
            new Node("cottages:half_door", 3), List.of(NEG_X, POS_Z),
            new Node("cottages:half_door_inverted", 0), List.of(NEG_Z, NEG_X),
            new Node("cottages:half_door_inverted", 1), List.of(NEG_X, NEG_Z),
            new Node("cottages:half_door_inverted", 2), List.of(POS_Z, POS_X),
            new Node("cottages:half_door_inverted", 3), List.of(POS_X, POS_Z));

    /** Where technic's machines put out their items, by param2. */
    private static final List<Direction> OUTLETS = List.of(POS_X, POS_Z, NEG_X, NEG_Z);

    static Stream<Orientation> upright() {
        return Orientation.all().stream().filter(turn -> turn.keeps(POS_Y));
    }

    private static TurnedBuild turn(Node node, Moves moves, BuildOption... options) throws IOException {
        return LuantiBuild.of(new Size(1, 1, 1), cell -> node, options).turn(moves);
    }

    private static Node nodeOf(TurnedBuild turned) throws IOException {
        return Fixtures.result(turned).nodes().stateAt(0);
    }

    private static String lossesOf(TurnedBuild turned) {
        return turned.report().losses().stream().map(loss -> loss.cause().id()).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @MethodSource("upright")
    void aHalfDoorKeepsItsHinge(Orientation turn) throws IOException {
        for (Map.Entry<Node, List<Direction>> door : HALF_DOORS.entrySet()) {
            TurnedBuild turned = turn(door.getKey(), Fixtures.moves(turn));
            assertThat(lossesOf(turned)).isEmpty();
            assertThat(HALF_DOORS.get(nodeOf(turned)))
                    .isEqualTo(door.getValue().stream().map(turn::apply).toList());
        }
    }

    @ParameterizedTest
    @MethodSource("upright")
    void aMachinePutsOutItsItemsOnTheTurnedSideOrIsRefused(Orientation turn) throws IOException {
        for (int param2 = 0; param2 < 4; param2++) {
            TurnedBuild turned = turn(new Node("technic:mv_grinder", param2), Fixtures.moves(turn));
            Direction front = Param2Type.FACEDIR.toOrientation(param2).apply(POS_Z);
            int sameFront = List.of(POS_Z, POS_X, NEG_Z, NEG_X).indexOf(turn.apply(front));
            if (OUTLETS.get(sameFront) == turn.apply(OUTLETS.get(param2))) {
                assertThat(lossesOf(turned)).isEmpty();
                assertThat(nodeOf(turned).param2()).isEqualTo(sameFront);
            } else {
                assertThat(lossesOf(turned)).isEqualTo("circuits");
            }
        }
    }

    /** Frames and heads once had a facedir. Frames got a new name with their new code, and heads did not. */
    @ParameterizedTest
    @CsvSource({
        "mcl_itemframes:item_frame, 1, 2, ''",
        "mcl_itemframes:glow_item_frame, 3, 0, ''",
        "mcl_itemframes:frame, 2, 5, ''",
        "mcl_heads:wither_skeleton, 1, 1, versions",
        "mcl_heads:wither_skeleton, 120, 60, ''"
    })
    void anOldNameHasItsOldCode(String name, int param2, int image, String losses) throws IOException {
        for (Game game : List.of(Game.VOXELIBRE, Game.MINECLONIA)) {
            TurnedBuild turned = turn(new Node(name, param2), Moves.cw(Axis.Y), game);
            assertThat(nodeOf(turned)).isEqualTo(new Node(name, image));
            assertThat(lossesOf(turned)).isEqualTo(losses);
        }
    }

    @Test
    void soItHasWhereTheUsersDumpMakesItAnAlias(@TempDir Path folder) throws IOException {
        Path dump = Fixtures.write(folder.resolve("nodes.jsonl"), """
                {"name":"mcl_itemframes:frame","paramtype2":"wallmounted","drawtype":"signlike"}
                {"alias":"mcl_itemframes:item_frame","node":"mcl_itemframes:frame"}
                """);
        Node frame = new Node("mcl_itemframes:item_frame", 1);
        assertThat(nodeOf(turn(frame, Moves.cw(Axis.Y), NodeDump.read(dump), Game.VOXELIBRE)))
                .isEqualTo(new Node(frame.name(), 2));
    }

    /** A click turns these one way round, unless metadata says that they are mirrored. A schematic has none. */
    @ParameterizedTest
    @CsvSource({
        "mcl_doors:wooden_door_b_1, 1, VOXELIBRE",
        "mcl_doors:iron_door_t_3, 0, VOXELIBRE",
        "mcl_doors:wooden_door_b_1, 1, MINECLONIA",
        "mcl_doors:door_oak_t_2, 3, MINECLONIA",
        "doors:door_wood_c, 1, MINETEST_GAME",
        "doors:door_glass_d, 0, MINETEST_GAME",
        "doors:door_wood_a_c, 3, MINETEST_GAME",
        "doors:door_wood_b_o, 4, MINETEST_GAME"
    })
    void aSchematicsDoorThatOpensOneWayRoundIsNotMirrored(String name, int param2, Game game) throws IOException {
        Node door = new Node(name, param2);
        assertThat(lossesOf(turn(door, Moves.mirror(Axis.X), game))).isEqualTo("doors");
        assertThat(lossesOf(turn(door, Moves.cw(Axis.Y), game))).isEmpty();
    }

    /** Both games take the yaw of either banner from its metadata alone, so without any it faces along z. */
    @ParameterizedTest
    @CsvSource({"mcl_banners:standing_banner, 0", "mcl_banners:hanging_banner, 4"})
    void aSchematicsBannerDoesNotTurn(String name, int param2) throws IOException {
        Node banner = new Node(name, param2);
        for (Game game : List.of(Game.VOXELIBRE, Game.MINECLONIA)) {
            assertThat(lossesOf(turn(banner, Moves.cw(Axis.Y), game))).isEqualTo("shapes");
            assertThat(lossesOf(turn(banner, Moves.mirror(Axis.Z), game))).isEqualTo("shapes");
            assertThat(lossesOf(turn(banner, Moves.mirror(Axis.X), game))).isEmpty();
        }
    }

    /** The stone builds a house with its door to one side. The others act on their own column. */
    @ParameterizedTest
    @CsvSource({
        "lottother:dirt, ''",
        "livingcaves:icestalagtitelargeend, ''",
        "livingcaves:hangingmoss, ''",
        "lottother:elfms_off, ''",
        "lottores:ithildin_stone_0, ''",
        "flowerpot:flowers_rose, ''",
        "ts_furniture:default_wood_chair, ''",
        "3d_armor_stand:armor_stand, ''",
        "lottother:stone, guesses"
    })
    void codeWithoutASideIsNoGuess(String name, String losses) throws IOException {
        assertThat(lossesOf(turn(new Node(name, 0), Moves.cw(Axis.Y)))).isEqualTo(losses);
    }

    /** Without a state, a click takes either open door for a shut left one, whose image has the state 2. */
    @Test
    void anOpenDoorWithoutAStateGetsOneInAMirror(@TempDir Path folder) throws IOException {
        Path door = Fixtures.write(folder.resolve("door.we"), "5:return {{x=0,y=0,z=0,name=\"doors:door_wood_d\"}}");
        Fixtures.open(door).turn(Moves.mirror(Axis.X)).write(folder.resolve("image.we"));
        assertThat(folder.resolve("image.we"))
                .content()
                .contains("doors:door_wood_c")
                .containsPattern("state\\W+2");
    }

    /**
     * An old pane's number has the bits 1, 2, 4 and 8 for +x, +z, -x and -z, and today it is the flat pane. Mineclonia's
     * brewing stand had a facedir. A wire without links only looks like a straight one.
     */
    @ParameterizedTest
    @CsvSource({
        "xpanes:pane_5, xpanes:pane_10, 1, MINETEST_GAME",
        "xpanes:bar_3, xpanes:bar_9, 1, MINETEST_GAME",
        "mcl_brewing:stand_000, mcl_brewing:stand_000, 1, MINECLONIA",
        "digilines:wire_std_01010000, digilines:wire_std_10100000, 0, MINETEST_GAME"
    })
    void aTurnedNodeSuitsEachVersion(String name, String image, int param2, Game game) throws IOException {
        TurnedBuild turned = turn(new Node(name, 0), Moves.cw(Axis.Y), game);
        assertThat(nodeOf(turned)).isEqualTo(new Node(image, param2));
        assertThat(lossesOf(turned)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"vines:side", "homedecor:door_bedroom_top_left"})
    void aNodeThatItsModHasSinceRemovedIsNotTakenForAir(String name) throws IOException {
        assertThat(lossesOf(turn(new Node(name, 2), Moves.cw(Axis.Y)))).isNotEmpty();
    }

    /** The mods convert facedir 0 to 3 into these values of wallmounted, which therefore face north, east and so on. */
    @ParameterizedTest
    @CsvSource({
        "homedecor:kitchen_chair_wood",
        "homedecor:kitchen_chair_padded",
        "homedecor:kitchen_cabinet_colorable",
        "homedecor:kitchen_cabinet_colored_with_sink",
        "homedecor:bed_regular",
        "lrfurn:armchair",
        "castle_tapestries:tapestry",
        "castle_tapestries:tapestry_very_long"
    })
    void wallmountedFurnitureFacesTheTurnedWay(String name) throws IOException {
        Map<Direction, Integer> codes = Map.of(POS_Z, 3, POS_X, 4, NEG_Z, 2, NEG_X, 5);
        for (Orientation turn : upright().toList()) {
            for (Map.Entry<Direction, Integer> code : codes.entrySet()) {
                TurnedBuild turned = turn(new Node(name, code.getValue()), Fixtures.moves(turn));
                assertThat(lossesOf(turned)).isEmpty();
                assertThat(nodeOf(turned).param2()).isEqualTo(codes.get(turn.apply(code.getKey())));
            }
        }
    }

    /** The mod gives it 0 between walls at +x and +z or at -x and -z, and 1 in the other corners. */
    @ParameterizedTest
    @MethodSource("upright")
    void aCobwebStillSpansItsCorner(Orientation turn) throws IOException {
        List<Direction> walls = List.of(turn.apply(POS_X), turn.apply(POS_Z));
        int image = walls.contains(POS_X) == walls.contains(POS_Z) ? 0 : 1;
        for (int param2 = 0; param2 <= 1; param2++) {
            TurnedBuild turned = turn(new Node("homedecor:cobweb_corner", param2), Fixtures.moves(turn));
            assertThat(lossesOf(turned)).isEmpty();
            assertThat(nodeOf(turned).param2()).isEqualTo(image ^ param2);
        }
    }

    @ParameterizedTest
    @CsvSource({"homedecor:pool_table", "homedecor:deckchair", "homedecor:shower_head", "computer:tower"})
    void furnitureThatActsOnlyAheadIsMirrored(String name) throws IOException {
        TurnedBuild turned = turn(new Node(name, 1), Moves.mirror(Axis.X));
        assertThat(lossesOf(turned)).isEmpty();
        assertThat(nodeOf(turned)).isEqualTo(new Node(name, 3));
    }

    /** Each has its text, screen, reflector or jug on the side that param2 gives, though its model hides that. */
    @ParameterizedTest
    @CsvSource({
        "mcl_signs:hanging_sign_acacia",
        "mcl_signs:hanging_sign_wall_oak",
        "scifi_nodes:computer",
        "streets:delineator",
        "ma_pops_furniture:coffee_maker"
    })
    void aFrontFacesTheTurnedWay(String name) throws IOException {
        List<Direction> headings = List.of(POS_Z, POS_X, NEG_Z, NEG_X);
        for (Orientation turn : upright().toList()) {
            for (int param2 = 0; param2 < headings.size(); param2++) {
                TurnedBuild turned = turn(new Node(name, param2), Fixtures.moves(turn));
                assertThat(lossesOf(turned)).isIn("", "artwork", "props");
                assertThat(nodeOf(turned))
                        .isEqualTo(new Node(name, headings.indexOf(turn.apply(headings.get(param2)))));
            }
        }
    }

    /** The last column is the param2 that a mirror in x gives to 0. */
    @ParameterizedTest
    @CsvSource({
        "homedecor:beer_mug, 2",
        "homedecor:ironing_board, 2",
        "homedecor:barbecue, 2",
        "cottages:handmill, 3",
        "homedecor:candlestick_brass, 0"
    })
    void aMeshWithNoPictureOnItsFrontIsNoGuess(String name, int param2) throws IOException {
        TurnedBuild turned = turn(new Node(name, 0), Moves.mirror(Axis.X));
        assertThat(lossesOf(turned)).isEmpty();
        assertThat(nodeOf(turned)).isEqualTo(new Node(name, param2));
    }

    /** The text's yaw is param2 times 1.5 degrees, as it is for a standing sign. */
    @Test
    void aSignHungAtAnAngleFacesTheMirroredWay() throws IOException {
        Node sign = new Node("mcl_signs:hanging_sign_attached_oak", 30);
        assertThat(nodeOf(turn(sign, Moves.mirror(Axis.X))).param2()).isEqualTo(210);
        assertThat(nodeOf(turn(sign, Moves.mirror(Axis.Z))).param2()).isEqualTo(90);
    }

    @ParameterizedTest
    @CsvSource({
        "animalworld:tigerpillowleft, animalworld:tigerpillowright, 0",
        "animalworld:sealpillowright, animalworld:sealpillowleft, 0",
        "streets:sign_eu_onewayleft, streets:sign_eu_onewayright, 0",
        "streets:sign_eu_bendright_center, streets:sign_eu_bendleft_center, 0",
        "lottblocks:dwarf_harp, lottblocks:dwarf_harp, 2",
        "dungeon_loot_chests:loot_chest, dungeon_loot_chests:loot_chest, 0"
    })
    void aMirrorGivesTheFormThatLiesTheOtherWay(String name, String image, int param2) throws IOException {
        TurnedBuild turned = turn(new Node(name, 0), Moves.mirror(Axis.X));
        assertThat(lossesOf(turned)).isIn("", "artwork", "props");
        assertThat(nodeOf(turned)).isEqualTo(new Node(image, param2));
    }

    /** The first builds a house by the compass, and the second digs a stair that winds one way. */
    @ParameterizedTest
    @CsvSource({"lottother:stone", "df_underworld_items:digging_seal"})
    void aBundledNodeWhoseCodeHasNoRuleIsAGuess(String name) throws IOException {
        assertThat(lossesOf(turn(new Node(name, 0), Moves.mirror(Axis.X)))).contains("guesses");
    }
}
