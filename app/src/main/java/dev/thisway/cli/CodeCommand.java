package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.code.Code;
import dev.thisway.code.CodeSystem;
import dev.thisway.code.Match;
import dev.thisway.cube.Moves;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** {@code thisway code}. */
final class CodeCommand {
    private static final Option TO = Command.valued("to", "SYSTEM", "Convert to another system, after the moves.");
    private static final Option ALLOW =
            Command.valued("allow", "WHAT", "nearest: give the closest value if none is exact.");
    private static final Option ENGINE =
            Command.valued("engine", "ENGINE", "Give Euler angles in this engine's convention.");
    private static final Option RADIANS = Command.flag("radians", "Give Euler angles in radians.");
    private static final Option NEXT =
            Command.flag("next", "Step to the following value first, and from the last to the first.");
    private static final Option PREVIOUS = Command.flag("previous", "Step the other way.");
    private static final Option AMONG = Command.valued(
            "among", "SET", "The values to step through or list, as 0-3,8 or, for 7dtd, as Basic90,Headfirst.");
    private static final Option JSON = Command.flag("json", "Print one JSON object; for a table, an array of them.");

    static final Command COMMAND = new Command(
            "code",
            "SYSTEM [VALUE] [MOVE...] [--to SYSTEM] [OPTION...]",
            List.of(
                    "Explain, turn and convert the numbers in which games store a block's orientation.",
                    "Systems: facedir, 4dir, wallmounted, 7dtd, 7dtd-wiki, roblox, gridmap, magicavoxel, space-engineers."
                            + " A VALUE is a number or a label. Across games east, up and north are kept.",
                    MoveOptions.HELP),
            Command.concat(
                    MoveOptions.ALL,
                    List.of(TO, ALLOW, ENGINE, RADIANS, NEXT, PREVIOUS, AMONG),
                    BlockOptions.ALL,
                    List.of(JSON)),
            List.of(
                    "facedir 7 --cw y --to roblox",
                    "facedir 7                       where its top and front point",
                    "7dtd-wiki --to 7dtd             the whole table",
                    "7dtd 3 --next --among Basic90"),
            (arguments, out, err) -> new CodeCommand(arguments).run(out, err));

    private final Arguments arguments;
    private final CodeSystem system;
    private final List<String> words;
    private final boolean next;
    private final boolean previous;
    private final boolean json;

    private CodeCommand(Arguments arguments) {
        List<String> operands = arguments.operands();
        if (operands.isEmpty()) {
            throw new UsageException("name a SYSTEM, such as facedir");
        }
        this.arguments = arguments;
        system = system("SYSTEM", operands.get(0));
        words = operands.subList(1, operands.size());
        next = arguments.has(NEXT);
        previous = arguments.has(PREVIOUS);
        json = arguments.has(JSON);
    }

    private int run(PrintWriter out, PrintWriter err) throws IOException {
        CodeSystem target = arguments.has(TO) ? system("--to", arguments.required(TO)) : system;
        Engine engine = arguments.has(ENGINE) ? ConvertOptions.engine(arguments, ENGINE) : null;
        Moves moves = new MoveOptions(arguments).moves();
        boolean allowsNearest = AllowOption.accepts(arguments.values(ALLOW), "nearest");
        BlockOptions block = new BlockOptions(arguments);
        block.check(system, !words.isEmpty());
        List<Code> set = block.allowedAmong(set(arguments.value(AMONG).orElse(null)), system);

        List<Code> codes;
        try {
            codes = words.isEmpty() ? set : List.of(block.parse(system, String.join(" ", words)));
        } catch (IllegalArgumentException e) {
            return new Failure(Failure.BAD_INPUT, String.valueOf(e.getMessage())).print(err);
        }
        boolean changes =
                next || previous || arguments.has(TO) || !moves.steps().isEmpty();
        AngleUnit unit = arguments.has(RADIANS) ? AngleUnit.RADIANS : AngleUnit.DEGREES;
        List<CodeView> views = new ArrayList<>();
        for (Code code : codes) {
            Code stepped = next ? code.next(set) : previous ? code.previous(set) : code;
            Match match = stepped.turn(moves, block.ownMirror(moves), target);
            views.add(new CodeView(changes ? code : null, match, engine, unit, allowsNearest));
            if (!words.isEmpty()) {
                return printOne(views.get(0), block.describe(stepped, moves, match), out, err);
            }
        }
        CodeView.printTable(views, json, out);
        return 0;
    }

    private int printOne(CodeView view, Map<String, Object> more, PrintWriter out, PrintWriter err) throws IOException {
        if (view.isRefused()) {
            return new Failure(Failure.REFUSED, view.refusal()).print(err);
        }
        view.print(more, json, out);
        return 0;
    }

    private List<Code> set(@Nullable String among) {
        if (next && previous) {
            throw new UsageException("give either --next or --previous, and not both");
        }
        if (among != null && !words.isEmpty() && !next && !previous) {
            throw new UsageException("--among with a value needs --next or --previous");
        }
        try {
            List<Code> set = among == null ? system.all() : system.parseSet(among);
            if (!set.isEmpty()) {
                return set;
            }
        } catch (IllegalArgumentException e) {
            throw new UsageException("--among: " + e.getMessage());
        }
        throw new UsageException("--among: " + system + " has no value in that set");
    }

    private static CodeSystem system(String option, String name) {
        try {
            return CodeSystem.named(name);
        } catch (IllegalArgumentException e) {
            throw new UsageException(option + ": " + e.getMessage());
        }
    }
}
