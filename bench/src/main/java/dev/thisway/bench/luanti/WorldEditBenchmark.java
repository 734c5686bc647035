package dev.thisway.bench.luanti;

import dev.thisway.bench.Stopwatch;
import dev.thisway.build.TurnedBuild;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Size;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A quarter turn of 128 cubed nodes beside Debian's WorldEdit in the engine, and the speed of WorldEdit's text. */
public final class WorldEditBenchmark {
    private WorldEditBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path world = Files.createTempDirectory(Stopwatch.inCheckout("bench/target"), "world");
        Path schematic = world.resolve("build.mts");
        Path listed = world.resolve("build.we");
        TurnedBuild town = Town.of(new Size(128, 128, 128)).turn(Moves.NONE);
        town.write(schematic);
        town.write(listed);

        double megabytes = Files.size(listed) / 1e6;
        double read = Stopwatch.bestMillis(5, () -> Builds.open(listed));
        TurnedBuild turned = Builds.open(listed).turn(Moves.cw(Axis.Y));
        double write = Stopwatch.bestMillis(5, world.resolve("out.we"), () -> turned.write(world.resolve("out.we")));
        System.out.printf(
                Locale.ROOT,
                "%.0f MB of text: read %.0f MB/s, written %.0f MB/s%n",
                megabytes,
                1000 * megabytes / read,
                1000 * megabytes / write);

        double peer = inTheEngine(world);
        System.out.printf(Locale.ROOT, "rotate and orient in the engine: %.0f ms of CPU%n", peer);
        for (Path file : List.of(schematic, listed)) {
            Path out = world.resolve("turned");
            double command = Stopwatch.bestMillis(
                    5, out, Stopwatch.thisway("turn", file.toString(), "--cw", "y", "-o", out + "/"));
            System.out.printf(
                    Locale.ROOT, "command on %s: %.0f ms, ratio %.0f%n", file.getFileName(), command, peer / command);
        }
    }

    private static double inTheEngine(Path world) throws IOException {
        Stream<Path> command = Stream.of(
                Stopwatch.inCheckout("tables/luanti/run-world"),
                world,
                Stopwatch.inCheckout("bench/src/main/lua/worldedit.lua"),
                Path.of(System.getenv()
                        .getOrDefault("WORLDEDIT", "/usr/share/games/minetest/mods/worldedit/worldedit")));
        Stopwatch.bestMillis(1, command.map(Path::toString).toList());
        return 1000 * Double.parseDouble(Files.readString(world.resolve("seconds.txt")));
    }
}
