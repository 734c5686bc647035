package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.UsageException;
import dev.thisway.build.spi.HiddenFiles;
import dev.thisway.build.spi.OutputFiles;
import dev.thisway.build.spi.OutputFiles.Existing;
import dev.thisway.text.CsvConverter;
import dev.thisway.engine.RollException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.PushbackInputStream;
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
    private static final Option IN = Command.valued("in", "FILE", "A CSV table, or a file with such text.");
    private static final Option OUTPUT = Command.output("FILE", "Write to a file, which appears whole or not at all.");
    private static final Option FORCE = Command.flag("force", "Replace an existing file.");
    private static final Option JSON = Command.flag("json", "Print one JSON object, with every digit.");

    static final Command COMMAND = new Command(
            "convert",
            "--from ENGINE --to ENGINE [TEXT | --in FILE] [OPTION...]",
            List.of(
                    "Convert a pasted position or rotation, or a CSV table of them, between engines.",
                    "TEXT is what the engine prints or copies. Without it, standard input is read.",
                    "Engines: xna, roblox, unity, unreal, godot, blender, threejs, gltf, minecraft, luanti, source, ros."
                            + " ENGINE:ORDER, as in blender:ZXY, picks an Euler order as that engine spells it.",
                    "A table's columns are found by header: x y z; qx qy qz qw; rx ry rz or pitch yaw roll; m00 to m22;"
                            + " sx sy sz. Other columns pass through."),
            Command.concat(ConvertOptions.ALL, List.of(IN, OUTPUT, FORCE, JSON)),
            List.of(
                    "--from unity --to unreal 'Quaternion(0,0.7071068,0,0.7071068)'",
                    "--from unreal --to godot '(X=100,Y=-250,Z=0)' --kind position",
                    "--from roblox --to blender --kind euler 0 -95 0",
                    "--from ros --to unity --in poses.csv --as euler -o unity.csv"),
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
            List<String> notes = convert(String.join(" ", words));
            err.println(heading);
            for (String note : notes) {
                err.println("  " + Terminal.safe(note));
            }
            return 0;
        } catch (RollException e) {
            String advice = "; --allow roll drops it, and --as quaternion keeps it for a display entity";
            return new Failure(Failure.REFUSED, about(source) + e.getMessage() + advice).print(err);
        } catch (UsageException | IOException e) {
            return Failure.of(e, source).print(err);
        } catch (IllegalArgumentException e) {
            return new Failure(Failure.BAD_INPUT, about(source) + e.getMessage()).print(err);
        }
    }

    private static String about(String source) {
        return source.isEmpty() ? "" : source + ": ";
    }

    private List<String> convert(String text) throws IOException {
        if (!words.isEmpty() && !words.equals(List.of("-"))) {
            if (input != null) {
                throw new UsageException("give either the text or --in, and not both");
            }
            if (isTableName(text)) {
                throw new UsageException("a table is given with --in, as in --in " + text);
            }
            return write(new PasteAnswer(options, text, json));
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
        // A buffered stream would ask how much is available, which fails on a named pipe.
        PushbackInputStream in = new PushbackInputStream(stream, CsvConverter.START_BYTES);
        byte[] start = in.readNBytes(CsvConverter.START_BYTES);
        in.unread(start);
        if (!isTable && !CsvConverter.isTable(start)) {
            return write(new PasteAnswer(options, new String(start, UTF_8), json));
        }
        if (json || options.kind() != null) {
            throw new UsageException("--json and --kind are for pasted text; a table's header says what it holds");
        }
        return write(new TableAnswer(options, in, err));
    }

    private List<String> write(Answer answer) throws IOException {
        if (output == null) {
            return answer.writeTo(new StandardOutput(out, Terminal.isWatched()));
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
