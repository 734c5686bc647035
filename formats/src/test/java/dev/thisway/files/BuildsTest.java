package dev.thisway.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thisway.build.TurnedBuild;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("thisway.root"), "examples");

    @ParameterizedTest
    @CsvSource({"house.mts, .schem", "cottage.schem, .rbxm", "hut.rbxm, .WE"})
    void anotherGamesEndingIsRefusedUnlessTheInputHadIt(String name, String ending, @TempDir Path folder)
            throws IOException {
        Path output = folder.resolve("out" + ending);
        TurnedBuild turned = Builds.open(EXAMPLES.resolve(name)).turn(Moves.cw(Axis.Y));
        assertThatThrownBy(() -> turned.write(output))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("is not converted to");
        assertThat(folder).isEmptyDirectory();

        Path misnamed = Files.copy(EXAMPLES.resolve(name), folder.resolve("in" + ending));
        assertThat(Builds.open(misnamed).turn(Moves.cw(Axis.Y)).write(output).files())
                .containsExactly(output);
    }
}
