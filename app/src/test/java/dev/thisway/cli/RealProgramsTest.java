package dev.thisway.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.thisway.cube.Axis;
import dev.thisway.space.Angle;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What we write runs in the real programs, and puts things where the source had them. */
class RealProgramsTest {
    private static final String POSE = "position: 1 2 3\nrotation: 10 130 -50\nscale: 2 3 4";
    private static final List<String> FORMS =
            List.of("", " --as euler", " --as quaternion", " --as matrix", " --as axis-angle");

    @TempDir
    Path folder;

    private List<double[]> numbersFrom(String... command) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin", command[0])), "needs " + command[0]);
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.command().set(0, "/usr/bin/" + command[0]);
        builder.environment().put("HOME", folder.toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        return Files.readAllLines(log).stream()
                .filter(line -> line.startsWith("= "))
                .map(line -> numbers(line.substring(2)))
                .toList();
    }

    private static double[] numbers(String line) {
        return Stream.of(line.strip().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Returns a script with a paragraph for each form. One value is assigned, and labelled lines stand as they are. */
    private static String script(List<String> targets, String reset, String assignment, String print) {
        StringBuilder script = new StringBuilder();
        for (String target : targets) {
            for (String form : FORMS) {
                String answer = Run.piping(POSE, "convert --from unity --to " + target + form)
                        .answer();
                script.append(String.join(
                        "\n", reset, answer.contains("\n") ? answer : assignment.replace("%s", answer), print, ""));
            }
        }
        return script.toString();
    }

    /** Each program prints where the object's point (1, 1, 1) ends up. Unity's own formula gives it in Unity's axes. */
    private static void assertPlaced(List<double[]> points, int count, Function<Vec3, Vec3> fromUnity) {
        Vec3 point = new Vec3(2, 3, 4);
        point = Rotation.about(Axis.Z, Angle.ofDegrees(-50)).apply(point);
        point = Rotation.about(Axis.X, Angle.ofDegrees(10)).apply(point);
        point = Rotation.about(Axis.Y, Angle.ofDegrees(130)).apply(point).plus(new Vec3(1, 2, 3));
        Vec3 expected = fromUnity.apply(point);
        assertThat(points)
                .hasSize(count)
                .allSatisfy(found -> assertThat(new Vec3(found[0], found[1], found[2]).distanceTo(expected))
                        .isLessThan(1e-4));
    }

    @Test
    void blenderTakesEveryForm() throws Exception {
        String script = "import bpy\nfrom mathutils import *\no = bpy.context.object\n"
                + script(
                        List.of("blender", "blender:ZXY"),
                        "o.matrix_basis = Matrix(); o.rotation_mode = 'AXIS_ANGLE'",
                        "o.matrix_basis = %s",
                        "print('=', *(o.matrix_basis @ Vector((1, 1, 1))))");
        assertPlaced(
                numbersFrom("blender", "-b", "--factory-startup", "--python-exit-code", "1", "--python-expr", script),
                10,
                p -> new Vec3(p.x(), p.z(), p.y()));
    }

    /** Debian has only Godot 3, whose text is that of Godot 4 with two other names for types and two for properties. */
    @Test
    void godotTakesEveryForm() throws Exception {
        String body = script(
                List.of("godot3"),
                "transform = Transform()",
                "transform = %s",
                "p = transform.xform(Vector3(1, 1, -1))\nprint('= ', p.x, ' ', p.y, ' ', p.z)");
        Files.writeString(folder.resolve("node.gd"), "extends Spatial\nfunc run():\n" + ("var p\n" + body).indent(4));
        Files.writeString(
                folder.resolve("main.gd"),
                "extends SceneTree\nfunc _init():\n    var node = load('node.gd').new()\n    node.run()\n    node.free()\n    quit()\n");
        assertPlaced(numbersFrom("godot3-server", "-s", "main.gd"), 5, p -> new Vec3(p.x(), p.y(), -p.z()));
    }

    @Test
    void threeJsTakesEveryForm() throws Exception {
        Path library = Path.of("/usr/share/javascript/three/three.js");
        assumeTrue(Files.exists(library), "needs " + library);
        String script = "const THREE = require('" + library + "');\nlet object;\n"
                + script(
                        List.of("threejs", "threejs:YXZ"),
                        "object = new THREE.Object3D();",
                        "%s.decompose(object.position, object.quaternion, object.scale);",
                        "object.updateMatrix(); console.log('=', ...new THREE.Vector3(1, 1, -1).applyMatrix4(object.matrix).toArray());");
        assertPlaced(numbersFrom("node", "-e", script), 10, p -> new Vec3(p.x(), p.y(), -p.z()));
    }

    /** COLMAP turns a model with its own code, and writes each camera's centre into an NVM file. */
    @Test
    void colmapMovesAModelAsWeDo() throws Exception {
        String images = "1 0.5 0.1 0.7 0.5 1 2 3 1 a.jpg\n\n";
        Files.writeString(folder.resolve("cameras.txt"), "1 SIMPLE_PINHOLE 640 480 500 320 240\n");
        Files.writeString(folder.resolve("points3D.txt"), "");
        Files.writeString(
                folder.resolve("images.txt"),
                Run.piping(images, "convert --from opencv --to blender").out());
        numbersFrom(
                "colmap", "model_converter", "--input_path", ".", "--output_path", "ours.nvm", "--output_type", "NVM");
        Files.writeString(folder.resolve("images.txt"), images);
        Files.writeString(folder.resolve("turn.txt"), "1 0 0 0\n0 0 1 0\n0 -1 0 0\n0 0 0 1\n");
        Files.createDirectory(folder.resolve("turned"));
        numbersFrom(
                "colmap",
                "model_transformer",
                "--input_path",
                ".",
                "--output_path",
                "turned",
                "--transform_path",
                "turn.txt");
        numbersFrom(
                "colmap",
                "model_converter",
                "--input_path",
                "turned",
                "--output_path",
                "theirs.nvm",
                "--output_type",
                "NVM");
        double[] ours = camera("ours.nvm");
        double[] theirs = camera("theirs.nvm");
        Rotation turned = Rotation.ofWxyz(theirs[1], theirs[2], theirs[3], theirs[4]);
        assertThat(Rotation.ofWxyz(ours[1], ours[2], ours[3], ours[4])
                        .angleTo(turned)
                        .radians())
                .isLessThan(1e-5);
        Vec3 centre = new Vec3(theirs[5], theirs[6], theirs[7]);
        assertThat(new Vec3(ours[5], ours[6], ours[7]).distanceTo(centre)).isLessThan(1e-5);
        double[] tum = numbers(Run.piping(images, "convert --from opencv --to blender --format tum --allow extras")
                .out()
                .lines()
                .toList()
                .get(1));
        assertThat(new Vec3(tum[1], tum[2], tum[3]).distanceTo(centre)).isLessThan(1e-5);
        // A camera of Blender looks along -z, and one of COLMAP along +z.
        Vec3 view = Rotation.ofXyzw(tum[4], tum[5], tum[6], tum[7]).apply(Vec3.Z.negated());
        assertThat(view.distanceTo(turned.inverse().apply(Vec3.Z))).isLessThan(1e-5);
    }

    private double[] camera(String file) throws IOException {
        return numbers(Files.readAllLines(folder.resolve(file)).stream()
                .filter(line -> line.startsWith("a.jpg "))
                .findFirst()
                .orElseThrow()
                .substring(6));
    }
}
