package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.UsageException;
import dev.thisway.build.spi.HiddenFiles;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.OutputFiles.Existing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code thisway convert}. */
final class ConvertCommand {
    private static final Option IN =
            Command.valued("in", "FILE", "A table, a pose file, a scene, or a file with such text.");
    private static final Option OUTPUT = Command.output("FILE", "Write to a file, which appears whole or not at all.");
    private static final Option FORCE = Command.flag("force", "Replace an existing file.");
    private static final Option JSON = Command.flag("json", "Print one JSON object, with every digit.");

    static final Command COMMAND = new Command(
            "convert",
            "--from ENGINE --to ENGINE [TEXT | --in FILE] [OPTION...]",
            List.of(
                    "Convert pasted positions and rotations, tables, pose files and scenes between engines.",
                    "TEXT is what the engine prints or copies. Without it, standard input is read.",
                    "Engines: xna, roblox, unity, unreal, godot, blender, threejs, gltf, minecraft, luanti, source, ros,"
                            + " opencv, opengl, ned. ENGINE:ORDER, as in blender:ZXY, picks an Euler order as that engine"
                            + " spells it. An answer of 'thisway guess' can stand for an engine.",
                    "A table's columns are found by their header, as in pos_x, Rotation.W or yaw [rad]. Others pass"
                            + " through, unless they may be spatial."),
            Command.concat(ConvertOptions.ALL, List.of(IN, OUTPUT, FORCE, JSON)),
            List.of(
                    "--from unity --to unreal 'Quaternion(0,0.7071068,0,0.7071068)'",
                    "--from unreal --to godot '(X=100,Y=-250,Z=0)' --kind position",
                    "--from roblox --to blender --kind euler 0 -95 0",
                    "--from ros --to unity --in poses.csv --as euler -o unity.csv",
                    "--from opencv --to opengl --in images.txt --format nerf --allow extras"),
            (arguments, out, err) -> new ConvertCommand(arguments, out, err).run());

    private final List<String> words;
    private final ConvertOptions options;
    private final @Nullable Path input;
    private final @Nullable Path output;
    private final boolean force;
    private final boolean json;
    private final PrintWriter out;
    private final PrintWriter err;

    /** Writes a result, and returns what there is to say about it. */
    interface Answer {
        List<String> writeTo(Writer out) throws IOException;
    }

    private ConvertCommand(Arguments arguments, PrintWriter out, PrintWriter err) {
        this.words = arguments.operands();
        this.options = new ConvertOptions(arguments);
        this.input = arguments.value(IN).map(Path::of).orElse(null);
        this.output = arguments.value(OUTPUT).map(Path::of).orElse(null);
        this.force = arguments.has(FORCE);
        this.json = arguments.has(JSON);
        this.out = out;
        this.err = err;
    }

    private int run() {
        String source = input == null ? "" : input.toString();
        try {
            String heading = options.describe();
            List<String> notes = new ArrayList<>(convert(String.join(" ", words)));
            notes.addAll(ConvertAdvice.on(options.settings(false).conversion()));
            err.println(heading);
            for (String note : notes) {
                err.println("  " + Terminal.safe(note));
            }
            return 0;
        } catch (UsageException | IOException e) {
            return Failure.of(e, source).print(err);
        } catch (IllegalArgumentException e) {
            return ConvertAdvice.failure(e, source).print(err);
        }
    }

    private List<String> convert(String text) throws IOException {
        if (!words.isEmpty() && !words.equals(List.of("-"))) {
            if (input != null) {
                throw new UsageException("give either the text or --in, and not both");
            }
            if (isTableName(text)) {
                throw new UsageException("a table is given with --in, as in --in " + text);
            }
            return convert(new ByteArrayInputStream(text.getBytes(UTF_8)), false);
        }
        if (input != null && !input.toString().equals("-")) {
            try (InputStream file = Files.newInputStream(input)) {
                return convert(file, isTableName(input.toString()));
            }
        }
        if (Terminal.isWatched()) {
            err.println("Paste the text, then press Enter and Ctrl-D.");
            err.flush();
        }
        return convert(System.in, false);
    }

    private static boolean isTableName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith(".csv") || lower.endsWith(".tsv");
    }

    private List<String> convert(InputStream stream, boolean isTable) throws IOException {
        boolean namesTable =
                output != null && output.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
        return write(new ConvertInput(options, json, namesTable, err).answerTo(stream, isTable));
    }

    private List<String> write(Answer answer) throws IOException {
        if (output == null || output.toString().equals("-")) {
            return answer.writeTo(new StandardOutput(out, StandardOutput.mayBeTerminal()));
        }
        HiddenFiles.sweep(output.resolveSibling(""));
        List<String> notes = new ArrayList<>();
        OutputFiles.of(output, file -> {
                    Writer text = new OutputStreamWriter(file, UTF_8);
                    notes.addAll(answer.writeTo(text));
                    text.flush();
                })
                .write(force ? Existing.REPLACE : Existing.REFUSE);
        notes.add("wrote " + output);
        return notes;
    }
}
