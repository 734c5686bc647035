package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thisway.testing.Shared;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jars, in a JVM with no option but the one that lets ZSTD load. {@link Shell} fails on any warning. */
@DisabledOnOs(OS.WINDOWS)
class LibraryIT {
    private Shell shell;

    @BeforeEach
    void openShell(@TempDir Path folder) {
        shell = new Shell(folder)
                .with(
                        "ZSTD",
                        Shared.path("roblox/samples/r15-rig.zstd-derived.rbxm").toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--enable-native-access=ALL-UNNAMED -cp \"$jars:classes\" example.Example",
                "--enable-native-access=com.github.luben.zstd_jni -p \"$jars:classes\" -m example/example.Example"
            })
    void theExampleTurnsEveryGamesBuilds(String start) throws Exception {
        String out = shell.output("""
                cp -r "$ROOT/examples" .
                jars=$(cat "$ROOT/dist/target/jars.txt")
                javac -Xlint:all -p "$jars" -d classes $(find examples/library/src -name '*.java')
                for build in examples/{house.mts,shed.tts,cottage.schem,hut.rbxm,hut.rbxmx} "$ZSTD"; do
                    java %s "$build" "turned/${build##*/}"
                done
                """.formatted(start));
        assertThat(out.lines().filter(line -> line.contains("north → east"))).hasSize(6);
        assertThat(out).contains("(300.0, 100.0, 200.0)");
    }

    @Test
    void theCommandsJarRunsByItself() throws Exception {
        shell.unpackAs("tool");
        assertThat(shell.output("java -jar tool/lib/thisway.jar turn \"$ZSTD\" --cw y -o turned.rbxm"))
                .contains("north → east");
    }
}
