package dev.thisway.build.gltf;

import dev.thisway.build.BuildOption;
import dev.thisway.build.gltf.data.Model;
import dev.thisway.build.gltf.file.Reader;
import dev.thisway.build.gltf.json.JsonObject;
import dev.thisway.cube.Moves;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Turns models, and looks into the results. */
final class Models {
    private Models() {}

    static Path write(Path input, Path output, Moves moves, BuildOption... options) throws IOException {
        return Builds.open(input, options).turn(moves).write(output).files().get(0);
    }

    /** Returns the result of a turn, whatever its losses, as it is read back from a file. */
    static Model turned(Path input, Moves moves, BuildOption... options) throws IOException {
        Path output = input.resolveSibling("turned.glb");
        Builds.open(input, options).turn(moves).allow("all").overwrite(output);
        return read(output);
    }

    static Model read(Path file) throws IOException {
        return Reader.read(file).model();
    }

    /** Returns each finding as its cause and its subject. */
    static List<String> findings(Path input, Moves moves, BuildOption... options) throws IOException {
        return Builds.open(input, options).turn(moves).report().findings().stream()
                .map(finding -> finding.cause().id() + " " + finding.subject())
                .toList();
    }

    static JsonObject node(Model model, int index) {
        return model.root().at("nodes", index);
    }

    /** Returns an attribute of the first primitive. Zeros have no sign. */
    static double[] attribute(Model model, String name) {
        return values(model, model.primitives().get(0).object("attributes"), name);
    }

    static double[] values(Model model, JsonObject holder, String member) {
        return Arrays.stream(model.accessor(holder, member).read())
                .map(number -> number + 0.0)
                .toArray();
    }
}
