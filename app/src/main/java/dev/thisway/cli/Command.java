package dev.thisway.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;

/**
 * One of the program's commands: what its help says, which options it takes, and what it does.
 *
 * @param synopsis what follows the name
 * @param description paragraphs, of which the first stands in the list of commands
 */
record Command(
        String name,
        String synopsis,
        List<String> description,
        List<Option> options,
        List<String> examples,
        Action action) {
    static final Option HELP =
            Option.builder("h").longOpt("help").desc("Show this help.").get();

    /** Does the work and returns the exit code. */
    interface Action {
        int run(Arguments arguments, PrintWriter out, PrintWriter err) throws IOException;
    }

    Command {
        options = concat(options, List.of(HELP));
    }

    static Option flag(String name, String help) {
        return Option.builder().longOpt(name).desc(help).get();
    }

    static Option valued(String name, String label, String help) {
        return Option.builder().longOpt(name).hasArg().argName(label).desc(help).get();
    }

    static Option output(String label, String help) {
        return Option.builder("o")
                .longOpt("output")
                .hasArg()
                .argName(label)
                .desc(help)
                .get();
    }

    static String nameOf(Option option) {
        return "--" + option.getLongOpt();
    }

    @SafeVarargs
    static List<Option> concat(List<Option>... groups) {
        List<Option> options = new ArrayList<>();
        for (List<Option> group : groups) {
            options.addAll(group);
        }
        return List.copyOf(options);
    }
}
