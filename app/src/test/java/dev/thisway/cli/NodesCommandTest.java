package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.thisway.build.luanti.server.KeptDumps;
import dev.thisway.build.luanti.server.ServerProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs Debian's Minetest server on an empty game with one mod. */
class NodesCommandTest {
    private static final String MOD = """
            minetest.register_node("mymod:arch", {paramtype2 = "facedir", tiles = {"a", "a", "a", "a", "a", "b"}})
            minetest.register_node("mymod:odd", {paramtype2 = "light", mesecons = {effector = {rules = error}}})
            io.open(minetest.get_worldpath() .. "/touched", "w"):close()
            """;

    @TempDir
    Path folder;

    private Path world;

    @BeforeEach
    void makeWorld() throws IOException {
        assumeTrue(Files.exists(Path.of("/usr/lib/minetest/minetestserver")), "needs Debian's minetest-server");
        assumeTrue(KeptDumps.class.getResource("thisway_dump/init.lua") != null, "needs the mod among the resources");
        KeptDumps.keepIn(folder.resolve("kept").toFile());
        world = folder.resolve("my world");
        write("world.mt", "gameid = empty\nbackend = postgresql\n");
        write("game/game.conf", "title = Empty\n");
        write("worldmods/mymod/mod.conf", "name = mymod\n");
        write("worldmods/mymod/init.lua", MOD);
    }

    @AfterEach
    void forget() {
        KeptDumps.keepNone();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(world.resolve(name).getParent());
        Files.writeString(world.resolve(name), text);
    }

    private List<Path> filesOfWorld() throws IOException {
        try (Stream<Path> files = Files.walk(world)) {
            return files.sorted().toList();
        }
    }

    @Test
    void laterTurnsKnowTheNodes() throws IOException {
        Path arch = Files.writeString(folder.resolve("arch.we"), "5:return {{x=0,y=0,z=0,name='mymod:arch',param2=1}}");
        assertThat(Run.with("turn", arch, "--mirror", "x").exit()).isEqualTo(3);
        List<Path> before = filesOfWorld();

        Path kept = Path.of(Run.with("nodes", world).answer());
        assertThat(filesOfWorld()).isEqualTo(before);
        assertThat(Run.with("inspect", arch, "--mirror", "x").answer()).contains("1 placed", "kept dump of " + world);
        Run.with("turn", arch, "--mirror", "x", "--nodes", world).answer();
        assertThat(folder.resolve("arch-turned.we")).content().contains("param2=3");

        Files.delete(kept);
        KeptDumps.keepIn(folder.resolve("kept").toFile());
        assertThat(Run.with("inspect", arch, "--mirror", "x").answer()).contains("1 unknown");
    }

    @Test
    void aModThatFailsIsNamed() throws IOException {
        write("worldmods/mymod/init.lua", "error('no cheese')");
        assertThat(Run.with("nodes", world).err()).contains("could not load", "mymod/init.lua:1: no cheese");
        write("worldmods/mymod/mod.conf", "name = mymod\ndepends = cheese\n");
        assertThat(Run.with("nodes", world).err()).contains("could not load", "mymod", "cheese");
        assertThat(folder.resolve("kept")).doesNotExist();
    }

    @Test
    void aModThatNeverEndsIsStopped() throws IOException {
        write("worldmods/mymod/init.lua", "while true do end");
        Run run = Run.with("nodes", world, "--timeout", 1);
        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("had not loaded its mods after 1 s");
        assertThat(ProcessHandle.current().children().map(child -> child.info().toString()))
                .noneMatch(command -> command.contains("minetestserver"));
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThatThrownBy(() -> ServerProgram.findIn(List.of(folder.toString())))
                .hasMessageContaining("found no Luanti server");
        assertThat(Run.with("nodes", world, "--server", folder.resolve("none")).err())
                .contains("is no program");
        assertThat(Run.with("nodes", folder).err()).contains("expected a world");
        Run lacksGame = Run.with("nodes", world.resolve("worldmods"), "--gameid", "cheese");
        assertThat(lacksGame.err()).contains("no game with the id 'cheese'");
    }
}
