package dev.thisway.build.minecraft.world;

import static dev.thisway.build.minecraft.world.MadeWorld.CW;
import static dev.thisway.build.minecraft.world.MadeWorld.MIRROR_X;
import static dev.thisway.build.minecraft.world.MadeWorld.finished;
import static dev.thisway.build.minecraft.world.MadeWorld.tags;
import static dev.thisway.build.minecraft.world.MadeWorld.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.entities.Entity;
import dev.thisway.build.minecraft.nbt.Coordinates;
import dev.thisway.cube.Cell;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A clockwise quarter turn takes the block (x, z) to (-1 - z, x). The values here are worked out from that. */
class ChunkTest {
    private static final String STONE = "sections:[{Y:-4b,block_states:{palette:[{Name:\"minecraft:stone\"}]}},"
            + "{Y:19b,block_states:{palette:[{Name:\"minecraft:air\"}]}},{Y:20b}]";

    @TempDir
    Path scratch;

    private MadeWorld world() throws IOException {
        return MadeWorld.at(Files.createTempDirectory(scratch, "w"));
    }

    private static Compound unfinished(int x, String status, String more) {
        return finished(x, 0, more).with("Status", "minecraft:" + status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            block_ticks:[{i:a,x:1,y:9,z:2},{i:b,x:0,y:9,z:0}] | block_ticks:[{i:a,x:-3,y:9,z:1},{i:b,x:-1,y:9,z:0}]
            LiquidTicks:[{x:1,y:9,z:2}] | LiquidTicks:[{x:-3,y:9,z:1}]
            PostProcessing:[[],[561s]] | PostProcessing:[[],[317s]]
            Lights:[[0s]] | Lights:[[15s]]
            carving_mask:[L;2L] | carving_mask:[L;2147483648L]
            CarvingMasks:{AIR:[B;1b],LIQUID:[B;]} | CarvingMasks:{AIR:[B;0b,-128b],LIQUID:[B;]}
            below_zero_retrogen:{target_status:a,missing_bedrock:[L;1L]} | below_zero_retrogen:{target_status:a,missing_bedrock:[L;32768L]}
            UpgradeData:{Sides:-127b,Indices:{"3":[I;256]}} | UpgradeData:{Sides:6b,Indices:{"3":[I;271]}}
            UpgradeData:{neighbor_block_ticks:[{x:16,y:0,z:0}]} | UpgradeData:{neighbor_block_ticks:[{x:-1,y:0,z:16}]}
            blending_data:{min_section:0,max_section:16,heights:[1d]} | blending_data:{min_section:0,max_section:16}
            structures:{References:{a:[L;8589934593L]},starts:{b:{id:INVALID}}} | structures:{References:{a:[L;8589934589L]},starts:{b:{id:INVALID}}}
            block_entities:[{id:"minecraft:beehive",x:1,y:2,z:3,flower_pos:[I;40,2,-7]}] | block_entities:[{id:"minecraft:beehive",x:-4,y:2,z:1,flower_pos:[I;6,2,40]}]
            block_entities:[{id:"minecraft:command_block",x:0,y:0,z:0,Command:"setblock 900 5 -20 stone"}] | block_entities:[{id:"minecraft:command_block",x:-1,y:0,z:0,Command:"setblock 19 5 900 stone"}]
            """)
    void whatHasAPlaceFollows(String before, String after) throws IOException {
        Compound turned =
                world().chunk("region", 0, 0, finished(0, 0, before)).turned(CW).read("region", -1, 0);
        assertThat(text(turned)).isEqualTo(text(finished(-1, 0, after)));
    }

    @Test
    void biomesOfColumnsAndOfCubesTurn() throws IOException {
        int[] numbers = IntStream.range(0, 256).toArray();
        Compound old = tags("{xPos:0,zPos:0,Status:full}").with("Biomes", numbers);
        MadeWorld turned = world().chunk(
                        "region", 0, 0, tags("{DataVersion:1976}").with("Level", old))
                .chunk("region", 1, 0, tags("{DataVersion:2730}").with("Level", old))
                .turned(CW);
        assertThat(turned.read("region", -1, 0).child("Level").require("Biomes", int[].class))
                .startsWith(240, 224, 208);
        assertThat(turned.read("region", -1, 1).child("Level").require("Biomes", int[].class))
                .startsWith(12, 8, 4, 0, 13);
    }

    @Test
    void onlyTheOverworldIsMarkedForBlendingAndInItsVersionsWay() throws IOException {
        MadeWorld turned = world().chunk("region", 0, 0, finished(0, 0, STONE))
                .chunk("region", 1, 0, finished(1, 0, STONE).with("DataVersion", 2975))
                .chunk("region", 2, 0, finished(2, 0, STONE).with("DataVersion", 2730))
                .chunk("DIM-1/region", 0, 0, finished(0, 0, STONE))
                .turned(CW);
        assertThat(text(turned.read("region", -1, 0).child("blending_data")))
                .isEqualTo(text("{min_section:-4,max_section:20}"));
        assertThat(text(turned.read("region", -1, 1).child("blending_data"))).isEqualTo(text("{old_noise:1b}"));
        assertThat(turned.read("region", -1, 2).has("blending_data")).isFalse();
        assertThat(turned.read("DIM-1/region", -1, 0).has("blending_data")).isFalse();
    }

    @Test
    void unfinishedChunksAreDroppedWithTheirPointsOfInterest() throws IOException {
        String points = "{DataVersion:3955,Sections:{\"4\":{Valid:1b,Records:[{pos:[I;%d,70,%d],type:home}]}}}";
        MadeWorld world = world().chunk("region", 0, 0, unfinished(0, "structure_starts", "sections:[]"))
                .chunk("region", 1, 0, unfinished(1, "features", generated(16) + STONE))
                .chunk("region", 2, 0, finished(2, 0, STONE))
                .chunk("poi", 1, 0, tags(points.formatted(17, 1)))
                .chunk("poi", 2, 0, tags(points.formatted(33, 1)));
        MadeWorld turned = world.turned(CW);
        assertThat(List.of(turned.find("region", -1, 0), turned.find("region", -1, 1), turned.find("poi", -1, 1)))
                .allMatch(Optional::isEmpty);
        assertThat(text(turned.read("poi", -1, 2))).isEqualTo(text(points.formatted(-2, 33)));
        assertThat(world.turn(CW).report().notes()).anyMatch(note -> note.matches("unfinished.*: 2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            empty | *below_zero_retrogen:{target_status:heightmaps}
            spawn | *hasLegacyStructureData:1b
            features | *UpgradeData:{Sides:1b}
            features | *InhabitedTime:1L
            empty | PostProcessing:[]
            carvers | PostProcessing:[]
            features | yPos:-4
            of_a_mod | *isLightOn:0b
            """)
    void oneThatMayHoldBuildsIsKept(String status, String sign) throws IOException {
        MadeWorld world =
                world().chunk("region", 0, 0, unfinished(0, status, sign.replace("*", generated(16)) + "," + STONE));
        assertThat(world.turned(CW).find("region", -1, 0)).isPresent();
    }

    @Test
    void theOriginOfAFortressIsKeptIfFinishedLandHasPartOfIt() throws IOException {
        String start =
                "structures:{starts:{f:{id:\"minecraft:fortress\",ChunkX:%d,ChunkZ:%d,Children:[{id:a,BB:[I;%s],O:%d}]}}}";
        MadeWorld turned = world().chunk("region", 0, 0, finished(0, 0, STONE))
                .chunk("region", 3, 0, unfinished(3, "structure_starts", start.formatted(3, 0, "10,1,2,50,9,6", 1)))
                .chunk("region", 4, 0, unfinished(4, "structure_starts", start.formatted(4, 0, "16,1,2,70,9,6", 1)))
                .turned(CW);
        assertThat(text(turned.read("region", -1, 3).child("structures")))
                .isEqualTo(text(tags("{" + start.formatted(-1, 3, "-7,1,10,-3,9,50", 2) + "}")
                        .child("structures")));
        assertThat(turned.find("region", -1, 4)).isEmpty();
    }

    @Test
    void unknownTagsAreReportedUnlessTheyAreEmpty() throws IOException {
        MadeWorld world = world().chunk(
                        "region",
                        0,
                        0,
                        finished(0, 0, "ChunkBukkitValues:{a:1},ForgeCaps:{},sections:[{Y:0b,Gas:[B;1b]}]"));
        assertThat(world.losses(CW)).containsExactlyInAnyOrder("tags ChunkBukkitValues", "tags Gas");
    }

    private MadeWorld withEntities(String entities) throws IOException {
        return world().chunk("entities", 1, 0, tags("{DataVersion:3955,Position:[I;1,0],Entities:[" + entities + "]}"));
    }

    @ParameterizedTest
    @CsvSource({"marker,20,5", "block_display,16,0", "armor_stand,31,15", "area_effect_cloud,17,7"})
    void anEntityThatCommandsCountFromStaysInItsBlockAndComesBack(String id, int x, int z) throws IOException {
        MadeWorld turned = withEntities("{id:\"minecraft:%s\",Pos:[%dd,5d,%dd]}".formatted(id, x, z))
                .turned(CW);
        Vec3 image = Entity.of(
                        turned.read("entities", -1, 1).children("Entities").get(0))
                .position();
        for (int offset : new int[] {0, 1, -40, 1_000_000}) {
            assertThat(Math.floor(image.x() - offset)).isEqualTo(-1 - (z + offset));
            assertThat(Math.floor(image.z() + offset)).isEqualTo(x + offset);
        }
        assertThat(image.minus(new Vec3(-z, 5, x)).length()).isLessThan(1e-7);
        Compound back = turned.turned(CW).turned(CW).turned(CW).read("entities", 1, 0);
        assertThat(Entity.of(back.children("Entities").get(0)).position()).isEqualTo(new Vec3(x, 5, z));
    }

    @Test
    void anEntityOnAChunksEdgeStaysInItsChunkAndComesBack() throws IOException {
        MadeWorld turned =
                withEntities("{id:\"minecraft:item\",Pos:[16d,5d,0d]}").turned(MIRROR_X);
        Compound chunk = turned.read("entities", -2, 0);
        assertThat(chunk.get("Position")).isEqualTo(new int[] {-2, 0});
        assertThat(Entity.of(chunk.children("Entities").get(0)).position())
                .isEqualTo(new Vec3(Math.nextDown(-16.0), 5, 0));
        assertThat(Entity.of(turned.turned(MIRROR_X)
                                .read("entities", 1, 0)
                                .children("Entities")
                                .get(0))
                        .position())
                .isEqualTo(new Vec3(16, 5, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"21.0d,5.5d,3.03125d", "20.5d,5.5d,3.03125d", "22.0d,6.0d,3.03125d"})
    void aPaintingHangsByItsAnchorWhateverItsPositionSays(String position) throws IOException {
        // It faces south and covers x = 20 and 21, so its mirror image covers -22 and -21.
        Compound painting = withEntities(
                        "{id:\"minecraft:painting\",Motive:\"minecraft:pool\",Facing:0b,TileX:20,TileY:5,TileZ:3,Pos:["
                                + position + "]}")
                .turned(MIRROR_X)
                .read("entities", -2, 0)
                .children("Entities")
                .get(0);
        assertThat(Coordinates.Keys.of("Tile").read(painting)).isEqualTo(new Cell(-22, 5, 3));
    }

    @Test
    void aVillagersMemoryOfAnOldVersionFollowsItsDimension() throws IOException {
        String brain =
                "{memories:{\"minecraft:home\":{pos:[I;%s],dimension:overworld},\"minecraft:job_site\":{pos:[I;1,9,2],dimension:the_end}}}";
        MadeWorld turned = withEntities(
                        "{id:\"minecraft:villager\",Pos:[17.5d,0d,2.5d],Brain:" + brain.formatted("1,9,2") + "}")
                .turned(CW);
        assertThat(text(turned.read("entities", -1, 1)
                        .children("Entities")
                        .get(0)
                        .child("Brain")))
                .isEqualTo(text(brain.formatted("-3,9,1")));
    }

    @Test
    void anEmptyListMayBeSavedAsAnArray() throws IOException {
        Compound points = tags("{DataVersion:1976,Sections:{a:{Records:[L;]}}}");
        assertThat(text(world().chunk("poi", 0, 0, points).turned(CW).read("poi", -1, 0)))
                .isEqualTo(text(points));
    }

    @Test
    void aBrokenEntityDoesNotCostItsChunk() throws IOException {
        MadeWorld world = withEntities("{id:\"minecraft:pig\"},{id:\"minecraft:cow\",Pos:[17.5d,0d,2.5d]}");
        assertThat(world.losses(CW)).singleElement().asString().startsWith("damaged a minecraft:pig");
        assertThat(Entity.of(world.allowing("damaged", CW)
                                .read("entities", -1, 1)
                                .children("Entities")
                                .get(1))
                        .position())
                .isEqualTo(new Vec3(-2.5, 0, 17.5));
    }

    private static Compound withBlocks(int x, Map<Cell, Integer> blocks) {
        long[] rows = new long[256];
        blocks.forEach((cell, number) -> rows[cell.z() + 16 * cell.y()] |= (long) number << (4 * cell.x()));
        Compound states = tags("""
                {palette:[{Name:"minecraft:air"},{Name:"minecraft:rail",Properties:{shape:south_east}},
                 {Name:"minecraft:rail",Properties:{shape:east_west}},{Name:"minecraft:redstone_block"},
                 {Name:"minecraft:rail",Properties:{shape:north_west}}]}""");
        Compound section = tags("{Y:0b}").with("block_states", states.with("data", rows));
        return finished(x, 0, "yPos:0").with("sections", TagList.of(List.of(section)));
    }

    @Test
    void railwayPointsAreFoundAcrossAChunksEdge() throws IOException {
        MadeWorld world = world().chunk(
                        "region",
                        0,
                        0,
                        withBlocks(0, Map.of(new Cell(15, 1, 5), 1, new Cell(14, 1, 5), 2, new Cell(15, 1, 6), 4)));
        assertThat(world.losses(MIRROR_X)).isEmpty();
        world.chunk("region", 1, 0, withBlocks(1, Map.of(new Cell(0, 1, 5), 2, new Cell(0, 0, 5), 3)));
        assertThat(world.losses(MIRROR_X)).containsExactly("circuits minecraft:rail");
    }

    private static Map<Cell, Integer> straightPoints() {
        return Map.of(new Cell(5, 1, 5), 2, new Cell(4, 1, 5), 2, new Cell(6, 1, 5), 2, new Cell(5, 1, 6), 4);
    }

    @Test
    void railwayPointsAreFoundWhileTheyAreStillStraight() throws IOException {
        Map<Cell, Integer> blocks = new HashMap<>(straightPoints());
        blocks.put(new Cell(5, 0, 5), 3);
        assertThat(world().chunk("region", 0, 0, withBlocks(0, blocks)).losses(MIRROR_X))
                .containsExactly("circuits minecraft:rail");
    }

    @ParameterizedTest
    @CsvSource({"redstone_block,true", "stone,false"})
    void railwayPointsMayGetTheirSourceFromAFunction(String block, boolean isSource) throws IOException {
        MadeWorld world = world().chunk("region", 0, 0, withBlocks(0, straightPoints()))
                .file("datapacks/p/data/p/function/a.mcfunction", "setblock 5 0 5 " + block);
        assertThat(world.losses(MIRROR_X)).isEqualTo(isSource ? List.of("circuits minecraft:rail") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"redstone_block,true", "stone,false"})
    void railwayPointsMayGetTheirSourceFromAnotherRegion(String block, boolean isSource) throws IOException {
        String far = "block_entities:[{id:command_block,x:640,y:0,z:0,Command:'setblock 5 0 5 " + block + "'}]";
        MadeWorld world = world().chunk("region", 0, 0, withBlocks(0, straightPoints()))
                .chunk("region", 40, 0, finished(40, 0, far));
        assertThat(world.losses(MIRROR_X)).isEqualTo(isSource ? List.of("circuits minecraft:rail") : List.of());
    }

    @ParameterizedTest
    @CsvSource({"features,oak_planks", "spawn,redstone_wire", "carvers,cobblestone"})
    void anUnfinishedChunkIsKeptForABlockThatNatureDoesNotMake(String status, String block) throws IOException {
        String tags = generated(16) + "sections:[{Y:-4b,block_states:{palette:[{Name:\"minecraft:%s\"}]}}]";
        MadeWorld turned = world().chunk("region", 0, 0, unfinished(0, status, tags.formatted(block)))
                .chunk("region", 1, 0, unfinished(1, status, tags.formatted("granite")))
                .turned(CW);
        assertThat(turned.find("region", -1, 0)).isPresent();
        assertThat(turned.find("region", -1, 1)).isEmpty();
    }

    /** Returns the generator's tags for land of one height, with a comma after them. */
    private static String generated(long height) {
        long seven = 0;
        for (int i = 0; i < 7; i++) {
            seven = seven << 9 | height;
        }
        return "PostProcessing:[],yPos:-4,Heightmaps:{WORLD_SURFACE:[L;%s]},"
                .formatted(String.join(",", Collections.nCopies(37, seven + "L")));
    }

    /** The first long holds the first sixteen cells, a digit each from the right. All others have the first state. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            16 | stone dirt     | 0010 | false
            15 | stone dirt     | 0010 | true
            17 | stone dirt     | 0010 | true
            16 | stone dirt     | 0001 | true
            16 | stone dirt ice | 0210 | false
            16 | stone dirt ice | 0120 | true
            16 | stone dirt ice | 0010 | true
            """)
    void aBuildOfNaturalBlocksShowsInTheHeightsOrThePalette(int height, String blocks, String cells, boolean isKept)
            throws IOException {
        String palette = blocks.replaceAll("\\w+", "{Name:\"minecraft:$0\"}").replace(' ', ',');
        String sections = "sections:[{Y:-4b,block_states:{palette:[%s],data:[L;%dL%s]}}]"
                .formatted(palette, Long.parseLong(cells, 16), ",0L".repeat(255));
        MadeWorld world = world().chunk("region", 0, 0, unfinished(0, "features", generated(height) + sections));
        assertThat(world.turned(CW).find("region", -1, 0).isPresent()).isEqualTo(isKept);
    }

    @Test
    void aFreshlyCarvedChunkNeedsNoHeightmapToBeDropped() throws IOException {
        Compound chunk = unfinished(0, "carvers", "PostProcessing:[],Heightmaps:{},CarvingMasks:{}," + STONE);
        assertThat(world().chunk("region", 0, 0, chunk).turned(CW).find("region", -1, 0))
                .isEmpty();
    }

    /** The frame and the shelf are at x = 15, and the chunk east of them is full of comparators. */
    @ParameterizedTest
    @CsvSource({"west,1,0", "east,7,2"})
    void aMirrorMovesItemsInFramesAndShelvesUnlessAComparatorReadsThem(String facing, int steps, int slot)
            throws IOException {
        String full = "sections:[{Y:0b,block_states:{palette:[{Name:\"minecraft:%s\",Properties:{facing:%s}}]}}]";
        String shelf = ",block_entities:[{id:\"minecraft:chiseled_bookshelf\",x:15,y:1,z:1,"
                + "Items:[{Slot:0b,id:\"minecraft:book\"}]}]";
        MadeWorld turned = world().chunk(
                        "region", 0, 0, finished(0, 0, full.formatted("chiseled_bookshelf", "north") + shelf))
                .chunk("region", 1, 0, finished(1, 0, full.formatted("comparator", facing)))
                .chunk("entities", 0, 0, tags("""
                        {DataVersion:3955,Position:[I;0,0],Entities:[{id:"minecraft:item_frame",Facing:3b,
                         Pos:[15.5d,5.5d,5.03125d],TileX:15,TileY:5,TileZ:5,ItemRotation:1b,Item:{id:"minecraft:arrow"}}]}"""))
                .turned(MadeWorld.MIRROR_X);
        Compound frame = turned.read("entities", -1, 0).children("Entities").get(0);
        Compound books = turned.read("region", -1, 0).children("block_entities").get(0);
        assertThat(frame.number("ItemRotation").intValue()).isEqualTo(steps);
        assertThat(books.children("Items").get(0).number("Slot").intValue()).isEqualTo(slot);
    }

    @Test
    void theHeightmapAndVillagersOfAnUpgradedWorldNeedNoOption() throws IOException {
        String old = "HeightMap:[I;0,70%s],Entities:[{id:\"minecraft:villager\",Pos:[1d,2d,3d],Career:2,Riches:0}]";
        MadeWorld turned = world().chunk("region", 0, 0, finished(0, 0, old.formatted(",0".repeat(254))))
                .turned(CW);
        assertThat(turned.read("region", -1, 0).require("HeightMap", int[].class)[15 + 16])
                .isEqualTo(70);
    }
}
