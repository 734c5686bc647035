package dev.thisway.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The Unix launcher, from the zip and from a checkout, in awkward places. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
    private static final String TURNED = "result: 504 exact";
    private static final String TRACED_RUN = "THISWAY_JAVA_OPTS=-Xlog:class+load tool/thisway -V | grep 'cli.Main '";
    private static final String FROM_ARCHIVE = "shared objects file";

    @AutoClose
    private Shell shell;

    @BeforeEach
    void openShell(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @Test
    void runsOnASmallRuntimeFromAReadOnlyFolderThroughLinks() throws Exception {
        shell.unpackAs("tool");
        String out = shell.output("""
                "$JAVA_HOME/bin/jlink" --add-modules java.base,java.logging,jdk.httpserver --output 'a jre'
                mv tool 'mes outils é'
                cp 'mes outils é/examples/house.mts' 'la forêt.mts'
                chmod -R a-w 'mes outils é'
                trap "chmod -R u+w 'mes outils é'" EXIT
                mkdir bin
                ln -s 'mes outils é/thisway' hop
                ln -s ../hop bin/thisway
                unset JAVA_HOME
                export PATH="$PWD/bin:$PWD/a jre/bin:$PATH"
                LC_ALL=C thisway turn 'la forêt.mts' --cw y --mirror x
                LC_ALL= LANG=xx_XX.UTF-8 THISWAY_JAVA_OPTS=-Xlog:class+load thisway inspect 'la forêt-turned.mts'
                test "$(echo cache/thisway/*/java)" -ef 'a jre/bin/java'
                test -z "$(find 'mes outils é' -newer hop)"
                """);
        assertThat(out).contains(TURNED, "7 x 8 x 9", "cli.Main source: " + FROM_ARCHIVE);
    }

    @Test
    void keepsAPrivateArchiveUntilItsJarChanges() throws Exception {
        shell.unpackAs("tool");
        assertThat(shell.output(TRACED_RUN)).contains(FROM_ARCHIVE);
        String entry = shell.output("ls cache/thisway");
        assertThat(shell.output("find cache -type d -perm /077")).isEmpty();

        assertThat(shell.output("PATH=/nowhere tool/thisway -V"))
                .as("a run that can start no other program")
                .startsWith("thisway ");
        assertThat(shell.output("ls cache/thisway")).isEqualTo(entry);

        // An upgrade can well be older than the archive.
        shell.output("touch -d 2020-01-01 tool/lib/thisway.jar");
        assertThat(shell.output(TRACED_RUN)).contains(FROM_ARCHIVE);
        assertThat(shell.output("ls cache/thisway")).hasLineCount(1).isNotEqualTo(entry);
    }

    @Test
    void aDamagedArchiveIsMadeAgain() throws Exception {
        shell.unpackAs("tool");
        shell.output("tool/thisway -V; truncate -s 3000000 cache/thisway/*/classes.jsa");
        assertThat(shell.output(TRACED_RUN)).contains(FROM_ARCHIVE);

        // Damage that keeps the archive's time may cost one run.
        shell.output("""
                truncate -s 3000000 cache/thisway/*/classes.jsa
                touch -r tool/lib/thisway.jar cache/thisway/*/classes.jsa
                (ulimit -c 0; tool/thisway -V) > /dev/null 2>&1 || :
                """);
        assertThat(shell.output("tool/thisway -V")).startsWith("thisway ");
        assertThat(shell.output("ls cache/thisway")).hasLineCount(1);
    }

    @Test
    void asksAJavaThatMakesNoArchiveAgainOnlyAfterItChanges() throws Exception {
        shell.unpackAs("tool");
        shell.output("""
                mkdir -p other/bin
                printf '#!/bin/sh\\ncase $* in *Rehearsal*) echo >> asked; exit 1 ;; esac\\nexec "%s" "$@"\\n' \\
                    "$JAVA_HOME/bin/java" > other/bin/java
                chmod +x other/bin/java
                """);
        String twice = "for run in 1 2; do JAVA_HOME=$PWD/other tool/thisway -V >&2; done; cat asked";
        assertThat(shell.output(twice)).hasLineCount(1);
        assertThat(shell.output("touch -d 2020-01-01 other/bin/java; " + twice)).hasLineCount(2);
    }

    @Test
    void runsWithNowhereToKeepAnArchive() throws Exception {
        shell.unpackAs("tool");
        Shell.Result run = shell.run("touch cache; tool/thisway turn tool/examples/house.mts --cw y");
        assertThat(run.out()).contains(TURNED);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void saysThatJavaIsMissing() throws Exception {
        shell.unpackAs("tool");
        Shell.Result run = shell.run("JAVA_HOME= PATH=/nowhere tool/thisway -V");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("needs Java 17");
    }

    @Test
    void aFreshCheckoutBuildsOnceAndThenOnlyWhenStale() throws Exception {
        shell.output("""
                mkdir 'my clone é'
                tar -C "$ROOT" --exclude target --exclude .git --exclude '*-turned*' -c . | tar -x -C 'my clone é'
                ln -s 'my clone é/thisway' link
                """);
        Shell.Result first = shell.run("cd 'my clone é'; ./thisway turn examples/house.mts --cw y --mirror x");
        assertThat(first.out()).as(first.err()).contains(TURNED);
        assertThat(first.err()).contains("building");
        assertThat(shell.output("find my* -name '*.zip' -o -name '*-sources.jar' -o -name '*-javadoc.jar'"))
                .isEmpty();

        assertThat(shell.run("./link -V").err()).isEmpty();
        Shell.Result broken = shell.run("echo '<' >> my*/pom.xml; ./link -V");
        assertThat(broken.code()).isEqualTo(1);
        assertThat(broken.err()).contains("the build failed");
    }
}
