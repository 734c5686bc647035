package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.nbt.Compound;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where looks and function conflict, function wins. */
class MachinesTest {
    private static final String SHELF = """
            {size:[1,1,3],palette:[{Name:chiseled_bookshelf,Properties:{facing:north,slot_0_occupied:true}},{Name:comparator,Properties:{facing:%s}}],
             blocks:[{pos:[0,0,0],state:0,nbt:{Items:[{Slot:0b}],last_interacted_slot:0}},{pos:[0,0,2],state:1}]}""";

    private static final String HALVES =
            "{Name:chest,Properties:{facing:north,type:left}},{Name:chest,Properties:{facing:north,type:right}}";

    /** A track runs from west to east, and a branch joins it from the south. */
    private static final String POINTS = """
            {size:[3,1,3],palette:[{Name:rail,Properties:{shape:east_west}},{Name:rail,Properties:{shape:south_east}},
              {Name:rail,Properties:{shape:north_south}},{Name:%s}],
             blocks:[{pos:[0,0,1],state:0},{pos:[1,0,1],state:1},{pos:[2,0,1],state:0},{pos:[1,0,2],state:2},{pos:[1,0,0],state:3}]}""";

    @ParameterizedTest
    @CsvSource({"north, 0", "south, 2"})
    void booksKeepTheirSlotsOnlyIfAComparatorReadsThem(String facing, int slot) throws IOException {
        Compound root = Fixtures.turn(SHELF.formatted(facing), "MX").root();
        Fixtures.assertSame(
                root.children("blocks").get(0).child("nbt"),
                "{Items:[{Slot:%db}],last_interacted_slot:%d}".formatted(slot, slot));
        assertThat(root.children("palette").get(0).child("Properties").text("slot_" + slot + "_occupied"))
                .isEqualTo("true");
    }

    @Test
    void booksAboveAHopperKeepTheirSlots() throws IOException {
        String build = """
                {size:[1,2,1],palette:[{Name:chiseled_bookshelf,Properties:{facing:north}},{Name:hopper}],
                 blocks:[{pos:[0,1,0],state:0,nbt:{Items:[{Slot:0b}]}},{pos:[0,0,0],state:1}]}""";
        Fixtures.assertSame(
                Fixtures.turn(build, "MX").root().children("blocks").get(0).child("nbt"), "{Items:[{Slot:0b}]}");
    }

    /** The right half, which holds the first 27 slots, is the eastern one of a chest that faces north. */
    @ParameterizedTest
    @CsvSource({"MX, '[1,0,0]'", "MZ, '[0,0,0]'", "Y180, '[0,0,0]'", "Y90, '[0,0,1]'"})
    void aStructuresDoubleChestKeepsTheOrderOfItsSlots(String move, String right) throws IOException {
        String build = """
                {size:[2,1,1],palette:[%s],blocks:[{pos:[0,0,0],state:0},{pos:[1,0,0],state:1,nbt:{Items:[{Slot:0b}]}}]}""";
        Compound root = Fixtures.turn(build.formatted(HALVES), move).root();
        List<Compound> filled = root.children("blocks").stream()
                .filter(block -> block.has("nbt"))
                .toList();
        assertThat(filled).hasSize(1);
        Fixtures.assertSame(filled.get(0).without("state"), "{pos:%s,nbt:{Items:[{Slot:0b}]}}".formatted(right));
        Compound state =
                root.children("palette").get(filled.get(0).number("state").intValue());
        assertThat(state.child("Properties").text("type")).isEqualTo("right");
    }

