package dev.thisway.build.sevendays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.cube.Cell;
import dev.thisway.files.Builds;
import dev.thisway.testing.RawPrefab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Says what is in examples/shed.tts. After a change here, copy the .tts and .nim from target/. */
class ExampleShedTest extends PrefabTestBase {
    private static final Path EXAMPLE = Path.of("../examples/shed.tts");

    private static RawPrefab shed() {
        RawPrefab shed = new RawPrefab(19, 7, 5, 5);
        for (int x = 0; x < 7; x++) {
            for (int z = 0; z < 5; z++) {
                shed.put(x, 0, z, "terrDirt", 0).density[shed.index(x, 0, z)] = Byte.MIN_VALUE;
                boolean isWall = (x == 0 || x == 6 || z == 0 || z == 4) && !(x == 2 && z == 0);
                for (int y = 1; isWall && y < 3; y++) {
                    shed.put(x, y, z, "woodShapes:cube", 0);
                }
                shed.put(x, 3, z, z % 4 == 0 ? "woodShapes:ramp" : "woodShapes:cube", z == 0 ? 2 : 0);
            }
        }
        shed.put(5, 1, 3, "cntDeskWoodFull", 0).put(1, 1, 3, "sleeperSideLeft", 25);
        shed.paint.put(shed.index(0, 1, 2), "0000000c00000000");
        shed.names.put(0, "air");
        return shed;
    }

    @Test
    void theExampleIsTheShedAndMirrorsWithNoOption() throws IOException {
        Path fresh = shed().write(Path.of("target/shed.tts"));
        for (String suffix : List.of(".tts", ".blocks.nim")) {
            assertThat(RawPrefab.beside(EXAMPLE, suffix)).hasSameBinaryContentAs(RawPrefab.beside(fresh, suffix));
        }
        RawPrefab mirrored = written(Builds.open(EXAMPLE).turn(MIRROR));
        assertThat(mirrored.name(mirrored.index(new Cell(5, 1, 3)))).isEqualTo("sleeperSideRight");
        assertThat(Files.readString(file("out.xml"))).contains("\"2, 1, 1\"");
    }
}
