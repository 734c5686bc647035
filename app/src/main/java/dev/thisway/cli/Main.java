package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code thisway} command. */
@Command(
        name = "thisway",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.class,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "3D orientation for games: exact, or it says so.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  thisway turn house.mts --cw y --mirror x",
            "  thisway inspect house.mts --cw x",
            "  thisway convert --from unity --to unreal --kind euler 10 20 30",
            "  thisway code facedir 7 --cw y --to roblox",
            "  thisway view house.mts",
            "  thisway turn --help",
            "",
            "Exit codes: 0 done, 1 bad input or I/O, 2 wrong usage, 3 refused as a loss."
        })
public final class Main implements IVersionProvider {
    private record Subcommand(String name, Class<?> type) {}

    private static final List<Subcommand> SUBCOMMANDS = List.of(
            new Subcommand("turn", TurnCommand.class),
            new Subcommand("inspect", InspectCommand.class),
            new Subcommand("convert", ConvertCommand.class),
            new Subcommand("code", CodeCommand.class),
            new Subcommand("view", ViewCommand.class));

    Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8));
        System.exit(run(out, err, args));
    }

    /** Runs one command and returns its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        // Both defaults load many classes for features that no option here uses.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        CommandLine command = new CommandLine(new Main());
        // Reading a subcommand's annotations is slow, so only the one that is asked for is read.
        List<Subcommand> asked = SUBCOMMANDS.stream()
                .filter(sub -> args.length > 0 && sub.name.equals(args[0]))
                .toList();
        for (Subcommand sub : asked.isEmpty() ? SUBCOMMANDS : asked) {
            command.addSubcommand(sub.name, sub.type);
        }
        int code = command.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, ignored) -> wrongUsage(e, err))
                .setExecutionExceptionHandler(
                        (e, ignored, parsed) -> Failure.of(e, "").print(err))
                .execute(args.length == 0 ? new String[] {"--help"} : args);
        out.flush();
        err.flush();
        return args.length == 0 ? Failure.WRONG_USAGE : code;
    }

    private static int wrongUsage(ParameterException e, PrintWriter err) {
        new Failure(Failure.WRONG_USAGE, String.valueOf(e.getMessage())).print(err);
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Failure.WRONG_USAGE;
    }

    @Override
    public String[] getVersion() {
        String version = Main.class.getPackage().getImplementationVersion();
        return new String[] {"thisway " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
}
