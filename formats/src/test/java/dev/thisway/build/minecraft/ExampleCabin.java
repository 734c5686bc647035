package dev.thisway.build.minecraft;

import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Writes {@code cabin.schematic} and {@code cabin.mcstructure} into a folder: one porch, in both editions. */
public final class ExampleCabin {
    private static final String CELLS = "5 5 5 5 44 5 17 64:1 17 54:3 0 53:2 17 64:8 17 68:3 0 50:3";

    private static final String TAGS = """
            WEOriginX:10,WEOriginY:64,WEOriginZ:20,WEOffsetX:-1,WEOffsetY:0,WEOffsetZ:-2,
            TileEntities:[{id:Chest,x:0,y:1,z:1,Items:[]},{id:Sign,x:0,y:2,z:1,Text1:Welcome}],
            Entities:[{id:Pig,Pos:[11.5,64.5,21.5],Rotation:[0f,0f],Motion:[0.0,0.0,0.0]}]""";

    /** A state for each cell, with z running fastest and x slowest. */
    private static final List<String> STATES = List.of(
            "oak_planks", "oak_planks",
            "oak_log pillar_axis:y", "chest 'minecraft:cardinal_direction':south",
            "oak_log pillar_axis:y", "wall_sign facing_direction:3",
            "oak_planks", "smooth_stone_slab 'minecraft:vertical_half':bottom",
            "wooden_door 'minecraft:cardinal_direction':west,door_hinge_bit:0b,open_bit:0b,upper_block_bit:0b", "air",
            "wooden_door 'minecraft:cardinal_direction':west,door_hinge_bit:0b,open_bit:0b,upper_block_bit:1b", "air",
            "oak_planks", "oak_planks",
            "oak_log pillar_axis:y", "oak_stairs upside_down_bit:0b,weirdo_direction:2",
            "oak_log pillar_axis:y", "torch torch_facing_direction:north");

    private ExampleCabin() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Compound legacy = EditionFiles.schematic(3, 3, 2, CELLS, TAGS);
        Files.write(folder.resolve("cabin.schematic"), new NbtFile("Schematic", legacy, Packing.GZIP).toBytes());
        String palette = STATES.stream()
                .map(state -> "{name:'minecraft:%s',states:{%s},version:18168865}"
                        .formatted((Object[]) (state + " ").split(" ", 3)))
                .collect(Collectors.joining(","));
        Compound bedrock = EditionFiles.bedrock(
                3,
                3,
                2,
                palette,
                "3:{block_entity_data:{id:Chest,x:100,y:61,z:201,Items:[]}},5:{block_entity_data:{id:Sign,x:100,y:62,z:201,Text:Welcome}}",
                "{identifier:'minecraft:pig',Pos:[101.5f,60.5f,201.5f],Rotation:[0f,0f]}");
        Files.write(
                folder.resolve("cabin.mcstructure"),
                new NbtFile("", bedrock, Packing.NONE, ByteOrder.LITTLE_ENDIAN).toBytes());
    }
}
