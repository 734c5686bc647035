package dev.thisway.build.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Has Khronos's validator and three.js check turned models, all in one run of Node. */
final class Judges {
    private static final Path SCRIPTS = Path.of(System.getProperty("thisway.root"), "testing", "gltf");

    private final List<String> jobs = new ArrayList<>();
    private final Path folder;

    Judges(Path folder) {
        this.folder = folder;
        assumeTrue(
                hasNode() && Files.isDirectory(SCRIPTS.resolve("node_modules")),
                "needs Node, and npm install in " + SCRIPTS);
    }

    private static boolean hasNode() {
        try {
            return new ProcessBuilder("node", "--version").start().waitFor() == 0;
        } catch (IOException | InterruptedException e) {
            return false;
        }
    }

    /** Returns a name for the next output. Those for one move take turns at being binary and text. */
    Path output(Path input) {
        return folder.resolve(jobs.size() + "-" + input.getFileName() + (jobs.size() % 2 == 0 ? ".glb" : ".gltf"));
    }

    void expectBaked(Path input, Path output, Affine move) {
        add("baked", input, output, move);
    }

    void expectMirrored(Path input, Path output, Axis axis) {
        add("mirrored", input, output, new Affine(Vec3.ZERO, Matrix3.from(Orientation.mirror(axis))));
    }

    private void add(String kind, Path input, Path output, Affine move) {
        StringBuilder job = new StringBuilder(kind + "\t" + input + "\t" + output);
        for (int column = 0; column < 4; column++) {
            Vec3 v = column < 3 ? move.matrix().column(Axis.ofIndex(column)) : move.position();
            job.append("\t" + v.x() + "\t" + v.y() + "\t" + v.z() + "\t" + column / 3);
        }
        jobs.add(job.toString());
    }

    /** Runs a script on a file, and returns what it prints. */
    List<String> run(String script, Path file) throws IOException {
        Process node = new ProcessBuilder("node", SCRIPTS.resolve(script).toString(), file.toString())
                .redirectErrorStream(true)
                .start();
        return new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    /** Returns a line for each output that has a problem. */
    List<String> problems() throws IOException {
        Path list = Files.write(folder.resolve("jobs.tsv"), jobs);
        List<String> lines = run("check.js", list);
        assertThat(lines).endsWith("checked " + jobs.size());
        return lines.subList(0, lines.size() - 1);
    }
}
