package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.LossException;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConversionTest {
    @TempDir
    private Path folder;

    private Compound convert(String tags, String name) throws IOException {
        return NbtFile.read(Fixtures.open(tags)
                        .turn(Moves.NONE)
                        .write(folder.resolve(name))
                        .files()
                        .get(0))
                .root();
    }

    @Test
    void worldEditsCornersBecomeTruePositions() throws IOException {
        Compound structure = convert("""
                {Version:2,DataVersion:3700,Width:2s,Height:1s,Length:1s,Offset:[I;100,60,200],Palette:{air:0,chest:1},BlockData:[B;0,1],
                 BlockEntities:[{Id:chest,Pos:[I;1,0,0],Lock:a}],
                 Entities:[{Id:painting,Pos:[100.0,60.0,200.0],facing:0b,variant:pool,TileX:100,TileY:60,TileZ:200}]}""", "a.nbt");
        Fixtures.assertSame(structure, """
                {size:[2,1,1],entities:[{pos:[1.0,0.5,0.03125],blockPos:[0,0,0],
                   nbt:{Pos:[101.0,60.5,200.03125],facing:0b,variant:pool,TileX:100,TileY:60,TileZ:200,id:painting}}],
                 blocks:[{pos:[0,0,0],state:0},{pos:[1,0,0],state:1,nbt:{Lock:a,id:chest}}],palette:[{Name:air},{Name:chest}],DataVersion:3700}""");
    }

    @Test
    void aLitematicsBlockEntitiesGetTheirIds() throws IOException {
        Compound sponge = convert("""
                {MinecraftDataVersion:3700,Regions:{a:{Position:{x:5,y:0,z:0},Size:{x:-2,y:1,z:1},BlockStatePalette:[{Name:'minecraft:air'},{Name:oak_sign}],
                 BlockStates:[L;4],TileEntities:[{x:1,y:0,z:0}],Entities:[{id:pig,Pos:[-0.5,0.0,0.5]}]}}}""", "a.schem");
        Fixtures.assertSame(sponge, """
                {Version:2,DataVersion:3700,Metadata:{WEOffsetX:4,WEOffsetY:0,WEOffsetZ:0,WorldEdit:{Offset:[I;4,0,0]}},Width:2s,Height:1s,Length:1s,Offset:[I;0,0,0],PaletteMax:2,
                 BlockEntities:[{Id:'minecraft:sign',Pos:[I;1,0,0]}],Entities:[{Id:pig,Pos:[0.5,0.0,0.5],Rotation:[0.0f,0.0f]}],
                 Palette:{'minecraft:air':0,oak_sign:1},BlockData:[B;0,1]}""");
    }

    @ParameterizedTest
    @CsvSource({"red_bed,bed", "wall_sign,sign"})
    void soDoThoseThatTheNewestGameLacks(String block, String id) throws IOException {
        Compound sponge = convert("""
                {Regions:{a:{Position:{x:0,y:0,z:0},Size:{x:1,y:1,z:1},BlockStatePalette:[{Name:%s}],
                 BlockStates:[L;0],TileEntities:[{x:0,y:0,z:0}]}}}""".formatted(block), "a.schem");
        assertThat(sponge.children("BlockEntities").get(0).text("Id")).isEqualTo("minecraft:" + id);
    }

    @Test
    void anEmptySpongeIdIsNotKeptBesideTheTrueOne() throws IOException {
        Compound structure = convert("""
                {Version:2,DataVersion:3700,Width:1s,Height:1s,Length:1s,Palette:{chest:0},BlockData:[B;0],
                 BlockEntities:[{Id:'',Pos:[I;0,0,0],Lock:a}]}""", "a.nbt");
        Fixtures.assertSame(structure.children("blocks").get(0).child("nbt"), "{Lock:a,id:'minecraft:chest'}");
    }

    private static String structureWith(String blockTags, String entityTags) {
        return """
                {size:[1,1,1],palette:[{Name:'mod:a'}],blocks:[{pos:[0,0,0],state:0,nbt:{id:'mod:a',%s}}],
                 entities:[{pos:[0.5,0.0,0.5],blockPos:[0,0,0],nbt:{id:'mod:b',%s}}]}""".formatted(blockTags, entityTags);
    }

    @Test
    void aModsOwnIdAndPosAreKept() throws IOException {
        Compound region = convert(structureWith("Id:north_gate,Pos:12L", "Id:7"), "a.litematic")
                .child("Regions")
                .child("a");
        Fixtures.assertSame(region.children("TileEntities").get(0), "{id:'mod:a',Id:north_gate,Pos:12L,x:0,y:0,z:0}");
        Fixtures.assertSame(region.children("Entities").get(0), "{id:'mod:b',Id:7,Pos:[0.5,0.0,0.5]}");
    }

    @ParameterizedTest
    @CsvSource({"Id:a,b:1", "Pos:12L,b:1", "a:1,Id:b"})
    void aSchematicHasNoRoomForThem(String blockTags, String entityTags) {
        assertThatThrownBy(() -> convert(structureWith(blockTags, entityTags), "a.schem"))
                .isInstanceOf(LossException.class)
                .hasMessageContaining("format");
    }

    @Test
    void spongesTagsThatAnImportLeftBehindAreDropped() throws IOException {
        Compound sponge = convert(structureWith("Id:'mod:a',Pos:[I;4,5,6]", "Id:'mod:b'"), "a.schem");
        Fixtures.assertSame(sponge.children("BlockEntities").get(0), "{Id:'mod:a',Pos:[I;0,0,0]}");
    }

    @Test
    void aModsOwnPosIsNotKnownToStay() throws IOException {
        String tags = "{size:[1,1,1],palette:[{Name:'mod:a'}],blocks:[{pos:[0,0,0],state:0,nbt:{Pos:[I;4,5,6]}}]}";
        assertThat(Fixtures.turn(tags, "Y90").causes()).isEqualTo("data");
        assertThat(Fixtures.turn(tags, "Y90", BlockRules.parse("mod:a = plain Pos"))
                        .causes())
                .isEmpty();
        assertThat(Fixtures.turn(tags.replace("mod:a", "chest"), "Y90").causes())
                .isEmpty();
    }

    @Test
    void aVoidIsABlockInALitematicAndLeftOutOfAStructure() throws IOException {
        String structure = "{size:[2,1,1],palette:[{Name:stone}],blocks:[{pos:[0,0,0],state:0}]}";
        assertThatThrownBy(() -> convert(structure, "a.schem")).isInstanceOf(LossException.class);
        Compound litematic = convert(structure, "a.litematic");
        Compound region = litematic.child("Regions").child("a");
        Fixtures.assertSame(
                Compound.EMPTY.with("a", region.require("BlockStatePalette", TagList.class)),
                "{a:[{Name:'minecraft:air'},{Name:'minecraft:structure_void'},{Name:stone}]}");
        assertThat(region.require("BlockStates", long[].class)).containsExactly(0b0110);
        Builds.open(folder.resolve("a.litematic")).turn(Moves.NONE).write(folder.resolve("b.nbt"));
        assertThat(NbtFile.read(folder.resolve("b.nbt")).root().children("blocks"))
                .hasSize(1);
    }

    @Test
    void aStateThatASchematicCouldNotSpellIsRefused() {
        assertThatThrownBy(() ->
                        convert("{size:[1,1,1],palette:[{Name:'a,b'}],blocks:[{pos:[0,0,0],state:0}]}", "a.schem"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("found 'a,b'");
    }

    private static String overlapping(String later, int bits, String blockEntities) {
        String region = "{Position:{x:0,y:0,z:0},Size:{x:2,y:1,z:1},BlockStates:[L;%d],TileEntities:[%s],"
                + "BlockStatePalette:[{Name:'minecraft:air'},{Name:%s}]}";
        return "{Regions:{a:" + region.formatted(1, "{x:0,y:0,z:0,Lock:a}", "chest") + ",b:"
                + region.formatted(bits, blockEntities, later) + "}}";
    }

    @Test
    void aRegionsAirCoversNoBlockOfAnother() throws IOException {
        Compound sponge = convert(overlapping("stone", 4, ""), "a.schem");
        Fixtures.assertSame(sponge.child("Palette"), "{'minecraft:air':0,chest:1,stone:2}");
        assertThat(sponge.require("BlockData", byte[].class)).containsExactly(1, 2);
        assertThat(sponge.children("BlockEntities")).hasSize(1);
    }

    @Test
    void regionsThatDisagreeOnACellAreRefused() throws IOException {
        assertThatThrownBy(() -> convert(overlapping("stone", 1, ""), "a.schem"))
                .isInstanceOf(LossException.class);
        assertThatThrownBy(() -> convert(overlapping("chest", 1, "{x:0,y:0,z:0,Lock:b}"), "a.schem"))
                .isInstanceOf(LossException.class);
        assertThat(convert(overlapping("chest", 1, "{x:0,y:0,z:0,Lock:a}"), "a.schem")
                        .children("BlockEntities"))
                .hasSize(1);
    }

    @Test
    void airIsFirstInALitematicsPaletteAndOnlyThere() throws IOException {
        Compound root = convert(
                "{Width:3s,Height:1s,Length:1s,Palette:{stone:0,'minecraft:air':1,dirt:2},BlockData:[B;0,1,2]}",
                "a.litematic");
        Fixtures.assertSame(root.child("Regions").child("a"), """
                {Position:{x:0,y:0,z:0},Size:{x:3,y:1,z:1},BlockStatePalette:[{Name:'minecraft:air'},{Name:stone},{Name:dirt}],
                 BlockStates:[L;33],TileEntities:[],Entities:[],PendingBlockTicks:[],PendingFluidTicks:[]}""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{size:[1,1,1],palettes:[[{Name:stone}],[{Name:dirt}]],blocks:[{pos:[0,0,0],state:0}]}",
                "{Version:2,Width:1s,Height:1s,Length:1s,Palette:{air:0},BlockData:[B;0],BiomePalette:{a:0},BiomeData:[B;0]}"
            })
    void whatTheOtherFormatCannotHoldIsRefused(String tags) {
        assertThatThrownBy(() -> convert(tags, "a.litematic"))
                .isInstanceOf(LossException.class)
                .hasMessageContaining("format");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aBuildPassesThroughAllFormatsUnchanged() throws IOException {
        Path file = ExampleCottage.write(folder.resolve("a.schem"));
        Path direct = Builds.open(file)
                .turn(Moves.mirror(Axis.X))
                .allow("format")
                .write(folder.resolve("direct.nbt"))
                .files()
                .get(0);
        for (String name : List.of("b.litematic", "c.schem", "d.snbt", "e.snbt", "f.nbt")) {
            file = Builds.open(file)
                    .turn(Moves.mirror(Axis.X))
                    .allow("format")
                    .write(folder.resolve(name))
                    .files()
                    .get(0);
        }
        Function<Path, Object> meaning = path -> {
            try {
                Structure read = Structure.read(NbtFile.read(path).root());
                Blocks<BlockState> blocks = read.variants().get(0);
                return List.of(
                        IntStream.range(0, blocks.layout().cellCount())
                                .mapToObj(blocks::stateAt)
                                .toList(),
                        read.entities().stream()
                                .map(tag -> Snbt.print(Compound.of(new TreeMap<>(tag.child("nbt")
                                        .without("TileX", "TileY", "TileZ")
                                        .with("Pos", tag.get("pos"))
                                        .toMap()))))
                                .toList());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        assertThat(meaning.apply(file)).isEqualTo(meaning.apply(direct));
    }

    @Test
    void aMisnamedFileKeepsItsFormat() throws IOException {
        Builds.open(ExampleCottage.write(folder.resolve("a.nbt")))
                .turn(Moves.cw(Axis.Y))
                .write(folder.resolve("b.nbt"));
        assertThat(NbtFile.read(folder.resolve("b.nbt")).root().has("BlockData"))
                .isTrue();
    }
}
