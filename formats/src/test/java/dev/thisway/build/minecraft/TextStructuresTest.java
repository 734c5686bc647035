package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.io.Packing;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextStructuresTest {
    private static final String AS_THE_GAME_WRITES_IT = """
            {
                DataVersion: 3955,
                size: [2, 1, 1],
                data: [
                    {pos: [0, 0, 0], state: "minecraft:chest{facing:north,type:single}", nbt: {Lock: 'ß "😀"', Bukkit.Tags: [B; 1B, -2B], Bukkit.Health: 1.5f, keepPacked: true}},
                    {pos: [1, 0, 0], state: "minecraft:stone"}
                ],
                entities: [],
                palette: [
                    "minecraft:stone",
                    "minecraft:chest{facing:north,type:single}"
                ]
            }
            """;

    private static final String TURNED = """
            {
                DataVersion: 3955,
                size: [1,1,2],
                data: [
                    {pos:[0,0,0],state:"minecraft:chest{facing:east,type:single}",nbt:{Lock:"ß \\"😀\\"",Bukkit.Tags:[B;1b,-2b],Bukkit.Health:1.5f,keepPacked:1b}},
                    {pos:[0,0,1],state:"minecraft:stone"}
                ],
                entities: [],
                palette: [
                    "minecraft:stone",
                    "minecraft:chest{facing:east,type:single}"
                ]
            }
            """;

    @TempDir
    Path folder;

    private Path turn(String text, String ending) throws IOException {
        Path output = folder.resolve("out" + ending);
        Builds.open(Files.writeString(folder.resolve("in.snbt"), text))
                .turn(Moves.cw(Axis.Y))
                .write(output);
        return output;
    }

    @ParameterizedTest
    @CsvSource(value = {"'',\\n", "\uFEFF,\\r\\n"})
    void turnsAsItIsSaved(String mark, String lineEnd) throws IOException {
        assertThat(Files.readString(
                        turn(mark + AS_THE_GAME_WRITES_IT.replace("\n", lineEnd.translateEscapes()), ".snbt")))
                .isEqualTo(TURNED);
    }

    @Test
    void aStructureWithNoListOfBlocksGetsAnEmptyOne() throws IOException {
        Path binary = turn("{DataVersion:3955,size:[1,1,1],palette:[{Name:'minecraft:stone'}]}", ".nbt");
        Path text = folder.resolve("back.snbt");
        Builds.open(binary).turn(Moves.cw(Axis.Y)).write(text);
        assertThat(Files.readString(text)).contains("data: []");
        assertThat(Builds.open(text).describe().values()).containsKey("size");
    }

    @Test
    void aStateThatTextCannotHoldIsAnError() throws IOException {
        for (String state : new String[] {"{Name:'a,r'}", "{Name:'m:a',Properties:{b:'c,d:e'}}"}) {
            Path binary = folder.resolve("odd.nbt");
            Compound root = Snbt.parse("{DataVersion:3955,size:[1,1,1],blocks:[],palette:[" + state + "]}");
            Files.write(binary, new NbtFile("", root, Packing.GZIP).toBytes());
            Path text = folder.resolve("odd.snbt");
            assertThatThrownBy(() ->
                            Builds.open(binary).turn(Moves.NONE).allow("all").write(text))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("block state");
            assertThat(text).doesNotExist();
        }
    }

    @Test
    void aTagCalledDataIsNotTakenForTheBlocks() throws IOException {
        Path binary = folder.resolve("own.nbt");
        String text = "{DataVersion:3955,size:[1,1,1],palette:[{Name:'minecraft:stone'}],blocks:[],data:1}";
        Builds.open(Files.writeString(folder.resolve("in.snbt"), text))
                .turn(Moves.cw(Axis.Y))
                .allow("all")
                .write(binary);
        assertThatThrownBy(() ->
                        Builds.open(binary).turn(Moves.cw(Axis.Y)).allow("all").write(folder.resolve("back.snbt")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a tag called data");
    }

    @Test
    void passesThroughTheBinaryFormUnchanged() throws IOException {
        Path binary = turn(AS_THE_GAME_WRITES_IT, ".nbt");
        String stored = NbtFile.read(binary)
                .root()
                .children("blocks")
                .get(0)
                .child("nbt")
                .text("Lock");
        assertThat(stored).as("the game's UTF-8 has six bytes for an emoji").hasSize(11);
        Builds.open(binary).turn(Moves.NONE).write(folder.resolve("back.snbt"));
        assertThat(Files.readString(folder.resolve("back.snbt"))).isEqualTo(TURNED);
    }

    @Test
    void furtherPalettesGoByTheFirst() throws IOException {
        String text = """
                {size:[1,1,1],data:[{pos:[0,0,0],state:"oak_log{axis:x}"}],palette:["oak_log{axis:x}"],
                 palettes:[{"oak_log{axis:x}":"oak_log{axis:x}"},{"oak_log{axis:x}":"birch_log{axis:x}"}]}""";
        assertThat(turn(text, ".snbt")).content().contains("{\"oak_log{axis:z}\":\"birch_log{axis:z}\"}");
    }

    @Test
    void aFaultIsNamedWithItsLine() {
        assertThatThrownBy(() -> turn(AS_THE_GAME_WRITES_IT.replace("[2, 1, 1]", "[2, 1 1]"), ".snbt"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("line 3: expected ',' or ']', found '1'");
    }
}
