package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No option is passed over in silence. */
class GameOptionsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cottage.schem | --game voxelibre         | --game is for Luanti, and not for Minecraft
            cottage.schem | --assume none:*=facedir  | expected a rule that begins with
            shed.tts      | --assume none*=sideways  | expected a symmetry type
            shed.tts      | --assume none*=prop:1,2  | expected three sides
            house.mts     | --assume none:*=cube     | expected a paramtype2
            hut.rbxm      | --assume none*=facedir   | x, y or z
            """)
    void anOptionThatNoInputCanUseIsWrongUsage(String name, String option, String message) {
        String file = EXAMPLES.resolve(name).toString();
        Run.of("turn --cw y " + option, file, "-o", folder.toString()).assertFails(Failure.WRONG_USAGE, message);
        Run.of("inspect " + option, file).assertFails(Failure.WRONG_USAGE, message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void inABatchEachGameTakesItsOwn() {
        Run run = Run.of(
                "turn --cw y --game minetest_game --assume *=facedir --assume my*=2 --assume m:*=cube -o",
                folder.toString(),
                EXAMPLES.resolve("house.mts").toString(),
                EXAMPLES.resolve("shed.tts").toString(),
                EXAMPLES.resolve("cottage.schem").toString());
        assertThat(run.err()).isEqualTo("Wrote 3 of 3.\n");
    }
}
