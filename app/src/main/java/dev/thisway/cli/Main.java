package dev.thisway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.UsageException;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;

/** The {@code thisway} command. */
public final class Main {
    static final List<Command> COMMANDS = List.of(
            TurnCommand.COMMAND,
            InspectCommand.COMMAND,
            ConvertCommand.COMMAND,
            GuessCommand.COMMAND,
            AimCommand.COMMAND,
            CodeCommand.COMMAND,
            NodesCommand.COMMAND,
            ViewCommand.COMMAND);

    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8));
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8));
        NodesCommand.keepDumpsAtHome();
        System.exit(run(out, err, args));
    }

    /** Runs one command and returns its exit code. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            int code = dispatch(List.of(args), out, err);
            if (code == 0) {
                StandardOutput.check(out);
            }
            return code;
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return Failure.of(e, "").print(err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int dispatch(List<String> words, PrintWriter out, PrintWriter err) throws IOException {
        String first = words.isEmpty() ? "--help" : words.get(0);
        for (Command command : COMMANDS) {
            if (command.name().equals(first)) {
                return run(command, words.subList(1, words.size()), out, err);
            } else if (words.equals(List.of("help", command.name()))) {
                return run(command, List.of("--help"), out, err);
            }
        }
        switch (first) {
            case "help", "-h", "--help" -> Help.print(COMMANDS, out);
            case "-V", "--version" -> out.println("thisway " + version());
            default -> {
                String hint = Spelling.hint(
                        first, COMMANDS.stream().map(Command::name).toList());
                return wrongUsage(new UsageException("unknown command '" + first + "'" + hint), "thisway", err);
            }
        }
        return words.isEmpty() ? Failure.WRONG_USAGE : 0;
    }

    private static int run(Command command, List<String> words, PrintWriter out, PrintWriter err) throws IOException {
        try {
            Arguments arguments = Arguments.parse(command.options(), words);
            if (arguments.has(Command.HELP)) {
                Help.print(command, out);
                return 0;
            }
            return command.action().run(arguments, out, err);
        } catch (UsageException e) {
            return wrongUsage(e, "thisway " + command.name(), err);
        }
    }

    private static int wrongUsage(UsageException problem, String command, PrintWriter err) {
        int code = Failure.of(problem, "").print(err);
        err.println("See '" + command + " --help'.");
        return code;
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
