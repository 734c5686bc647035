package dev.thisway.build.minecraft;

import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Makes {@code examples/cottage.schem}: a hut with a gabled roof, an off-centre door, a double chest and pictures. */
final class ExampleCottage {
    private static final Size SIZE = new Size(7, 6, 5);
    private static final int EAVES = 3;

    private static final Map<Cell, String> FITTINGS = Map.of(
            new Cell(2, 1, 4), "oak_door[facing=north,half=lower,hinge=left,open=false,powered=false]",
            new Cell(2, 2, 4), "oak_door[facing=north,half=upper,hinge=left,open=false,powered=false]",
            new Cell(4, 2, 4), "glass_pane[east=true,north=false,south=false,waterlogged=false,west=true]",
            new Cell(1, 1, 1), "chest[facing=south,type=right,waterlogged=false]",
            new Cell(2, 1, 1), "chest[facing=south,type=left,waterlogged=false]",
            new Cell(5, 1, 1), "red_bed[facing=north,occupied=false,part=head]",
            new Cell(5, 1, 2), "red_bed[facing=north,occupied=false,part=foot]",
            new Cell(1, 2, 3), "wall_torch[facing=east]");

    private static final String TAGS = """
            {Version:2,DataVersion:3700,Width:7s,Height:6s,Length:5s,Offset:[I;100,64,200],
             Metadata:{WEOffsetX:-2,WEOffsetY:-1,WEOffsetZ:-5},PaletteMax:%d,
             BlockEntities:[{Id:'minecraft:chest',Pos:[I;1,1,1],Items:[{Slot:0b,id:'minecraft:bread',Count:3b}]},
                            {Id:'minecraft:chest',Pos:[I;2,1,1],Items:[]}],
             Entities:[{Id:'minecraft:painting',Pos:[103.0,66.0,201.0],Rotation:[0f,0f],facing:0b,variant:'minecraft:pool',
                        TileX:103,TileY:66,TileZ:201},
                       {Id:'minecraft:item_frame',Pos:[105.0,66.0,203.0],Rotation:[90f,0f],Facing:4b,ItemRotation:1b,
                        Item:{id:'minecraft:clock',Count:1b},TileX:105,TileY:66,TileZ:203},
                       {Id:'minecraft:cat',Pos:[103.5,65.0,202.5],Rotation:[30f,0f],Motion:[0.0,0.0,0.0]}]}""";

    private ExampleCottage() {}

    public static void main(String[] args) throws IOException {
        write(Path.of(args[0]));
    }

    static Path write(Path file) throws IOException {
        Blocks<String> blocks =
                Blocks.of(BuildTurn.layoutOf(SIZE), cell -> "minecraft:" + FITTINGS.getOrDefault(cell, shell(cell)));
        Compound root = Varints.of(blocks)
                .writeTo(Snbt.parse(TAGS.formatted(blocks.palette().size())), new SpongeVersion(2).blockKeys());
        return OutputFiles.of(file, new NbtFile("Schematic", root, Packing.GZIP)::writeTo)
                .write(OutputFiles.Existing.REPLACE)
                .get(0);
    }

    private static String shell(Cell cell) {
        boolean gable = cell.x() == 0 || cell.x() == SIZE.x() - 1;
        int inset = Math.min(cell.z(), SIZE.z() - 1 - cell.z());
        if (cell.y() == 0) {
            return "cobblestone";
        } else if (cell.y() == EAVES + inset) {
            String facing = cell.z() == inset ? "south" : "north";
            return inset == 2
                    ? "brick_slab[type=bottom,waterlogged=false]"
                    : "brick_stairs[facing=" + facing + ",half=bottom,shape=straight,waterlogged=false]";
        } else if (cell.y() > EAVES + inset || !(gable || inset == 0)) {
            return "air";
        }
        return gable && inset == 0 ? "oak_log[axis=y]" : "oak_planks";
    }
}
