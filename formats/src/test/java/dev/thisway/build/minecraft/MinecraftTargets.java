package dev.thisway.build.minecraft;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.cube.Orientation;
import dev.thisway.files.Builds;
import dev.thisway.fuzz.Workout;
import dev.thisway.testing.FuzzTarget;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Fuzz targets for Minecraft. The files are not compressed, so the fuzzer reaches their tags. */
public final class MinecraftTargets {
    private static final Workout WORKOUT = Workout.writing(".schem", ".litematic", ".nbt", ".snbt");

    private static final String SPONGE_2 = """
            {Version:2,DataVersion:2586,Width:3s,Height:1s,Length:2s,Offset:[I;101,60,202],
             Metadata:{WEOffsetX:1,WEOffsetY:0,WEOffsetZ:2},PaletteMax:3,
             Palette:{'chest[facing=north,type=left]':200,air:0,'oak_sign[rotation=1]':1},BlockData:[B;200,1,0,1,0,0,0],
             BlockEntities:[{Id:chest,Pos:[I;0,0,0],Items:[{Slot:0b,id:compass,tag:{LodestonePos:{X:1,Y:2,Z:3}}}]}],
             Entities:[{Id:item_frame,Pos:[102.0,60.0,202.0],Facing:3b,TileX:102,TileY:60,TileZ:202}],
             BiomePalette:{plains:0,desert:1},BiomeData:[B;0,0,1,0,0,0]}""";

    private static final String SPONGE_3 = """
            {Schematic:{Version:3,DataVersion:4000,Width:2s,Height:2s,Length:1s,Offset:[I;1,2,3],
             Metadata:{WorldEdit:{Origin:[I;100,60,200]}},Biomes:{Palette:{plains:0,desert:1},Data:[B;0,0,1,0]},
             Blocks:{Palette:{sand:0,'oak_stairs[facing=east,shape=inner_left]':1},Data:[B;0,0,1,0],
              BlockEntities:[{Id:a,Pos:[I;0,1,0],Data:{x:0,y:1,z:0}}]},
             Entities:[{Id:item_frame,Pos:[1.0,0.0,0.0],Data:{Facing:3b,Pos:[102.5,62.5,203.0],block_pos:[I;102,62,203]}}]}}""";

    private static final String LITEMATIC = """
            {Version:6,MinecraftDataVersion:3000,Metadata:{EnclosingSize:{x:3,y:1,z:6},PreviewImageData:[I;1]},Regions:{
             a:{Position:{x:2,y:0,z:0},Size:{z:2,y:1,x:-3},BlockStates:[L;1],
                BlockStatePalette:[{Name:air},{Name:dropper,Properties:{facing:north}}],TileEntities:[{x:0,y:0,z:0}],
                PendingBlockTicks:[{x:0,y:0,z:0,Block:dropper}],PendingFluidTicks:[{x:0,y:0,z:0}],
                Entities:[{id:item_frame,Pos:[-1.5,0.03125,0.5],Facing:1b,TileX:100,TileY:60,TileZ:200}]},
             b:{Position:{x:0,y:0,z:5},Size:{x:1,y:1,z:1},BlockStatePalette:[{Name:stone}],BlockStates:[L;0]}}}""";

    private static final List<String> BLOCK_ENTITIES = List.of(
            "moving_piston facing:2,blockState:{Name:observer,Properties:{facing:north}}",
            "jigsaw final_state:'chest[facing=east]{Lock:a}',hit_direction:4",
            "decorated_pot sherds:[a,b,c,d]",
            "chiseled_bookshelf Items:[{Slot:0b},{Slot:4b}],last_interacted_slot:0",
            "structure_block mode:LOAD,posX:1,posY:0,posZ:2,sizeX:3,sizeY:4,sizeZ:5,mirror:NONE,rotation:CLOCKWISE_90",
            "command_block Command:'tp @p ~ ~1 ~ 90 0'",
            "'m:belt' Net:{X:1,Y:2,Z:3},links:[[I;1,2,3]],output:north");

