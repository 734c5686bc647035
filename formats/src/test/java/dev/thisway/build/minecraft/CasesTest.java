package dev.thisway.build.minecraft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.build.Report;
import dev.thisway.build.io.nbt.NbtFile;
import dev.thisway.build.minecraft.snbt.SnbtPrinter;
import dev.thisway.files.Builds;
import dev.thisway.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Made-up files that each stand for a kind of fault. */
class CasesTest {
    @TempDir
    Path folder;

    static Path file(String name) {
        return Shared.path("cases/" + (name.contains("/") ? "" : "minecraft/") + name);
    }

    /** Each row is a file, a move, the ending to write, the causes, and parts of the tags that are written. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            vanilla-fields.nbt | Y90 | .nbt | | pos:[I;100,64,102],charge:5,facings:["south"] & pos:[100.5d,64.0d,102.5d] & Dir:3b,TXD:0.0d,TYD:0.0d,TZD:0.15d & axis:"z" & impact_pos:[100.5d,64.0d,102.5d]
            data-marker.nbt | Y90 | .nbt | | ChestNorth
            frame-comparator.nbt | MX | .nbt | artwork | ItemRotation:1b
            relative-command.nbt | Y90 | .nbt | | setblock ~ ~ ~2 stone
            place-template.schem | Y90 | .schem | | igloo/top ~ ~1 ~ clockwise_90
            book-command.schem | Y90 | .schem | | /tp @s ~ ~ ~5
            compass.schem | Y90 | .schem | | pos:[I;100,64,101]
            four-step-rotation.schem | Y90 | .schem | properties | rotation=1
            modded-sides.nbt | Y90 | .nbt | | sideConfig_5:1,sideConfig_4:2 & connections:12b,sideConfig:[I;0,0,1,1,0,0] & axis:"z",diagonal:"bottom_right"
            glazed.nbt | MX | .nbt | artwork | facing:"west"
            newer-block.nbt | MY | .nbt | upright | poplar_shelf
            outside-its-size.nbt | Y90 | .nbt | | pos:[0,-1,0]
            outside-its-size.nbt | Y90 | .schem | | Height:2s & WEOffsetY:-1
            entry-without-pos.schem | Y90 | .schem | | BlockEntities:[{}]
            world-offset.schem | Y90 | .schem | | Offset:[I;1000,64,2000]
            leash.nbt | Y90 | .schem | | Offset:[I;100,64,100] & Pos:[100.5d,64.0d,100.5d] & leash:[I;100,64,101]
            edge-mob.litematic | Y90 | .schem | | WorldEdit:{
            no-rotation.nbt | MX | .schem | | Rotation:[0.0f,0.0f]
            author.schem | MX | .litematic | | Name:"My keep",Author:"a builder"
            author.schem | MX | .nbt | format | name:"My keep",author:"a builder"
            common/two-causes.nbt | TIP | .nbt | properties slabs | slab
            """)
    void comesOutRight(String name, String move, String ending, String causes, String parts) throws IOException {
        Path output = folder.resolve("out" + ending);
        Report report = Builds.open(file(name))
                .turn(Fixtures.moves(move))
                .allow("all")
                .write(output)
                .report();
        assertThat(report.findings().stream()
                        .map(found -> found.cause().id())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(" ")))
                .isEqualTo(causes == null ? "" : causes);
        assertThat(SnbtPrinter.print(NbtFile.read(output).root())).contains(parts.split(" & ", -1));
    }
}
