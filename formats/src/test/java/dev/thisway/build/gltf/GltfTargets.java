package dev.thisway.build.gltf;

import dev.thisway.build.Animations;
import dev.thisway.build.Copy;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import dev.thisway.fuzz.Workout;
import dev.thisway.testing.FuzzTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Fuzz targets for glTF. */
public final class GltfTargets {
    private static final Workout BAKE = new Workout(
            List.of(Moves.cw(Axis.Y), Moves.mirror(Axis.Z), Moves.cw(Axis.Z, 37).thenShift(1, 2, 3)),
            List.of(".glb", ".gltf"),
            List.of());
    private static final Workout CLIPS =
            new Workout(List.of(Moves.mirror(Axis.X)), List.of(".glb"), List.of(Animations.ONLY, Copy.ONCE));

    public static final List<FuzzTarget> ALL = List.of(new FuzzTarget("gltf", GltfTargets::seeds, GltfTargets::reads));

    private GltfTargets() {}

    private static boolean reads(byte[] input, Path scratch) throws IOException {
        Path file = Files.write(scratch.resolve("in"), input);
        return BAKE.reads(file) && CLIPS.reads(file);
    }

    private static List<byte[]> seeds(Path scratch) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (String text : List.of(Sketch.traps(), ExampleRobot.text(0))) {
            Path file = Files.writeString(scratch.resolve("seed.gltf"), text);
            Builds.open(file).turn(Moves.NONE).overwrite(scratch.resolve("seed.glb"));
            seeds.add(Files.readAllBytes(file));
            seeds.add(Files.readAllBytes(scratch.resolve("seed.glb")));
        }
        return seeds;
    }
}
