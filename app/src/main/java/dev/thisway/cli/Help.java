package dev.thisway.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.cli.Option;

/** The pages of {@code --help}. */
final class Help {
    private static final int WIDTH = 100;
    private static final int OPTION_COLUMN = 26;
    private static final int COMMAND_COLUMN = 14;

    private Help() {}

    static void print(List<Command> commands, PrintWriter out) {
        out.println("Usage: thisway COMMAND ...");
        out.println();
        out.println("3D orientation for games: exact, or it says so.");
        out.println();
        for (Command command : commands) {
            printRow(command.name(), COMMAND_COLUMN, command.description().get(0), out);
        }
        printRow("--version", COMMAND_COLUMN, "Show the version.", out);
        printExamples(
                commands.stream().map(c -> c.name() + " " + c.examples().get(0)).toList(), "thisway ", out);
        out.println("  thisway turn --help");
        out.println();
        out.println("Exit codes: 0 done, 1 bad input or I/O, 2 wrong usage, 3 refused as a loss.");
    }

    static void print(Command command, PrintWriter out) {
        out.println("Usage: thisway " + command.name() + " " + command.synopsis());
        for (String paragraph : command.description()) {
            out.println();
            printRow("", 0, paragraph, out);
        }
        out.println();
        for (Option option : command.options()) {
            String names = (option.getOpt() == null ? "" : "-" + option.getOpt() + ", ") + Command.nameOf(option);
            printRow(
                    option.hasArg() ? names + " " + option.getArgName() : names,
                    OPTION_COLUMN,
                    option.getDescription(),
                    out);
        }
        printExamples(command.examples(), "thisway " + command.name() + " ", out);
    }

    private static void printExamples(List<String> examples, String prefix, PrintWriter out) {
        out.println();
        out.println("Examples:");
        for (String example : examples) {
            out.println("  " + prefix + example);
        }
    }

    /** Prints a text from a column on, wrapped at spaces, with a name before its first line. */
    private static void printRow(String name, int column, String text, PrintWriter out) {
        Matcher line =
                Pattern.compile("\\S.{0," + (WIDTH - column - 1) + "}(?= |$)").matcher(text);
        for (String margin = column == 0 ? "" : Terminal.padded("  " + name, column);
                line.find();
                margin = " ".repeat(column)) {
            out.println(margin + line.group());
        }
    }
}
