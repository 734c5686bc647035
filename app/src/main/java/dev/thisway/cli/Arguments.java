package dev.thisway.cli;

import dev.thisway.build.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.DefaultParser.NonOptionAction;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** The words of a command line, sorted into options and operands. A wrong one throws {@link UsageException}. */
final class Arguments {
    /** The words after it are operands, whatever they look like. */
    static final String END_OF_OPTIONS = "--";

    private final List<String> typed;
    private final List<Option> given;
    private final List<String> operands;

    private Arguments(List<String> typed, List<Option> given, List<String> operands) {
        this.typed = typed;
        this.given = given;
        this.operands = operands;
    }

    /** A word such as {@code -1,0,0} is a value, although it begins as an option does. */
    static Arguments parse(List<Option> known, List<String> words) {
        int end = words.contains(END_OF_OPTIONS) ? words.indexOf(END_OF_OPTIONS) : words.size();
        checkSpelling(known, words.subList(0, end));
        CommandLine line = sort(known, words.subList(0, end));
        List<String> operands = new ArrayList<>(line.getArgList());
        for (Option option : line.getOptions()) {
            if (option.hasArg() && option.getValue().startsWith("--") && words.contains(option.getValue())) {
                throw lacksValue(option);
            }
        }
        operands.addAll(words.subList(Math.min(end + 1, words.size()), words.size()));
        return new Arguments(words, List.of(line.getOptions()), operands);
    }

    /** The parser would also take {@code -old.mts}, which a wildcard can bring, for {@code -o ld.mts}. */
    private static void checkSpelling(List<Option> known, List<String> words) {
        boolean isValue = false;
        for (String word : words) {
            Option option = spelledAs(word, known);
            if (option == null && !isValue && looksLikeOption(word)) {
                String asFile = word.contains(".") ? "; write ./" + word + " if it is a file" : "";
                throw new UsageException(
                        "unknown option '" + word + "'" + Spelling.hint(word, namesOf(known)) + asFile);
            }
            isValue = option != null && option.hasArg() && !word.contains("=");
        }
    }

    private static @Nullable Option spelledAs(String word, List<Option> known) {
        for (Option option : known) {
            String name = option.hasArg() && word.contains("=") ? word.substring(0, word.indexOf('=')) : word;
            if (name.equals(Command.nameOf(option))
                    || (option.getOpt() != null && name.equals("-" + option.getOpt()))) {
                return option;
            }
        }
        return null;
    }

    private static CommandLine sort(List<Option> known, List<String> words) {
        Options options = new Options();
        for (Option option : known) {
            options.addOption(option);
        }
        try {
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, null, NonOptionAction.SKIP, words.toArray(new String[0]));
        } catch (MissingArgumentException e) {
            throw lacksValue(e.getOption());
        } catch (ParseException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    private static boolean looksLikeOption(String word) {
        int dashes = word.startsWith("--") ? 2 : word.startsWith("-") ? 1 : 0;
        return dashes > 0 && word.length() > dashes && Character.isLetter(word.charAt(dashes));
    }

    static List<String> namesOf(List<Option> options) {
        return options.stream().map(Command::nameOf).toList();
    }

    private static UsageException lacksValue(Option option) {
        return new UsageException(Command.nameOf(option) + " needs " + option.getArgName());
    }

    List<String> typed() {
        return typed;
    }

    List<String> operands() {
        return operands;
    }

    /** Returns the one operand of a command that takes no more. */
    Optional<String> operand(String label) {
        if (operands.size() > 1) {
            throw new UsageException("expected one " + label + ", got '" + String.join("' '", operands) + "'");
        }
        return operands.isEmpty() ? Optional.empty() : Optional.of(operands.get(0));
    }

    /** Returns each use of these options, with its value, in the order typed. */
    List<Option> uses(List<Option> options) {
        List<Option> uses = new ArrayList<>(given);
        uses.retainAll(options);
        return uses;
    }

    boolean has(Option option) {
        return given.contains(option);
    }

    List<String> values(Option option) {
        List<String> values = new ArrayList<>();
        for (Option use : uses(List.of(option))) {
            values.add(use.getValue());
        }
        return values;
    }

    /** Returns the value of an option that cannot be repeated. */
    Optional<String> value(Option option) {
        List<String> values = values(option);
        if (values.size() > 1) {
            throw new UsageException("give " + Command.nameOf(option) + " only once");
        }
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    String required(Option option) {
        return value(option)
                .orElseThrow(
                        () -> new UsageException(Command.nameOf(option) + " " + option.getArgName() + " is missing"));
    }

    /** Returns a whole number within bounds, or the lowest if the option is not given. */
    int number(Option option, int lowest, int highest) {
        String text = value(option).orElse(String.valueOf(lowest)).strip();
        if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < lowest || Integer.parseInt(text) > highest) {
            throw new UsageException(
                    Command.nameOf(option) + ": expected " + lowest + " to " + highest + ", got " + text);
        }
        return Integer.parseInt(text);
    }
}
