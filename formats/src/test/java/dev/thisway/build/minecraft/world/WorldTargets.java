package dev.thisway.build.minecraft.world;

import dev.thisway.build.BadInputException;
import dev.thisway.build.look.Comparison;
import dev.thisway.cube.Axis;
import dev.thisway.files.Builds;
import dev.thisway.testing.FuzzTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Fuzz targets for worlds: a region file, a chunk's plain tags, and the tags of the other files. */
public final class WorldTargets {
    private static final List<String> CHUNKS = List.of(
            """
            {DataVersion:3955,xPos:0,zPos:0,Status:full,PostProcessing:[[5s]],block_ticks:[{x:1,y:2,z:3}],
             sections:[{Y:0b,block_states:{palette:[{Name:rail,Properties:{shape:north_south}}]},
              biomes:{palette:[a,b],data:[L;5L]}}],Heightmaps:{A:[L;1L,2L,3L,4L]},carving_mask:[L;3L],
             UpgradeData:{Sides:3b,Indices:{a:[I;9]}},below_zero_retrogen:{missing_bedrock:[L;1L]},
             block_entities:[{id:chest,x:1,y:2,z:3,Items:[{id:a,Count:1b,tag:{LodestonePos:[I;1,2,3],LodestoneDimension:the_end}}]}]}""",
            """
            {DataVersion:2230,Level:{xPos:0,zPos:0,Status:empty,Biomes:[I;],Structures:{References:{a:[L;1L]},
             Starts:{a:{id:fortress,ChunkX:0,ChunkZ:0,BB:[I;0,0,0,9,9,9],Children:[{BB:[I;0,0,0,9,9,9],O:1}]}}}}}""",
            """
            {DataVersion:3955,xPos:0,zPos:0,Status:full,structures:{starts:{a:{id:igloo,Children:[
             {BB:[I;0,0,0,6,4,7],TPX:0,TPY:0,TPZ:0,Rot:NONE,Template:"igloo/top",Entrances:[[I;0,0,0,1,1,1]]}]}}}}""",
            "{DataVersion:3955,Position:[I;0,0],Entities:[{id:painting,variant:pool,block_pos:[I;1,2,3],Pos:[0d,2d,3d]}]}",
            "{DataVersion:3955,Sections:{a:{Records:[{pos:[I;1,2,3]}]}}}");

    private static final String DATA = """
            {Data:{SpawnX:1,SpawnZ:2,spawn:{pos:[I;1,2,3],yaw:1f},DimensionData:{a:{DragonFight:{}}}},
             Pos:[1d,2d,3d],Dimension:-1,respawn:{pos:[I;1,2,3]},ender_pearls:[{id:a,Pos:[1d,2d,3d]}],
             data:{xCenter:1,zCenter:2,scale:1b,frames:[{pos:[I;1,2,3],rotation:90}],tickets:[{chunk_pos:[I;1,2]}]}}""";

    public static final List<FuzzTarget> ALL = List.of(
            new FuzzTarget(
                    "minecraft-region",
                    WorldTargets::regions,
                    (input, scratch) -> turns(worldIn(scratch).file("region/r.0.0.mca", input))),
            new FuzzTarget(
                    "minecraft-chunk",
                    scratch -> CHUNKS.stream()
                            .map(MadeWorld::tags)
                            .map(MadeWorld::plain)
                            .toList(),
                    (input, scratch) -> turns(worldIn(scratch)
                            .file("region/r.0.0.mca", new byte[8192])
                            .chunk("region", 0, 0, 3, input))),
            new FuzzTarget(
                    "minecraft-world-data",
                    scratch -> List.of(MadeWorld.plain(MadeWorld.tags(DATA))),
                    WorldTargets::readsData));

    private WorldTargets() {}

    private static MadeWorld worldIn(Path scratch) throws IOException {
        return MadeWorld.at(scratch.resolve("world"));
    }

    private static List<byte[]> regions(Path scratch) throws IOException {
        MadeWorld world = new MadeWorld(Files.createTempDirectory(scratch, "seed"));
        for (int method = 1; method <= 4; method++) {
            world.chunk("region", method, 0, method, RegionFileTest.packed(MadeWorld.tags(CHUNKS.get(method)), method));
        }
        return List.of(world.bytes("region/r.0.0.mca"));
    }

    private static boolean readsData(byte[] input, Path scratch) throws IOException {
        MadeWorld world = worldIn(scratch);
        for (String name :
                List.of("level.dat", "playerdata/a.dat", "data/map_0.dat", "data/chunks.dat", "data/raids.dat")) {
            world.file(name, input);
        }
        return turns(world);
    }

    private static boolean turns(MadeWorld world) throws IOException {
        try {
            Comparison.appearanceOf(Builds.open(world.folder()));
            world.allowing("all", MadeWorld.CW.thenMirror(Axis.X))
                    .turn(MadeWorld.CW)
                    .report();
            return true;
        } catch (BadInputException refused) {
            return false;
        }
    }
}
