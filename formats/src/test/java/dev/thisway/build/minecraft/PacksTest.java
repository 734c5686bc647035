package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Build;
import dev.thisway.build.Verdict;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.Bundled;
import dev.thisway.build.minecraft.rules.RuleBook;
import dev.thisway.build.spi.FileNames;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PacksTest {
    /** The images are those of the mods' own code for turning, or of their models. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            create:deployer[facing=north,axis_along_first=true] | Y90 | create:deployer[facing=east,axis_along_first=false]
            create:deployer[facing=up,axis_along_first=true] | MX | create:deployer[facing=up,axis_along_first=true]
            create:encased_chain_drive[axis=x,axis_along_first=false,part=start] | Y90 | create:encased_chain_drive[axis=z,axis_along_first=true,part=end]
            create:belt[facing=south,slope=vertical,part=start] | Y90 | create:belt[facing=east,slope=vertical,part=start]
            create:belt[facing=south,slope=upward,part=start] | Y90 | create:belt[facing=west,slope=upward,part=start]
            create:track[shape=pd,turn=false] | Y90 | create:track[shape=nd,turn=false]
            create:track[shape=cr_pdx] | MX | create:track[shape=cr_ndx]
            railways:track_oak[shape=an] | Y90 | railways:track_oak[shape=ae]
            create:controller_rail[shape=north_south,backwards=false] | Y90 | create:controller_rail[shape=east_west,backwards=true]
            create:mechanical_saw[facing=up,axis_along_first=true,flipped=false] | MX | create:mechanical_saw[facing=up,axis_along_first=true,flipped=true]
            create:brass_encased_cogwheel[axis=x,top_shaft=true,bottom_shaft=false] | MX | create:brass_encased_cogwheel[axis=x,top_shaft=false,bottom_shaft=true]
            create:brass_tunnel[axis=x,shape=t_left] | MZ | create:brass_tunnel[axis=x,shape=t_right]
            create:mechanical_crafter[facing=north,pointing=left] | MX | create:mechanical_crafter[facing=north,pointing=right]
            create:hose_pulley[facing=north] | MX | create:hose_pulley[facing=south]
            copycats:copycat_slab[axis=x,type=top] | MX | copycats:copycat_slab[axis=x,type=bottom]
            ae2:drive[facing=up,spin=0] | Y90 | ae2:drive[facing=up,spin=1]
            adorn:oak_sofa[facing=north,connected_left=true,connected_right=false] | MX | adorn:oak_sofa[facing=north,connected_left=false,connected_right=true]
            alexscaves:pewen_branch[rotation=7] | Y90 | alexscaves:pewen_branch[rotation=1]
            """)
    void aPackExplains(String state, String move, String image) {
        Outcome<String> turned = BlockStates.turn(state, Fixtures.moves(move));
        assertThat(turned.state()).isEqualTo(image);
        assertThat(turned.verdict()).isIn(Verdict.EXACT, Verdict.PLACED);
    }

    @Test
    void everyPackIsListedAndReads() throws IOException {
        List<String> mods = Bundled.words(RuleBook.class, "packs.txt").stream()
                .map(row -> row.get(0))
                .toList();
        Path folder = Path.of(
                System.getProperty("thisway.root"), "formats/src/main/resources/dev/thisway/build/minecraft/rules");
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.map(FileNames::stem).filter(name -> !name.matches("packs|common|minecraft")))
                    .containsExactlyInAnyOrderElementsOf(mods);
        }
        RuleBook book = new RuleBook(List.of(), List.of());
        int shared = book.tagsOf("none:a", RuleBook.ANY_BLOCK).all().size();
        assertThat(mods)
                .allSatisfy(mod -> assertThat(
                                book.tagsOf(mod + ":a", RuleBook.ANY_BLOCK).all())
                        .hasSizeGreaterThanOrEqualTo(shared));
    }

    @Test
    void aUsersRuleOutranksAPack() {
        assertThat(BlockStates.turn(
                                "create:track[shape=pd]", Moves.cw(Axis.Y), BlockRules.parse("create:* = plain shape"))
                        .state())
                .isEqualTo("create:track[shape=pd]");
    }

    /** A shaft along z that spins about south comes to spin about west, and a motor's mirror image runs backwards. */
    @ParameterizedTest
    @CsvSource({"Y90, -16.0f, 16", "MX, -16.0f, -16", "MZ, 16.0f, -16", "Y180, -16.0f, 16"})
    void createsSpeedsFollowTheirAxes(String move, String speed, int setting) throws IOException {
        Fixtures.Turned turned = Fixtures.turn("""
                {size:[1,1,1],palette:[{Name:'create:creative_motor',Properties:{facing:south}}],
                 blocks:[{pos:[0,0,0],state:0,nbt:{Speed:16.0f,ScrollValue:16}}]}""", move);
        Fixtures.assertSame(
                turned.root().children("blocks").get(0).child("nbt"),
                "{Speed:" + speed + ",ScrollValue:" + setting + "}");
        assertThat(turned.causes()).isEmpty();
    }

    /** In Create's source a positive speed moves a piston west, down or south, and opens a valve. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            encased_fan | facing:east | Y90 |
            encased_fan | facing:east | MX | circuits
            hand_crank | facing:up | MX | circuits
            mechanical_piston | facing:east,axis_along_first:'true' | Y90 | circuits
            mechanical_piston | facing:south,axis_along_first:'false' | Y90 |
            mechanical_piston | facing:east,axis_along_first:'true' | MX |
            mechanical_piston | facing:east,axis_along_first:'true' | MZ | circuits
            mechanical_piston | facing:east,axis_along_first:'false' | Y90 |
            mechanical_piston | facing:east,axis_along_first:'false' | MZ |
            fluid_valve | facing:up,axis_along_first:'true' | MZ | circuits
            fluid_valve | facing:up,axis_along_first:'true' | MX |
            """)
    void aMachineAtRestThatWouldRunBackwardsIsReported(String id, String properties, String move, String causes)
            throws IOException {
        String structure = "{size:[1,1,1],palette:[{Name:'create:%s',Properties:{%s}}],"
                + "blocks:[{pos:[0,0,0],state:0,nbt:{Speed:0f}}]}";
        assertThat(Fixtures.turn(structure.formatted(id, properties), move).causes())
                .isEqualTo(causes == null ? "" : causes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crop_farming.nbt", "steam_engine.nbt"})
    void createsOwnStructuresNeedNoOption(String name) throws IOException {
        Build build = Builds.open(Shared.path("minecraft/samples/" + name));
        for (String move : List.of("Y90", "MX")) {
            assertThat(build.turn(Fixtures.moves(move)).report().findings())
                    .allMatch(found -> found.cause().verdict() == Verdict.PLACED);
        }
    }
}
