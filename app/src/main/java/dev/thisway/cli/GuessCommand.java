package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.UsageException;
import dev.thisway.engine.Engine;
import dev.thisway.text.guess.Candidate;
import dev.thisway.text.guess.Example;
import dev.thisway.text.guess.Guess;
import dev.thisway.text.value.Convention;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.cli.Option;

/** {@code thisway guess}. */
final class GuessCommand {
    private static final int SHOWN = 6;
    private static final int LONGEST = 1 << 20;

    private static final Option KNOWN =
            Command.valued("known", "ENGINE", "The engine of the known side. Without it, that is a matrix by rows.");
    private static final Option IN = Command.valued("in", "FILE", "A file with an example in each line.");
    private static final Option JSON = Command.flag("json", "Print one JSON object, with every convention that fits.");

    static final Command COMMAND = new Command(
            "guess",
            "[EXAMPLE... | --in FILE] [--known ENGINE] [OPTION...]",
            List.of(
                    "Find the conventions that fit a few examples of an unknown system.",
                    "An EXAMPLE is the unknown system's numbers, an equals sign, and the same value in a known engine's"
                            + " text. The numbers are a position, three angles, a quaternion or a matrix, or a position"
                            + " and then angles or a quaternion. Without examples, standard input is read.",
                    "Each answer can be given to 'thisway convert' for --from or --to."),
            List.of(KNOWN, IN, ConvertOptions.RADIANS, ConvertOptions.DEGREES, JSON),
            List.of("'90 0 0 = 0 -1 0  1 0 0  0 0 1'", "--known unity '300 100 200 -10 20 -30 = 1 2 3 10 20 30'"),
            GuessCommand::run);

    private GuessCommand() {}

    private static int run(Arguments arguments, PrintWriter out, PrintWriter err) throws IOException {
        boolean knowsAxes = arguments.has(KNOWN);
        Convention known = knowsAxes ? ConvertOptions.convention(arguments, KNOWN) : Convention.of(Engine.GLTF);
        if (known.inverse()) {
            throw new UsageException("--known: the inverse is tried anyway, so leave it out");
        }
        Guess guess;
        try {
            List<Example> examples = Example.parse(lines(arguments), ConvertOptions.textOf(known.engine(), known));
            if (!knowsAxes && examples.stream().anyMatch(example -> example.position() != null)) {
                throw new UsageException("examples with a position need --known ENGINE");
            }
            guess = new Guess(examples, known.engine(), knowsAxes);
        } catch (UsageException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            return ConvertAdvice.failure(e, arguments.value(IN).orElse("")).print(err);
        }
        if (guess.fits().isEmpty()) {
            return new Failure(
                            Failure.BAD_INPUT,
                            "no convention fits all examples; try fewer, to find one that is mistyped."
                                    + " A shifted origin, a camera with axes of its own, and orders such as ZXZ are not tried")
                    .print(err);
        }
        print(guess, knowsAxes, arguments.has(JSON), out);
        if (!knowsAxes) {
            err.println("A matrix does not show which way is up. Put the system's right, up and forward after axes=.");
        }
        return 0;
    }

    private static List<String> lines(Arguments arguments) throws IOException {
        if (!arguments.operands().isEmpty()) {
            if (arguments.has(IN)) {
                throw new UsageException("give either examples or --in, and not both");
            }
            return String.join("\n", arguments.operands()).lines().toList();
        }
        String name = arguments.value(IN).orElse("-");
        try (InputStream in = name.equals("-") ? System.in : Files.newInputStream(Path.of(name))) {
            byte[] bytes = in.readNBytes(LONGEST + 1);
            if (bytes.length > LONGEST) {
                throw new IllegalArgumentException("the examples are past the limit of 1 MB; a few are enough");
            }
            return new String(bytes, UTF_8).lines().toList();
        }
    }

    private static void print(Guess guess, boolean knowsAxes, boolean json, PrintWriter out) throws IOException {
        List<Candidate> fits = guess.fits();
        if (json) {
            List<Map<String, Object>> all = fits.stream()
                    .<Map<String, Object>>map(fit -> new TreeMap<>(Map.of(
                            "convention", fit, "meaning", fit.describe(knowsAxes), "engines", fit.engines(knowsAxes))))
                    .toList();
            Json.print(out, new TreeMap<>(Map.of("fits", all, "deciding", guess.decidingExamples())));
            return;
        }
        for (Candidate fit : fits.subList(0, Math.min(SHOWN, fits.size()))) {
            String engines = fit.engines(knowsAxes).stream().map(Engine::name).collect(Collectors.joining(", "));
            out.println(fit);
            out.println("  " + fit.describe(knowsAxes) + (engines.isEmpty() ? "" : "; as in " + engines));
        }
        if (fits.size() > 1) {
            List<String> deciding = guess.decidingExamples();
            out.println(fits.size() + " conventions fit" + (fits.size() > SHOWN ? ", and --json lists all" : "") + "."
                    + (deciding.isEmpty()
                            ? ""
                            : " To decide, add an example for " + String.join(", and one for ", deciding) + "."));
        }
    }
}