    @Test
    void aMirroredSchematicsDoubleChestKeepsTheOrderOfItsSlots() throws IOException {
        String sponge = """
                {Version:2,DataVersion:3465,Width:2s,Height:1s,Length:1s,BlockData:[B;0b,1b],
                 Palette:{'minecraft:chest[facing=north,type=left]':0,'minecraft:chest[facing=north,type=right]':1},
                 BlockEntities:[{Id:chest,Pos:[I;1,0,0],Items:[]}]}""";
        Fixtures.assertSame(
                Fixtures.turn(sponge, "MX").root().children("BlockEntities").get(0),
                "{Id:chest,Pos:[I;1,0,0],Items:[]}");
        String litematic = """
                {Version:6,MinecraftDataVersion:3465,Metadata:{},Regions:{a:{Position:{x:0,y:0,z:0},Size:{x:2,y:1,z:1},
                 BlockStatePalette:[{Name:air},%s],BlockStates:[L;9L],TileEntities:[{x:1,y:0,z:0,Items:[]}]}}}""";
        Compound region = Fixtures.turn(litematic.formatted(HALVES), "MX")
                .root()
                .child("Regions")
                .child("a");
        Fixtures.assertSame(region.children("TileEntities").get(0), "{x:1,y:0,z:0,Items:[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            item replace block ~ ~-1 ~ container.9 with stone   | MX  | commands
            item replace block ~ ~-1 ~ container.9 with stone   | Y90 | ''
            data remove block ~ ~-1 ~ Items                     | MX  | commands
            setblock ~ ~1 ~ chest[type=left]{Items:[{Slot:0b}]} | MX  | commands
            setblock ~ ~1 ~ chest[type=left]                    | MX  | ''
            """)
    void aCommandAboutTheContentsOfOneHalfIsReported(String command, String move, String causes) throws IOException {
        String build = """
                {size:[2,2,1],palette:[%s,{Name:command_block}],
                 blocks:[{pos:[0,0,0],state:0},{pos:[1,0,0],state:1},{pos:[0,1,0],state:2,nbt:{Command:'%s'}}]}""";
        assertThat(Fixtures.turn(build.formatted(HALVES, command), move).causes())
                .isEqualTo(causes);
    }

    @ParameterizedTest
    @CsvSource({"1, {Slot:0b}, MX, circuits", "1, '', MX, ''", "2, {Slot:0b}, MX, ''", "1, {Slot:0b}, Y180, ''"})
    void aFilledChestInTwoRegionsIsReported(int x, String items, String move, String causes) throws IOException {
        String region = """
                {Position:{x:%d,y:0,z:0},Size:{x:1,y:1,z:1},BlockStatePalette:[{Name:air},%s],BlockStates:[L;%dL],
                 TileEntities:[{x:0,y:0,z:0,Items:[%s]}]}""";
        String build = "{Version:6,MinecraftDataVersion:3465,Metadata:{},Regions:{a:%s,b:%s}}"
                .formatted(region.formatted(0, HALVES, 1, ""), region.formatted(x, HALVES, 2, items));
        assertThat(Fixtures.turn(build, move).causes()).isEqualTo(causes);
    }

    /** Without a signal the game bends the points to the east or south, so Y90 keeps them and MX does not. */
    @ParameterizedTest
    @CsvSource({"lever, MX, circuits", "lever, Y180, circuits", "lever, Y90, ''", "lever, MZ, ''", "stone, MX, ''"})
    void railwayPointsThatASignalWouldSetTheOtherWayAreReported(String beside, String move, String causes)
            throws IOException {
        assertThat(Fixtures.turn(POINTS.formatted(beside), move).causes()).isEqualTo(causes);
    }

    /** The line lies in one region, its branch in a second to the south, and the source in a third to the north. */
    @ParameterizedTest
    @CsvSource({"lever, circuits", "stone, ''"})
    void railwayPointsAreSeenAcrossRegions(String beside, String causes) throws IOException {
        String region =
                "{Position:{x:%d,y:0,z:%d},Size:{x:%d,y:1,z:1},BlockStatePalette:[{Name:air},%s],BlockStates:[L;%dL]}";
        String rail = "{Name:rail,Properties:{shape:%s}}";
        String build = "{Version:6,MinecraftDataVersion:3465,Metadata:{},Regions:{a:%s,b:%s,c:%s}}"
                .formatted(
                        region.formatted(
                                0, 1, 3, rail.formatted("east_west") + "," + rail.formatted("south_east"), 0b01_10_01),
                        region.formatted(1, 2, 1, rail.formatted("north_south"), 1),
                        region.formatted(1, 0, 1, "{Name:" + beside + "}", 1));
        assertThat(Fixtures.turn(build, "MX").causes()).isEqualTo(causes);
    }

    /** The block stands north of the points, whose branch runs south. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            south_east | jukebox | | circuits
            south_east | 'create:analog_lever',Properties:{face:floor,facing:north} | | circuits
            south_east | 'computercraft:computer_normal',Properties:{facing:north,state:off} | | circuits
            south_east | 'biomesoplenty:fir_planks' | |
            south_east | 'biomesoplenty:fir_slab',Properties:{type:top,waterlogged:'false'} | |
            south_east | 'mymod:power_block' | | circuits
            south_east | 'mymod:player_detector' | | circuits
            south_east | 'create:limestone' | |
            south_east | command_block | place template p:a ~ ~-1 ~1 | circuits
            south_east | command_block | summon falling_block ~1 ~3 ~ {BlockState:{Name:redstone_block}} | circuits
            east_west | lever | | circuits
            east_west | stone | |
            south_east | command_block | setblock ~ ~-1 ~1 redstone_block | circuits
            south_east | command_block | clone ~ ~5 ~ ~ ~5 ~ ~ ~-1 ~1 | circuits
            south_east | command_block | setblock ~ ~-1 ~1 stone |""")
    void railwayPointsAreFoundWhateverSwitchesThem(String shape, String beside, String command, String causes)
            throws IOException {
        String build = """
                {DataVersion:3465,size:[3,1,3],palette:[{Name:rail,Properties:{shape:east_west}},
                  {Name:rail,Properties:{shape:%s}},{Name:rail,Properties:{shape:north_south}},{Name:%s}],
                 blocks:[{pos:[0,0,1],state:0},{pos:[1,0,1],state:1},{pos:[2,0,1],state:0},{pos:[1,0,2],state:2},
                  {pos:[1,0,0],state:3%s}]}""".formatted(shape, beside, command == null ? "" : ",nbt:{Command:'" + command + "'}");
        assertThat(Fixtures.turn(build, "Y180").causes()).isEqualTo(causes == null ? "" : causes);
        assertThat(Fixtures.turn(build, "Y90").causes()).isEmpty();
    }

    @Test
    void aLoadedStructureMaySwitchRailwayPoints() throws IOException {
        String build = """
                {DataVersion:3465,size:[3,1,3],palette:[{Name:rail,Properties:{shape:east_west}},
                  {Name:rail,Properties:{shape:north_south}},{Name:structure_block,Properties:{mode:load}}],
                 blocks:[{pos:[0,0,1],state:0},{pos:[1,0,1],state:0},{pos:[2,0,1],state:0},{pos:[1,0,2],state:1},
                  {pos:[1,0,0],state:2,nbt:{id:structure_block,mode:LOAD,name:a,posX:0,posY:-1,posZ:1}}]}""";
        assertThat(Fixtures.turn(build, "Y180").causes()).isEqualTo("circuits");
    }

    /** The source stands diagonally north-west of the points, and a further block to its west. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            redstone_block | stone |
            redstone_block | piston,Properties:{facing:east} | circuits
            observer,Properties:{facing:up} | sticky_piston,Properties:{facing:up} | circuits
            stone_pressure_plate | piston,Properties:{facing:east} |
            repeater,Properties:{facing:west} | stone | circuits
            repeater,Properties:{facing:east} | stone |
            observer,Properties:{facing:north} | stone | circuits
            observer,Properties:{facing:up} | stone |
            stone_pressure_plate | stone |
            redstone_wire | stone | circuits""")
    void railwayPointsThatNoSourceNotifiesKeepTheirShape(String source, String further, String causes)
            throws IOException {
        String build = """
                {size:[4,1,3],palette:[{Name:rail,Properties:{shape:east_west}},{Name:rail,Properties:{shape:south_east}},
                  {Name:rail,Properties:{shape:north_south}},{Name:%s},{Name:%s}],
                 blocks:[{pos:[1,0,1],state:0},{pos:[2,0,1],state:1},{pos:[3,0,1],state:0},{pos:[2,0,2],state:2},
                  {pos:[1,0,0],state:3},{pos:[0,0,0],state:4}]}""";
        assertThat(Fixtures.turn(build.formatted(source, further), "MX").causes())
                .isEqualTo(causes == null ? "" : causes);
    }
}
