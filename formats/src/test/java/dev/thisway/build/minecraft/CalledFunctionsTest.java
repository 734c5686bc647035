package dev.thisway.build.minecraft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.BadInputException;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Report;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalledFunctionsTest {
    private static final String BUILD = """
            {DataVersion:3955,size:[1,1,1],entities:[],palette:[{Name:"minecraft:command_block",Properties:{facing:"%s"}}],
             blocks:[{pos:[0,0,0],state:0,nbt:{id:"minecraft:command_block",Command:"%s"}}]}""";

    private static final String IN_PACK = "pack/data/a/structure/rooms/one.snbt";
    private static final String ASIDE = "setblock ~1 ~ ~ stone";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Report turn(String name, String command, String move, BuildOption... options) throws IOException {
        return Builds.open(write(name, BUILD.formatted("east", command)), options)
                .turn(Fixtures.moves(move))
                .report();
    }

    private static boolean isAccepted(Report report) {
        return report.findings().stream().noneMatch(found -> found.cause().id().equals("commands"));
    }

    /** A semicolon parts the lines of a:f. The function a:g sets a block to its east, and a:h one above. */
    @ParameterizedTest
    @Timeout(60)
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            function a:f | say hi;# setblock ~1 ~ ~ stone;;scoreboard players add x y 1 | Y90 | true
            function a:g | | Y90 | false
            function a:g | | MZ | true
            function a:f | function a:h;function a:g | Y90 | false
            function a:f | execute if function a:g run say hi | Y90 | false
            function a:f | return run function a:h | Y90 | true
            execute positioned ~3 ~ ~ run function a:h | | Y90 | true
            execute positioned ~0.5 ~ ~ run function a:h | | MX | false
            execute align xyz run function a:h | | MX | true
            execute align xyz run function a:f | particle flame ~ ~ ~ | MX | false
            execute align xyz run function a:f | kill @e[dx=0] | MX | true
            function a:f | kill @e[dx=0] | MX | false
            function a:f | execute align xyz run say hi;function a:h | MX | true
            function a:f | setblock ^1 ^ ^2 stone | Y90 | true
            function a:f | setblock ^1 ^ ^2 stone | MX | false
            function a:f | fill ~-1 ~ ~-1 ~1 ~2 ~1 air | Y90 | true
            function a:f | fill ~-1 ~ ~-2 ~1 ~2 ~2 air | Y90 | false
            function a:f | fill ^-1 ^ ^-1 ^1 ^ ^1 air | MX | false
            function a:f | setblock ~ ~ ~ chest | Y90 | false
            function a:f | summon armor_stand | Y90 | false
            function a:f | tp @p 10 64 10 | Y90 | false
            function a:f {x:1} | $say $(x) | Y90 | false
            execute as @e[tag=a] run function a:f | item replace entity @s weapon with stick | MX | false
            execute as @a run function a:f | item replace entity @s weapon with stick | MX | true
            function a:missing | | Y90 | false
            function a:f | execute positioned ~ ~1 ~ if block ~ ~ ~ air run function a:f | Y90 | true
            function a:f | execute positioned ~ ~1 ~ run function a:f;function a:g | Y90 | false
            function a:f | execute positioned ~ ~0.000000001 ~ run function a:f | Y90 | false
            function a:f | setblock ~ ~1 ~ command_block[facing=up]{Command:'function a:g'} | Y90 | false
            schedule function a:f 1t | execute at @a run function a:h;schedule function a:f 1t | Y90 | true
            schedule function a:h 1t | | Y90 | false
            schedule function a:f 1t | kill @e[distance=..5] | Y90 | false
            function #a:fine | | Y90 | true
            function #a:all | | Y90 | false
            function a:f | execute if predicate a:luck as @a[predicate=!a:luck] run say hi | Y90 | true
            function a:f | execute if predicate a:east run say hi | Y90 | false
            function a:f | kill @e[predicate=a:luck,predicate=a:east] | Y90 | false
            function a:f | execute if predicate a:named run say hi | Y90 | false
            function a:../function/h | | Y90 | false""")
    void aCallIsAcceptedIfAllThatItRunsIsItsOwnImage(String call, String lines, String move, boolean isAccepted)
            throws IOException {
        write("pack/data/a/function/f.mcfunction", lines == null ? "" : lines.replace(';', '\n'));
        write("pack/data/a/function/g.mcfunction", ASIDE);
        write("pack/data/a/functions/h.mcfunction", "setblock ~ ~1 ~ stone");
        write("pack/data/a/tags/function/fine.json", "{\"values\":[{\"id\":\"a:h\",\"required\":false}]}");
        write("pack/data/a/tags/function/all.json", "{\"values\":[\"#a:fine\",\"a:g\"]}");
        write("pack/data/a/predicate/luck.json", "{\"condition\":\"minecraft:random_chance\",\"chance\":0.5}");
        write("pack/data/a/predicate/named.json", "{\"condition\":\"inverted\",\"term\":\"a:east\"}");
        write("pack/data/a/predicate/east.json", "{\"condition\":\"location_check\",\"offsetX\":1,\"predicate\":{}}");
        assertThat(isAccepted(turn(IN_PACK, call, move))).isEqualTo(isAccepted);
    }

    /** A command block that faces up looks east, however the build is turned. */
    @Test
    void aFunctionLooksWhereItsCallerDoes() throws IOException {
        write("pack/data/a/function/f.mcfunction", "setblock ^ ^ ^1 stone");
        Path file = write(IN_PACK, BUILD.formatted("up", "function a:f"));
        assertThat(isAccepted(Builds.open(file).turn(Fixtures.moves("Y90")).report()))
                .isFalse();
    }

    @Test
    void everyPackOfAWorldAndEveryOverlayCounts() throws IOException {
        String file = "world/generated/a/structures/one.snbt";
        write("world/datapacks/p/pack.mcmeta", "{\"overlays\":{\"entries\":[{\"directory\":\"new\"}]}}");
        write("world/datapacks/p/data/a/function/f.mcfunction", "say hi");
        write("world/datapacks/p/data/a/function/g.mcfunction", "say hi");
        assertThat(turn(file, "function a:f", "Y90").notes())
                .containsExactly("functions were read from the data pack " + folder.resolve("world/datapacks/p"));

        write("world/datapacks/p/new/data/a/function/g.mcfunction", ASIDE);
        assertThat(isAccepted(turn(file, "function a:g", "Y90"))).isFalse();

        try (ZipOutputStream zip =
                new ZipOutputStream(Files.newOutputStream(folder.resolve("world/datapacks/q.zip")))) {
            zip.putNextEntry(new ZipEntry("data/a/function/f.mcfunction"));
            zip.write(ASIDE.getBytes(UTF_8));
        }
        assertThat(turn(file, "function a:f", "Y90").notes())
                .contains("the function a:f may need turning too, at: " + ASIDE);
        assertThat(isAccepted(turn(file, "function a:f", "MZ"))).isTrue();
    }

    @Test
    void aUserCanNameThePack() throws IOException {
        write("pack/data/minecraft/function/f.mcfunction", "say hi");
        assertThat(turn("one.snbt", "function f", "Y90").advice()).hasSize(1);
        assertThat(isAccepted(turn("one.snbt", "function f", "Y90", DataPack.at(folder.resolve("pack")))))
                .isTrue();
        assertThatThrownBy(() -> DataPack.at(folder.resolve("pack/data"))).isInstanceOf(BadInputException.class);
    }

    @Test
    void aLinkOutOfThePackIsNotFollowed() throws IOException {
        Path inside = write("pack/data/a/function/g.mcfunction", "say hi");
        Files.createSymbolicLink(inside.resolveSibling("f.mcfunction"), write("outside.txt", "say hi"));
        assertThat(turn(IN_PACK, "function a:f", "Y90").notes())
                .containsExactly("the function a:f cannot be read from within its data pack");
    }

    @Test
    void noPackIsReadForABuildThatCallsNothing() throws IOException {
        write("pack/data/a/predicate/luck.json", "{\"condition\":\"random_chance\",\"chance\":0.5}");
        assertThat(turn(IN_PACK, "execute if predicate a:luck run say hi", "Y90")
                        .notes())
                .isEmpty();
    }
}
