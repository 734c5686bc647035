package dev.thisway.cli;

import dev.thisway.build.Advice;
import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Moves;
import dev.thisway.view.Commands;
import dev.thisway.view.Setting;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lends the commands' parsing and wording to the page. */
record PageCommands(List<Setting> settings) implements Commands {
    @Override
    public Moves parseMoves(List<String> words) {
        Arguments arguments = Arguments.parse(MoveOptions.ALL, words);
        if (!arguments.operands().isEmpty()) {
            throw new UsageException("expected a move such as --cw y, got '"
                    + arguments.operands().get(0) + "'");
        }
        return new MoveOptions(arguments).moves();
    }

    @Override
    public Map<String, Moves> outputs(Path input, Moves moves, String ending, boolean changes, boolean allTurns) {
        Map<String, Moves> outputs = new LinkedHashMap<>();
        outputs.put(ResultName.single(changes, ending).of(input), moves);
        for (Plan.Variant variant : allTurns ? Plan.allTurns(moves, ending) : List.<Plan.Variant>of()) {
            outputs.put(variant.name().of(input), variant.moves());
        }
        return outputs;
    }

    @Override
    public String turnCommand(String file, List<String> words) {
        String typed = System.getProperty("thisway.command", "thisway");
        // A name alone was found on the PATH.
        String program = Path.of(typed).getParent() == null
                ? typed
                : Inputs.identity(Path.of(typed)).toString();
        List<String> all = new ArrayList<>(List.of(program, "turn", file.startsWith("-") ? "./" + file : file));
        all.addAll(words);
        return Terminal.safe(Terminal.command(all));
    }

    @Override
    public String explain(Throwable problem) {
        return Failure.of(problem, "").message();
    }

    @Override
    public String explain(Cause cause) {
        return Flags.explain(cause);
    }

    @Override
    public String explain(Advice advice) {
        return String.join("\n", Flags.explain(advice));
    }

    @Override
    public String toJson(Object value) throws IOException {
        StringWriter json = new StringWriter();
        Json.print(new PrintWriter(json), value);
        return json.toString();
    }
}