    private static final List<String> ENTITIES = List.of(
            "id:boat,Motion:[1.0,2.0,3.0],Rotation:[10f,20f],Passengers:[{id:pig,Pos:[0.5,0.3,0.5],Rotation:[5f,0f]}]",
            "id:villager,Pos:[9.5,6.0,0.5],SleepingX:9,SleepingY:6,SleepingZ:1,Brain:{memories:{home:{value:{pos:[I;9,6,1]}}}}",
            "id:item_frame,Facing:3b,ItemRotation:1b,Item:{id:filled_map},block_pos:[I;0,0,0]",
            "id:painting,facing:0b,variant:pool,TileX:0,TileY:0,TileZ:1",
            "id:shulker,AttachFace:5b,leash:[I;1,6,0]",
            "id:armor_stand,Rotation:[0f,0f],Pose:{RightArm:[-90f,20f,10f]},HandItems:[{id:bow},{}]",
            "id:text_display,Rotation:[30f,10f],transformation:[1f,2f,3f,4f,0f,5f,6f,7f,1f,0f,8f,9f,0f,0f,0f,1f]",
            "id:block_display,Rotation:[30f,10f],transformation:{translation:[1f,2f,3f],scale:[2f,3f,-4f],"
                    + "left_rotation:[0.1f,0.7f,0.5f,0.5f],right_rotation:{axis:[1f,0f,0f],angle:2f}}");

    private static final List<String> STRUCTURES = Stream.of(
                    BLOCK_ENTITIES.stream()
                            .map(block -> "palette:[{Name:%s}],blocks:[{pos:[0,0,0],state:0,nbt:{%s}}]"
                                    .formatted((Object[]) block.split(" ", 2))),
                    ENTITIES.stream()
                            .map(
                                    "palette:[],blocks:[],entities:[{pos:[0.5,0.5,1.0],blockPos:[0,0,1],nbt:{%s}}]"
                                            ::formatted),
                    Stream.of("blocks:[{pos:[2,0,0],state:0}],palettes:[[{Name:oak_log,Properties:{axis:x}}],[stone]]"))
            .flatMap(bodies -> bodies.map("{size:[4,3,2],%s}"::formatted))
            .toList();

    public static final List<FuzzTarget> ALL = List.of(
            files("schem", List.of(SPONGE_2, SPONGE_3)),
            files("litematic", List.of(LITEMATIC)),
            files("nbt", STRUCTURES),
            new FuzzTarget(
                    "minecraft-snbt",
                    FuzzTarget.texts(
                            "{size:[1,1,1],data:[{pos:[0,0,0],state:\"chest{facing:east}\",nbt:{a:[I;1],b:[1b,'\\u00e9']}}],palette:[]}",
                            "{size:[1,1,1],blocks:[{pos:[0,0,0],state:0}],palette:[{Name:stone}],entities:[{pos:[0.5d,0d,.5d],nbt:{id:pig}}]}"),
                    MinecraftTargets::reads),
            new FuzzTarget(
                    "minecraft-commands",
                    FuzzTarget.texts(
                            "execute align xz positioned ~.5 ~ ~1 as @a[dx=2,y_rotation=-45..10] at @s run tp @s ^1 ^ ^2 ~5 ~",
                            "clone 100 64 200 101 64 200 ~1 ~ ~ filtered oak_fence[north=true]",
                            "setblock ~1 ~ ~ command_block[facing=east]{Command:'summon armor_stand ~ ~ ~1 {Motion:[1d,0d,0d]}'}",
                            "tellraw @a {\"clickEvent\":{\"action\":\"run_command\",\"value\":\"/place template a ~ ~ ~ 180\"}}",
                            "give @p compass[lodestone_tracker={target:{pos:[I;100,64,200]}}]",
                            "particle dust 1 0 0 1 100.5 64 200 1 0 0 0 0 force @a[x=100,z=200.5,distance=..3]"),
                    MinecraftTargets::turnsCommand),
            new FuzzTarget(
                    "minecraft-datapack",
                    FuzzTarget.texts(
                            "say \\\n hi\nexecute if predicate a:p run function #a:t"
                                    + "|{\"values\":[\"a:f\"]}|{\"condition\":\"random_chance\",\"chance\":0.5}"
                                    + "|{\"overlays\":{\"entries\":[{\"directory\":\"new\"}]}}",
                            "setblock ~ ~1 ~ stone\nfunction a:f"),
                    MinecraftTargets::judgesCall),
            new FuzzTarget(
                    "minecraft-states",
                    FuzzTarget.texts(
                            "minecraft:oak_stairs[facing=north,half=top,shape=outer_left]\n",
                            "rail[shape=ascending_east]\n",
                            "stone_button[face=wall,facing=east]\n",
                            "cobblestone_wall[north=tall,east=none,up=true]\n",
                            "oak_sign[rotation=3]\n",
                            "jigsaw[orientation=up_east]\n",
                            "oak_door[facing=east,half=lower,hinge=left,open=true]\n",
                            "oak_trapdoor[facing=east,half=top,open=true]\n",
                            "m:pipe[sticky_north=true,shape=window_se,x=true,rotation=2]\n",
                            "m:a[to=n,on=p,side=l]\nm:* = directions to n e s w # why\nm:a=axes on p q\nm:?=hands side l r",
                            "m:a[facing=up]\nm:a = cube\nm:a = plain facing\n* = offset From To\n* = position At"),
                    FuzzTarget.refusingArguments((input, scratch) -> readsStateAndRules(new String(input, UTF_8)))));

