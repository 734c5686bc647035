package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The zip that brings its own Java, on a machine that has none. */
@EnabledOnOs(OS.LINUX)
class WithJavaIT {
    @Test
    void itTurnsBuildsAndItsLauncherOpensThePage(@TempDir Path folder) throws Exception {
        try (Shell shell = new Shell(folder)) {
            shell.with("ZIP", System.getProperty("thisway.zip").replace(".zip", "-with-java.zip"))
                    .unpackAs("my tools");
            shell.with("JAVA_HOME", "/no/java").withFirstOnPath(folder);
            assertThat(shell.output("'my tools/thisway' turn 'my tools/examples' --cw y -o out; ls out"))
                    .contains("house-turned.mts", "shed-turned.tts", "hut-turned.rbxm", "cottage-turned.schem");
            String leadsToPage = shell.output("""
                    printf '#!/bin/sh\\ncat "$1" > opened\\n' > xdg-open
                    chmod +x xdg-open
                    'my tools/Open thisway (Linux).sh' > /dev/null 2>&1 &
                    until [ -s opened ]; do kill -0 $!; sleep 0.2; done
                    kill $!
                    cat opened
                    """);
            assertThat(leadsToPage).contains("http://127.0.0.1:");
        }
    }
}
