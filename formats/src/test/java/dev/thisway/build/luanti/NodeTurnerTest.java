package dev.thisway.build.luanti;

import static dev.thisway.cube.Axis.X;
import static dev.thisway.cube.Axis.Y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.Assumption;
import dev.thisway.build.BuildOption;
import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.build.io.Bundled;
import dev.thisway.build.luanti.nodes.NodeTable;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeTurnerTest {
    /** Returns "NAME PARAM2", and the cause if there is one. */
    private static String turn(String node, String move, BuildOption... options) throws IOException {
        String[] words = node.split(" +", -1);
        Axis axis = Axis.valueOf(move.substring(move.length() - 1).toUpperCase(Locale.ROOT));
        Moves moves =
                move.startsWith("cw") ? Moves.cw(axis) : move.startsWith("ccw") ? Moves.ccw(axis) : Moves.mirror(axis);
        TurnedBuild turned = LuantiBuild.of(
                        new Size(1, 1, 1), cell -> new Node(words[0], Integer.parseInt(words[1])), options)
                .turn(moves);
        Node result = Fixtures.result(turned).nodes().stateAt(0);
        List<String> answer = new ArrayList<>(List.of(result.name(), String.valueOf(result.param2())));
        turned.report().findings().forEach(finding -> answer.add(finding.cause().id()));
        return String.join(" ", answer);
    }

    /** Failures reported in WorldEdit and the engine. WorldEdit's 90 about x and z is counter-clockwise. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            stairs:stair_wood 0,            cw y,     stairs:stair_wood 1
            stairs:slab_wood 0,             ccw x,    stairs:slab_wood 8
            stairs:slab_wood 0,             ccw z,    stairs:slab_wood 12
            stairs:stair_wood 1,            mirror x, stairs:stair_wood 3
            doors:door_wood_a 0,            mirror x, doors:door_wood_b 0
            stairs:stair_outer_wood 0,      mirror x, stairs:stair_outer_wood 1
            stairs:stair_wood 4,            cw y,     stairs:stair_wood 13
            mcl_campfires:campfire 1,       ccw y,    mcl_campfires:campfire 0
            mcl_signs:standing_sign_oak 0,  cw y,     mcl_signs:standing_sign_oak 180
            default:sign_wall_wood 7,       cw y,     default:sign_wall_wood 1 spin
            """)
    void reportedCases(String node, String move, String expected) throws IOException {
        assertThat(turn(node, move)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            doors:door_steel_d 1,           mirror x, doors:door_steel_c 3 doors
            doors:hidden 0,                 mirror x, doors:hidden 3
            doors:door_wood_a 0,            cw x,     doors:door_wood_a 4 doors
            doors:door_wood_a 4,            ccw x,    doors:door_wood_a 0
            doors:door_wood_t_1 2,          mirror z, doors:door_wood_t_2 0
            doors:door_glass_b_2 0,         mirror x, doors:door_glass_b_1 0
            doors:door_wood_a_c 2,          cw y,     doors:door_wood_a_c 5
            doors:trapdoor 0,               cw x,     doors:trapdoor 4
            doors:gate_wood_closed 0,       mirror x, doors:gate_wood_closed 2 props
            doors:gate_wood_open 0,         mirror x, doors:gate_wood_open 2 props
            cottages:half_door 0,           mirror z, cottages:half_door_inverted 0
            beds:bed_bottom 1,              mirror x, beds:bed_bottom 3
            default:furnace 97,             mirror x, default:furnace 99
            default:torch_wall 4,           cw x,     default:torch 1 spin
            default:torch_wall 4,           ccw x,    default:torch_ceiling 0 spin
            default:torch 1,                cw z,     default:torch_wall 2 spin
            default:torch 3,                cw y,     default:torch 4
            default:ladder 2,               mirror x, default:ladder 3
            default:leaves 0,               cw x,     default:leaves 0
            moreblocks:wood_tile_left 0,    cw y,     moreblocks:wood_tile_left 0 artwork
            default:stone 5,                cw x,     default:stone 5
            default:dirt_with_grass 0,      cw x,     default:dirt_with_grass 0 artwork
            default:fence_wood 0,           cw x,     default:fence_wood 0 upright
            default:water_source 0,         mirror y, default:water_source 0 liquids
            default:sand 0,                 mirror y, default:sand 0 falling
            flowers:rose 0,                 cw z,     flowers:rose 0 plants
            carts:rail 0,                   cw z,     carts:rail 0 rails
            moreblocks:stair_wood_half 0,   mirror x, moreblocks:stair_wood_right_half 0
            mesecons:wire_10000000_off 0,   mirror x, mesecons:wire_00100000_off 0
            stairs:stair_inner_cheese 0,    mirror x, stairs:stair_inner_cheese 1 guesses
            mymod:stair_red_oak_right_half 1, mirror x, mymod:stair_red_oak_half 3 guesses
            mymod:slope_marble_outer 0,     mirror x, mymod:slope_marble_outer 1 guesses
            doors:oak_c 0,                  mirror x, doors:oak_d 0 guesses doors
            mymod:door_mat_b 0,             mirror x, mymod:door_mat_b 0 nodes
            mymod:micro_wave 0,             mirror x, mymod:micro_wave 0 nodes
            lrfurn:longsofa 4,              mirror x, lrfurn:longsofa 4 shapes
            lrfurn:longsofa 4,              cw y,     lrfurn:longsofa 2
            homedecor:bed_regular 4,        cw x,     homedecor:bed_regular 1 beds
            xdecor:candle 1,                mirror x, xdecor:candle 1 spin
            homedecor:fence_privacy_corner 0, mirror x, homedecor:fence_privacy_corner 1 props
            mymod:bed_red_top 0,            cw y,     mymod:bed_red_top 1 guesses
            stairs:slab_cobbleupside_down 0, cw y,    stairs:slab_cobbleupside_down 0
            protector:door_wood_b_1 1,      mirror x, protector:door_wood_b_2 3
            protector:door_steel_t_2 0,     mirror x, protector:door_steel_t_1 0
            pkarcs_doors3:bar_Ldoor 0,      mirror x, pkarcs_doors3:bar_Rdoor 0
            scifi_nodes:black_door_closed 0, mirror x, scifi_nodes:black_door_closed 2 casings
            homedecor:door_japanese_closed 0, mirror x, homedecor:door_japanese_closed 2 props
            homedecor:gate_half_door_closed 0, mirror x, homedecor:gate_half_door_closed 0 doors
            lrfurn:longsofa_brown 0,        mirror x, lrfurn:longsofa_brown 0 shapes
            technic:lv_cable_plate_1 0,     cw y,     technic:lv_cable_plate_6 0
            technic:lv_cable_plate_6 0,     cw y,     technic:lv_cable_plate_4 0
            technic:lv_cable_plate_4 0,     cw y,     technic:lv_cable_plate_3 0
            technic:lv_cable_plate_3 0,     cw y,     technic:lv_cable_plate_1 0
            technic:lv_cable_plate_3 0,     mirror z, technic:lv_cable_plate_6 0
            technic:lv_cable_plate_3 0,     mirror x, technic:lv_cable_plate_3 0
            mymod:statue 1,                 cw y,     mymod:statue 1 nodes
            """)
    void minetestGameAndItsMods(String node, String move, String expected) throws IOException {
        assertThat(turn(node, move, Game.MINETEST_GAME)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            mcl_chests:chest_left 0,        mirror x, mcl_chests:chest_right 0
            mcl_chests:chest_right 1,       mirror z, mcl_chests:chest_left 1
            mcl_torches:torch_wall 4,       cw x,     mcl_torches:torch 1 spin
            mcl_torches:torch 1,            mirror y, mcl_torches:torch 0 mounts
            mcl_lanterns:lantern_floor 1,   mirror y, mcl_lanterns:lantern_ceiling 0 spin
            mcl_stairs:slab_cobble 0,       mirror y, mcl_stairs:slab_cobble_top 0
            mcl_stairs:slab_cobble_top 0,   cw y,     mcl_stairs:slab_cobble_top 0
            mcl_stairs:slab_cobble 0,       ccw x,    mcl_stairs:slab_cobble 0 slabs
            mcl_walls:cobble_1 0,           cw y,     mcl_walls:cobble_8 0
            mcl_walls:cobble_3 0,           mirror x, mcl_walls:cobble_6 0
            mcl_walls:cobble_16 0,          cw y,     mcl_walls:cobble_21 0
            mcl_walls:cobble_3 0,           mirror y, mcl_walls:cobble_3 0 upright
            mcl_farming:melontige_linked_t 0, cw y,   mcl_farming:melontige_linked_r 0
            mcl_farming:melontige_linked_r 0, cw y,   mcl_farming:melontige_linked_b 0
            mcl_flowers:peony 0,            mirror y, mcl_flowers:peony_top 0 plants
            mcl_hoppers:hopper_side 0,      mirror x, mcl_hoppers:hopper_side 2
            mcl_signs:standing_sign_oak 10, mirror z, mcl_signs:standing_sign_oak 110 artwork
            mcl_campfires:campfire 1,       mirror y, mcl_campfires:campfire 1 upright
            mcl_mushrooms:red_mushroom_block_cap_100000 0, mirror y, mcl_mushrooms:red_mushroom_block_cap_010000 0
            """)
    void bothMineclones(String node, String move, String expected) throws IOException {
        assertThat(turn(node, move, Game.VOXELIBRE)).isEqualTo(expected);
        assertThat(turn(node, move, Game.MINECLONIA)).isEqualTo(expected);
    }

    /** The directions are those in each mod's source. MachinesTest has the engine run the parts that Debian packages. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            mesecons_gates:diode_off 0,           mirror x, mesecons_gates:diode_off 2
            mesecons_gates:diode_off 0,           mirror z, mesecons_gates:diode_off 0
            mesecons_gates:and_off 96,            mirror z, mesecons_gates:and_off 160
            mesecons_gates:and_off 96,            cw y,     mesecons_gates:and_off 97
            mesecons_gates:and_off 4,             cw y,     mesecons_gates:and_off 4 versions
            mesecons_movestones:movestone 0,      cw y,     mesecons_movestones:movestone 0 circuits
            mesecons_luacontroller:luacontroller0000 0, mirror x, mesecons_luacontroller:luacontroller0000 0 circuits
            mesecons_extrawires:crossover_01 0,   cw y,     mesecons_extrawires:crossover_10 0 casings
            digilines:wire_std_10000000 0,        mirror x, digilines:wire_std_00100000 0
            pipeworks:filter 0,                   mirror x, pipeworks:filter 2 casings
            pipeworks:one_way_tube 0,             mirror x, pipeworks:one_way_tube 2 casings
            hopper:hopper_side 0,                 mirror x, hopper:hopper_side 2
            technic:hv_nuclear_reactor_core 0,    cw x,     technic:hv_nuclear_reactor_core 4 circuits
            advtrains:dtrack_st_30 0,             mirror x, advtrains:dtrack_st_60 3
            advtrains:dtrack_st_45 0,             mirror x, advtrains:dtrack_st_45 3
            advtrains:dtrack_swlst 0,             mirror x, advtrains:dtrack_swrst 0
            advtrains:dtrack_sy_l 0,              mirror x, advtrains:dtrack_sy_l 0 circuits
            advtrains:dtrack_s3_s_30 0,           mirror x, advtrains:dtrack_s3_s_30 0 circuits
            advtrains:dtrack_s3_s_60 0,           cw y,     advtrains:dtrack_s3_s_60 1
            advtrains:signal_on_30 0,             mirror x, advtrains:signal_on_30 0 circuits
            connected_chests:chest_left 0,        mirror x, connected_chests:chest_right 0 circuits guesses
            homedecor:bed_black_kingsize 0,       mirror x, homedecor:bed_black_kingsize 3 shapes
            homedecor:bed_regular 4,              mirror x, homedecor:bed_regular 5 artwork
            """)
    void machinesStillWorkOrAreRefused(String node, String move, String expected) throws IOException {
        assertThat(turn(node, move, Game.MINETEST_GAME)).isEqualTo(expected);
    }

    /** With param2 0, the outer edge lies north and west, and the side line and the path's dirt lie west. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            streets:asphalt_outer_edge 0,     mirror x, streets:asphalt_outer_edge 1
            streets:asphalt_outer_edge 2,     mirror x, streets:asphalt_outer_edge 3
            streets:rw_outer_edge 0,          mirror z, streets:rw_outer_edge 3
            streets:asphalt_sideline 0,       mirror x, streets:asphalt_sideline 2
            streets:rw_sideline 0,            mirror z, streets:rw_sideline 0
            streets:rw_straight 0,            mirror z, streets:rw_straight 2
            streets:asphalt_parking 0,        mirror x, streets:asphalt_parking 0 artwork
            streets:asphalt_parking 0,        cw y,     streets:asphalt_parking 1
            streets:asphalt_side_stair_l 0,   mirror x, streets:asphalt_side_stair_l 0 artwork
            hyperloop:signL 1,                mirror x, hyperloop:signR 3 artwork
            mypaths:dirt_road_side 0,         mirror x, mypaths:dirt_road_side 2 artwork
            mypaths:dirt_road_icorner 0,      mirror x, mypaths:dirt_road_icorner 1 artwork
            mypaths:dirt_road_ocorner 0,      mirror x, mypaths:dirt_road_ocorner 3 artwork
            darkage:reinforced_wood_slope 0,  mirror x, darkage:reinforced_wood_slope 0 artwork
            """)
    void whatIsDrawnWithinAFaceFollowsOrIsReported(String node, String move, String expected) throws IOException {
        assertThat(turn(node, move, Game.MINETEST_GAME)).isEqualTo(expected);
    }

    /** With param2 0, a side line lies west, its corner north-west, and an arrow points north. r90 is counter-clockwise. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            solid_white_side_line 0,                 mirror x, solid_white_side_line 2
            solid_white_side_line_r90 0,             mirror x, solid_white_side_line_r90 0
            solid_white_side_line_on_asphalt 0,      mirror x, solid_white_side_line_on_asphalt 2
            solid_white_side_line_corner 0,          mirror x, solid_white_side_line_corner 1
            solid_white_side_line_corner_r90 0,      mirror x, solid_white_side_line_corner_r90 3
            solid_yellow_center_line_tjunction 0,    mirror x, solid_yellow_center_line_tjunction 2
            solid_white_diagonal_line_on_asphalt 0,  mirror x, solid_white_diagonal_line_on_asphalt 1 artwork
            white_arrow_straight_r90 0,              mirror x, white_arrow_straight_r90 2
            white_arrow_left 0,                      mirror x, white_arrow_right 0
            white_arrow_left_r90 0,                  mirror x, white_arrow_right_r90 2
            white_arrow_left_right 0,                mirror z, white_arrow_left_right 2
            white_halt_line_center_corner 0,         mirror x, white_halt_line_center_corner_flipped 0
            white_arrow_left_straight 0,             mirror x, white_arrow_left_straight 0 versions
            white_arrow_left_straight 0,             cw y,     white_arrow_left_straight 1
            white_parking 0,                         mirror x, white_parking 0 artwork
            """)
    void aRoadMarkingFollowsItsLine(String node, String move, String expected) throws IOException {
        assertThat(turn("streets:mark_" + node, move, Game.MINETEST_GAME)).isEqualTo("streets:mark_" + expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            mypaths:dirt_road_slope 0,              mypaths:dirt_road_slope2 0
            mypaths:dirt_side_slope_long2 1,        mypaths:dirt_side_slope_long 3
            mypaths:dirt_road_side_angle_end3 0,    mypaths:dirt_road_side_angle_end4 0
            autobahn:node4 0,                       autobahn:node4 2 guesses
            castle_masonry:stonewall_corner 0,      castle_masonry:stonewall_corner 1 artwork
            greek:marble_painted_corner_1 32,       greek:marble_painted_corner_1 35 artwork
            greek:metope_horse 0,                   greek:metope_horse 0 artwork
            wool:black_letter_R 2,                  wool:black_letter_R 3 artwork
            homedecor:painting_1 1,                 homedecor:painting_1 3 artwork
            homedecor:digital_clock 0,              homedecor:digital_clock 0 props
            plasmascreen:screen1 0,                 plasmascreen:screen3 0 artwork
            street_signs:sign_detour_left_m4_10 4,  street_signs:sign_detour_right_m4_10 4 artwork
            """)
    void aMirroredPictureStaysUprightAndIsExactOnlyAsItsImage(String node, String expected) throws IOException {
        assertThat(turn(node, "mirror x", Game.MINETEST_GAME)).isEqualTo(expected);
    }

    @Test
    void aRailCornerFollowsItsBend() throws IOException {
        // It joins south and east, and then south and west.
        assertThat(turn("mcl_heads:zombie45 0", "mirror x")).isEqualTo("mcl_heads:zombie45 3 artwork");
        assertThat(turn("mcl_heads:zombie22_5 0", "mirror x")).isEqualTo("mcl_heads:zombie67_5 3 artwork");
        assertThat(turn("mcl_signs:standing_sign67_5 1", "mirror z"))
                .isEqualTo("mcl_signs:standing_sign22_5 0 artwork");
        assertThat(turn("mcl_portals:portal 1", "cw y")).isEqualTo("mcl_portals:portal 0");
        assertThat(turn("mcl_portals:portal 0", "mirror z")).isEqualTo("mcl_portals:portal 0");
        assertThat(turn("mcl_minecarts:rail_v2_corner 0", "mirror x")).isEqualTo("mcl_minecarts:rail_v2_corner 1");
    }

    @Test
    void theGameIsAskedForOnlyWhereItMatters() throws IOException {
        String door = "mcl_doors:iron_door_b_2 0";
        assertThat(turn(door, "cw y")).isEqualTo("mcl_doors:iron_door_b_2 1");
        assertThatThrownBy(() -> turn(door, "mirror x"))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("voxelibre or mineclonia", "the option game");
        assertThat(turn(door, "mirror x", Game.VOXELIBRE)).isEqualTo("mcl_doors:iron_door_b_4 0 doors");
        assertThat(turn(door, "mirror x", Game.MINECLONIA)).isEqualTo("mcl_doors:iron_door_b_1 0 doors");
    }

    @Test
    void onlyMinetestGameHasTheModDefault() {
        for (Game game : List.of(Game.VOXELIBRE, Game.MINECLONIA)) {
            String table = new String(Bundled.read(NodeTable.class, game + ".nodes"), StandardCharsets.ISO_8859_1);
            assertThat(table.lines().anyMatch(line -> line.matches("default:\\S+ [%&].*")))
                    .isFalse();
        }
    }

    @Test
    void assumptionsCoverUnknownNamesOnly() throws IOException {
        BuildOption[] options = {new Assumption("*:lamp", "Wallmounted"), new Assumption("*", "none")};
        assertThat(turn("mymod:lamp 2", "cw y", options)).isEqualTo("mymod:lamp 5");
        assertThat(turn("mymod:ore 2", "cw x", options)).isEqualTo("mymod:ore 2");
        assertThat(turn("stairs:stair_wood 2", "cw y", options)).isEqualTo("stairs:stair_wood 3");
        assertThat(turn("mymod:slab_solar 5", "cw y", options)).isEqualTo("mymod:slab_solar 5");
        assertThat(turn("mymod:pot 2", "cw x", new Assumption("*", "4dir"))).endsWith("upright");
        assertThatThrownBy(() -> turn("air 0", "cw y", new Assumption("*", "sideways")))
                .isInstanceOf(UsageException.class);
    }

    @Test
    void movesAreComposedBeforeAnythingIsLost() {
        assertThat(ExampleHouse.build()
                        .turn(Moves.cw(X).thenCcw(X).thenCw(Y))
                        .report()
                        .isExact())
                .isTrue();
    }
}
