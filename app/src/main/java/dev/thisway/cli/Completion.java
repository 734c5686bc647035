package dev.thisway.cli;

import static java.util.stream.Collectors.joining;

import dev.thisway.build.luanti.Game;
import dev.thisway.code.CodeSystem;
import dev.thisway.cube.Axis;
import dev.thisway.engine.Engine;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.cli.Option;

/** Prints the completion script for Bash and Zsh, which the build puts in the zip. */
public final class Completion {
    /** The words that can stand for a label of the help. For any other, the shell offers files. */
    private static final Map<String, List<?>> CHOICES = Map.of(
            "ENGINE", Engine.all(),
            "SYSTEM", List.of(CodeSystem.values()),
            "GAME", List.of(Game.values()),
            "AXIS", List.of(Axis.values()));

    private static final String SCRIPT = """
            # Completes thisway's commands, options and names. Source it from ~/.bashrc, or from ~/.zshrc after compinit.
            [ -z "${ZSH_VERSION-}" ] || { autoload -U bashcompinit && bashcompinit; }

            _thisway() {
                local word=${COMP_WORDS[COMP_CWORD]} choices=
                case "$COMP_CWORD ${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
            %s    esac
                COMPREPLY=($(compgen -W "$choices" -- "$word"))
            }
            complete -o default -F _thisway thisway
            """;

    private Completion() {}

    public static void main(String[] args) {
        List<String> commands = Main.COMMANDS.stream().map(Command::name).toList();
        StringBuilder cases = new StringBuilder(offer("'1 '*", commands));
        for (Command command : Main.COMMANDS) {
            String name = command.name();
            cases.append(offer("[0-9]*' %s '*' -'*".formatted(name), Arguments.namesOf(command.options())));
            cases.append(offer("'2 %s '*".formatted(name), choicesFor(command.synopsis())));
            for (Option option : command.options()) {
                if (option.hasArg()) {
                    String after = "[0-9]*' %s %s '*".formatted(name, Command.nameOf(option));
                    cases.append(offer(after, choicesFor(option.getArgName())));
                }
            }
        }
        System.out.print(SCRIPT.formatted(cases));
    }

    private static List<?> choicesFor(String label) {
        return CHOICES.getOrDefault(label.replaceFirst("[^A-Z].*", ""), List.of());
    }

    private static String offer(String pattern, List<?> choices) {
        String words = choices.stream().map(String::valueOf).collect(joining(" "));
        return words.isEmpty() ? "" : "        " + pattern + ") choices='" + words.toLowerCase(Locale.ROOT) + "' ;;\n";
    }
}
