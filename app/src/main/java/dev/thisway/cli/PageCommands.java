package dev.thisway.cli;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Cause;
import dev.thisway.build.UsageException;
import dev.thisway.cube.Moves;
import dev.thisway.view.Commands;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Lends the commands' parsing and wording to the page.
 *
 * @param optionWords the options as they were typed
 */
record PageCommands(List<BuildOption> options, List<String> optionWords) implements Commands {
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
    public String outputName(Path input) {
        return new ResultName(ResultName.SUFFIX, "").of(input);
    }

    @Override
    public String turnCommand(String file, List<String> words) {
        String program = System.getProperty("thisway.command", "thisway");
        List<String> all = new ArrayList<>(List.of(program, "turn", file.startsWith("-") ? "./" + file : file));
        all.addAll(optionWords);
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
    public String toJson(Object value) throws IOException {
        StringWriter json = new StringWriter();
        Json.print(new PrintWriter(json), value);
        return json.toString();
    }
}