    private MinecraftTargets() {}

    private static FuzzTarget files(String ending, List<String> seeds) {
        return new FuzzTarget("minecraft-" + ending, scratch -> stored(seeds), MinecraftTargets::reads);
    }

    private static boolean reads(byte[] input, Path scratch) throws IOException {
        return WORKOUT.reads(Files.write(scratch.resolve("in"), input));
    }

    private static boolean turnsCommand(byte[] input, Path scratch) throws IOException {
        String command = new String(input, 0, Math.min(input.length, 30_000), ISO_8859_1);
        Compound root = Snbt.parse("""
                {Version:2,DataVersion:3955,Width:2s,Height:1s,Length:1s,Offset:[I;100,64,200],
                 Palette:{'command_block[facing=up]':0},BlockData:[B;0,0],BlockEntities:[{Pos:[I;0,0,0]}]}""").updateChildren("BlockEntities", data -> data.with("Command", command));
        Fixtures.turn(root, "TIP");
        Fixtures.turn(root, "MX");
        return !Fixtures.turn(root, "Y90").causes().contains("commands");
    }

    /** Bars part the texts of a function, a tag, a predicate and the pack's description. */
    private static boolean judgesCall(byte[] input, Path scratch) throws IOException {
        List<String> names = List.of(
                "data/a/function/f.mcfunction",
                "data/a/tags/function/t.json",
                "data/a/predicate/p.json",
                "pack.mcmeta");
        String[] texts = new String(input, ISO_8859_1).split("\\|", names.size());
        for (int i = 0; i < names.size(); i++) {
            Path file = scratch.resolve(names.get(i));
            Files.createDirectories(file.getParent());
            Files.writeString(file, i < texts.length ? texts[i] : "{}", ISO_8859_1);
        }
        Path build =
                Files.createDirectories(scratch.resolve("data/a/structure")).resolve("one.snbt");
        Files.writeString(build, """
                {DataVersion:3955,size:[1,1,1],palette:[{Name:command_block}],
                 blocks:[{pos:[0,0,0],state:0,nbt:{Command:"function a:f"}}]}""");
        return Builds.open(build).turn(Fixtures.moves("Y90")).report().losses().isEmpty();
    }

    private static List<byte[]> stored(List<String> seeds) throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (String seed : seeds) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new NbtFile("", Snbt.parse(seed), Packing.NONE).writeTo(bytes);
            files.add(bytes.toByteArray());
        }
        return files;
    }

    /** The first line is a state, and the rest is a rules file. */
    private static boolean readsStateAndRules(String text) {
        String[] parts = (text + "\n").split("\n", 2);
        BlockRules rules = BlockRules.parse(parts[1]);
        for (Orientation turn : Orientation.all()) {
            BlockStates.turn(parts[0], turn, rules);
        }
        return true;
    }
}
