package dev.thisway.cli;

import dev.thisway.build.UsageException;
import dev.thisway.code.Code;
import dev.thisway.code.CodeSystem;
import dev.thisway.code.Match;
import dev.thisway.cube.Moves;
import dev.thisway.engine.Engine;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "thisway code SYSTEM [VALUE] [MOVE...] [--to SYSTEM] [OPTION...]",
        description = {
            "Explain, turn and convert the numbers in which games store a block's orientation.",
            "%nSystems: facedir, 4dir, wallmounted, 7dtd, 7dtd-wiki, roblox, gridmap, magicavoxel, space-engineers."
                    + " Across games east, up and north are kept.",
            MoveOptions.HELP
        },
        footer = {
            "  thisway code facedir 7                       where its top and front point",
            "  thisway code facedir 7 --cw y --to roblox",
            "  thisway code 7dtd-wiki --to 7dtd             the whole table",
            "  thisway code 7dtd 3 --next --among Basic90"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CodeCommand implements Callable<Integer> {
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SYSTEM", description = "The system of the value.")
    private String systemName;

    @Parameters(index = "1..*", paramLabel = "VALUE", description = "A number or a label. Without it, the whole table.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private MoveOptions moveOptions;

    @Option(names = "--to", paramLabel = "SYSTEM", description = "Convert to another system, after the moves.")
    private @Nullable String targetName;

    @Option(names = "--allow", paramLabel = "WHAT", description = "nearest: give the closest value if none is exact.")
    private List<String> allowed = new ArrayList<>();

    @Option(names = "--engine", paramLabel = "ENGINE", description = "Give Euler angles in this engine's convention.")
    private @Nullable String engineName;

    @Option(names = "--next", description = "Step to the following value first, and from the last to the first.")
    private boolean next;

    @Option(names = "--previous", description = "Step the other way.")
    private boolean previous;

    @Option(
            names = "--among",
            paramLabel = "SET",
            description = "The values to step through or list, as 0-3,8 or, for 7dtd, as Basic90,Headfirst.")
    private @Nullable String among;

    @Mixin
    private BlockOptions block;

    @Option(names = "--json", description = "Print one JSON object; for a table, an array of them.")
    private boolean json;

    @Spec
    void setSpec(CommandSpec spec) {
        this.spec = spec;
        Words.allowLeadingMinus(spec);
    }

    @Override
    public Integer call() throws IOException {
        Words.join(spec, List.of(systemName));
        String value = Words.join(spec, words);
        CodeSystem system = system("SYSTEM", systemName);
        CodeSystem target = targetName == null ? system : system("--to", targetName);
        Engine engine = engineName == null ? null : ConvertOptions.engine("--engine", engineName);
        Moves moves = moveOptions.moves(system.compass());
        List<Code> set = set(system);
        boolean allowsNearest = Words.allow(allowed, "nearest");
        block.check(system, !words.isEmpty());
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();

        List<Code> codes;
        try {
            codes = words.isEmpty() ? set : List.of(block.parse(system, value));
        } catch (IllegalArgumentException e) {
            return new Failure(Failure.BAD_INPUT, String.valueOf(e.getMessage())).print(err);
        }
        boolean changes =
                next || previous || targetName != null || !moves.steps().isEmpty();
        List<CodeView> views = new ArrayList<>();
        for (Code code : codes) {
            Code stepped = next ? code.next(set) : previous ? code.previous(set) : code;
            Match match = stepped.turn(moves, block.ownMirror(), target);
            views.add(new CodeView(changes ? code : null, match, engine, allowsNearest));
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

    private List<Code> set(CodeSystem system) {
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
