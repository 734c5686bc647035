package dev.thisway.build.luanti;

import static dev.thisway.build.luanti.Fixtures.nodesOf;
import static dev.thisway.build.luanti.Fixtures.open;
import static dev.thisway.cube.Axis.X;
import static dev.thisway.cube.Axis.Y;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.LossException;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldEditTest {
    @TempDir
    Path folder;

    private LuantiBuild read(String text, BuildOption... options) throws IOException {
        return open(Fixtures.write(folder.resolve("in.we"), text), options);
    }

    private String written(TurnedBuild turned) throws IOException {
        return Files.readString(
                turned.overwrite(folder.resolve("out.we")).files().get(0), ISO_8859_1);
    }

    /** Returns what follows the name of a single node once it is turned. */
    private String extraAfter(String name, String extra, Moves moves, BuildOption... options) throws IOException {
        String text = written(read("5:return {{x=0,y=0,z=0,name=\"" + name + "\"," + extra + "}}", options)
                .turn(moves)
                .allow("fields"));
        return text.substring(text.indexOf('"', text.indexOf('"') + 1) + 1, text.length() - 2)
                .replaceFirst("^,", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "return {\n{{2}},\n{{3},{4}},\n{[\"x\"]=-1,[\"y\"]=-2,[\"z\"]=3},\n{[\"name\"]=\"a:b\",[\"param2\"]=4},\n}",
                "return {{{2}},{[\"x\"]=1,[\"y\"]=2,[\"z\"]=-3,[\"name\"]=\"a:b\",[\"param2\"]=4}}",
                "1 2 -3 a:b 0 4",
                "\r\n +1\t2  -3 a:b 0 4 -- remark\r\n\r\n",
                "return { { [\"z\"] = -3, [\"name\"] = 'a:b', [\"param1\"] = 0, [\"param2\"] = 4, [\"y\"] = 2.0, [\"x\"] = 1e0, }, }",
                "5:return {{x=1,y=2,z=-3,name=\"a:b\",param2=4}}",
                "\u00EF\u00BB\u00BF5:-- saved by hand\r\nreturn {[1]={x=1;y=2;z=-3;name=\"a\\58b\";param2=4;param1=nil}};\r\n",
                "5:r1=\"a:b\";r2=\"param2\";return {{x=1,y=2,z=-3,name=r1,[r2]=4}}",
                "5:local _={};_[1]=\"a:b\";_[2]={};_[2].x=1;_[2][\"y\"]=2;_[2].z=-3;_[2].name=_[1];_[2].param2=4;return {_[2]}",
                "local _ = {}\n_[1] = {x=1,y=2,z=-3,name=\"a:b\",param2=4}\nreturn {_[1]}"
            })
    void everyVersionAndSpellingIsRead(String text) throws IOException {
        assertThat(written(read(text).turn(Moves.NONE))).isEqualTo("5:return {{x=1,y=2,z=-3,name=\"a:b\",param2=4}}");
    }

    @Test
    void versionTwoLinksItsMetadata() throws IOException {
        String text =
                "return {{{2}},{[\"x\"]=0,[\"y\"]=0,[\"z\"]=0,[\"name\"]=\"air\",[\"meta\"]={3}},{[\"fields\"]={4}},{[\"a\"]=\"b\"}}";
        assertThat(written(read(text).turn(Moves.NONE))).endsWith("meta={fields={a=\"b\"}}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            param1=200,mod={true,false,nil,1.5,-2e20}         | param1=200,mod={true,false,nil,1.5,-2E+20}
            n={1/0,-1/0,0/0,inf,-inf,nan}                     | n={1/0,-1/0,0/0,1/0,-1/0,0/0}
            ["end"]="}, {",["a b"]=1,[2]=3,[true]=4           | ["end"]="}, {",["a b"]=1,[2]=3,[true]=4
            t="\\"\\\\\\0271\\n\\x41\\u{41}\\127"             | t="\\"\\\\\\0271\\010AA\\127"
            list={{1},{2},3}                                  | list={[1]={1},[2]={2},[3]=3}
            meta={fields={},inventory={main={"","a:b 7"}}}    | meta={fields={},inventory={main={"","a:b 7"}}}
            """)
    void whatIsNotUnderstoodIsKept(String extra, String expected) throws IOException {
        assertThat(extraAfter("default:stone", extra, Moves.cw(Y))).isEqualTo(expected);
    }

    @Test
    void headerFieldsAreKept() throws IOException {
        assertThat(written(read("5,a=b,c:return {}").turn(Moves.cw(Y)))).isEqualTo("5,a=b,c:return {}");
    }

    @Test
    void aWorldEditFileCannotForceOnlySomeNodes() throws IOException {
        int[][] cells = {{0, 127, 0}, {0, 255, 0}};
        byte[] bytes = Fixtures.schematic(4, new int[] {2, 1, 1}, new int[] {127}, List.of("a:b"), cells);
        assertLoses(open(Files.write(folder.resolve("in.mts"), bytes)).turn(Moves.NONE), "out.we", "force");
    }

    @Test
    void anotherModsDoorIsToldByTheHiddenNodeAboveIt() throws IOException {
        LuantiBuild door = read("0 0 0 mymod:door_oak_c 0 0\n0 1 0 doors:hidden 0 0");
        assertThat(written(door.turn(Moves.mirror(X)).allow("guesses"))).contains("mymod:door_oak_d");
    }

    @Test
    void stringsAreBytes() throws IOException {
        String bytes = IntStream.range(128, 256).mapToObj(Character::toString).collect(Collectors.joining());
        assertThat(extraAfter("air", "t=\"" + bytes + "\\\r\n\"", Moves.cw(Y))).isEqualTo("t=\"" + bytes + "\\010\"");
    }

    @Test
    void whatTheEngineSavedIsRead() throws IOException {
        LuantiBuild saved = open(Shared.path("luanti/golden/worldedit/5.10.0/worldedit_saved.we"));
        assertThat(nodesOf(saved)).hasSize(6).containsEntry(new Cell(6, 1, 1), new Node("peercheck:facedir", 20));
        assertThat(written(saved.turn(Moves.NONE)))
                .contains("\"quote\\\" back\\\\ line\\010feed\\013return\\009tab \\0271 esc }, { caf\u00C3\u00A9\"");
    }

    @Test
    void entriesWithoutANameAreCarried() throws IOException {
        String text = "5:return {{note=\"a\"},{x=0,y=0,z=0,name=\"air\"},{x=2,y=0,z=0,mob=\"cow\"}}";
        assertThat(written(read(text).turn(Moves.mirror(X)).allow("fields")))
                .isEqualTo("5:return {{x=2,y=0,z=0,name=\"air\"},{x=0,y=0,z=0,mob=\"cow\"},{note=\"a\"}}");
    }

    @Test
    void hingesFollowAMirrorAndBannersATurn() throws IOException {
        String state = "meta={fields={owner=\"me\",state=\"%s\"}}";
        assertThat(extraAfter("doors:door_wood_c", state.formatted(1), Moves.mirror(X)))
                .isEqualTo(state.formatted(3));
        assertThat(extraAfter("doors:door_wood_b", state.formatted(2), Moves.cw(Y)))
                .endsWith(state.formatted(2));
        assertThat(extraAfter("doors:door_wood_a", "", Moves.mirror(X))).isEmpty();
        assertThat(extraAfter("doors:door_wood_b_1", "", Moves.mirror(X))).isEqualTo("meta={fields={right=\"1\"}}");
        for (Game game : List.of(Game.VOXELIBRE, Game.MINECLONIA)) {
            assertThat(extraAfter(
                            "mcl_doors:iron_door_t_1", "meta={fields={is_mirrored=\"0\"}}", Moves.mirror(X), game))
                    .isEqualTo("meta={fields={is_mirrored=\"1\"}}");
        }
        assertThat(extraAfter("mcl_banners:standing_banner", "meta={fields={rotation_level=\"1\"}}", Moves.cw(Y)))
                .isEqualTo("meta={fields={rotation_level=\"13\"}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            5:os.execute("x")                      | line 1, column 3: expected data, found 'os'; code in a file is never run
            5:return {{x=print(1)}}                | line 1, column 14: expected data, found 'print'
            5:return {{x=1+1}}                     | line 1, column 15: expected ',' or '}', found '+'
            5:return {{x=function() end}}          | line 1, column 14: expected data, found 'function'
            5:return {{a=1}                        | line 1, column 16: expected ',' or '}', found the end of the file
            5:return {}}                           | line 1, column 12: expected the end of the file, found '}'
            5:return {{a="b}}                      | line 1, column 14: this string has no end
            5:return {{a="\\300"}}                 | line 1, column 16: expected a character code of at most 255
            5:return {7}                           | line 1, column 11: expected a table that describes a node
            5:return {{x=0,y=0.5,z=0,name="a"}}    | line 1, column 11: expected this node's y to be a whole number
            5:return {{x=0,y=0,z=0,name=3}}        | line 1, column 11: expected this node's name to be text
            5:a={};a.a=a;return {a}                | line 1, column 22: tables are nested past the limit of 200
            5:a={};return {a[1]}                   | line 1, column 16: this refers to a value that was never set
            return {{{2}},{{2}}}                   | line 1, column 15: table 2 is linked twice
            return {{{9}}}                         | line 1, column 9: expected links to the tables 1 to 1
            0 0 0 a:b 0 0\\n0 0 x a:b 0 0          | line 2, column 5: expected a number, found 'x'
            0 0 0 a:b 0 0\\n0 1 0 a:b 0\\n1 0 0 a 0 0 | line 2, column 1: expected x y z name param1 param2, but this line ends before param2
            0 0 0 a:b 0 0 1 0 0 a:b 0 0            | line 1, column 15: expected the line to end after param2
            6:return {}                            | expected WorldEdit version 4 or 5 in its header, found 6
            """)
    void badInputIsNamedByLineAndColumn(String text, String message) {
        assertThatThrownBy(() -> read(text.replace("\\n", "\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("in.we: " + message);
    }

    @Test
    void deepTablesAndBombsAreRefused() {
        assertThatThrownBy(() -> read("5:return " + "{".repeat(100_000))).hasMessageContaining("limit of 200");
        assertThatThrownBy(() -> read("5:a={1};" + "a={a,a};".repeat(60) + "return {a}"))
                .hasMessageContaining("references repeat");
    }

    @Test
    void farApartNodesTurnButMakeNoSchematic() throws IOException {
        TurnedBuild turned = read("-30000 0 0 air 0 0\n0 30000 30000 air 0 0").turn(Moves.mirror(X));
        assertThat(written(turned)).startsWith("5:return {{x=0,y=0,z=0,");
        assertThatThrownBy(() -> turned.write(folder.resolve("out.mts"))).hasMessageContaining("too far apart");
    }

    @Test
    void aLargeFileHasNoPreambleAndBecomesASchematic() throws IOException {
        LuantiBuild solid = LuantiBuild.of(new Size(48, 48, 48), cell -> new Node("default:stone", 0));
        assertThat(written(solid.turn(Moves.NONE))).startsWith("5:return {{x=0,y=0,z=0,name=\"default:stone\"},{x=1,");
        open(folder.resolve("out.we")).turn(Moves.NONE).write(folder.resolve("back.MTS"));
        LuantiBuild back = open(folder.resolve("back.MTS"));
        assertThat(back.sideData()).isInstanceOf(MtsSideData.class);
        assertThat(nodesOf(back)).hasSize(110_592).isEqualTo(nodesOf(solid));
    }

    private void assertLoses(TurnedBuild turned, String output, String... causes) {
        assertThatThrownBy(() -> turned.write(folder.resolve(output)))
                .isInstanceOfSatisfying(
                        LossException.class, e -> assertThat(e.causes()).containsExactly(causes));
    }

    @Test
    void aSchematicHoldsNoMetadataAndNeverPlacesWhatWasLeftOut() throws IOException {
        String chest =
                "5:return {{x=0,y=0,z=0,name=\"a:b\"},{x=2,y=0,z=0,name=\"a:b\",meta={inventory={main={\"%s\"}}}}}";
        assertLoses(read(chest.formatted("a:gold")).turn(Moves.NONE), "out.mts", "metadata");
        read(chest.formatted("")).turn(Moves.NONE).write(folder.resolve("out.mts"));
        int[][] cells = {{1, 127, 0}, {0, 0, 0}, {1, 127, 0}};
        assertThat(folder.resolve("out.mts"))
                .hasBinaryContent(
                        Fixtures.schematic(4, new int[] {3, 1, 1}, new int[] {127}, List.of("air", "a:b"), cells));
    }

    @Test
    void aRoomsAirIsListed() throws IOException {
        int[][] cells = {{1, 127, 0}, {0, 127, 0}, {0, 0, 0}};
        byte[] bytes = Fixtures.schematic(4, new int[] {3, 1, 1}, new int[] {127}, List.of("air", "a:b"), cells);
        assertThat(written(open(Files.write(folder.resolve("in.mts"), bytes)).turn(Moves.NONE)))
                .isEqualTo("5:return {{x=0,y=0,z=0,name=\"a:b\"},{x=1,y=0,z=0,name=\"air\"}}");
    }

    @Test
    void anOffsetIsKeptOrIsALoss() throws IOException {
        read("1 0 0 a:b 0 0").turn(Moves.NONE).write(folder.resolve("out.mts"));
        int[][] cells = {{0, 0, 0}, {1, 127, 0}};
        assertThat(folder.resolve("out.mts"))
                .hasBinaryContent(
                        Fixtures.schematic(4, new int[] {2, 1, 1}, new int[] {127}, List.of("air", "a:b"), cells));
        for (String corner : List.of("-5 -3 7", "-1 0 0", "0 40000 0")) {
            assertLoses(read(corner + " a:b 0 0").turn(Moves.NONE), "other.mts", "offset");
        }
    }

    @Test
    void aWorldEditFileHoldsNoChances() throws IOException {
        int[][] cells = {{1, 100, 0}, {1, 20, 0}, {1, 0, 0}, {0, 127, 0}, {0, 255, 0}};
        byte[] bytes = Fixtures.schematic(4, new int[] {5, 1, 1}, new int[] {60}, List.of("air", "a:b"), cells);
        TurnedBuild turned = open(Files.write(folder.resolve("in.mts"), bytes)).turn(Moves.NONE);
        assertLoses(turned, "out.we", "chances", "force", "layers");
        assertThat(written(turned.allow("nearest")))
                .isEqualTo("5:return {{x=0,y=0,z=0,name=\"a:b\"},{x=4,y=0,z=0,name=\"air\"}}");
    }
}
