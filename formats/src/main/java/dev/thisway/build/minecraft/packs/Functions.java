package dev.thisway.build.minecraft.packs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a data pack's function command by command. Comments, spacing and the ends of lines stay. */
public final class Functions {
    /** A backslash at the end of a line, with the space that the game trims around it. */
    private static final Pattern CONTINUES = Pattern.compile("\\\\[ \\t]*+(?:\\r\\n|\\r|\\n)[ \\t]*+");

    private static final Pattern LINE_END = Pattern.compile("\\r\\n|\\r|\\n");

    /** A string of JSON, with the colon that makes it a key. */
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"(\\s*+:)?");

    /** The three bytes that some editors put first, as one char each. */
    private static final String MARK = "\u00EF\u00BB\u00BF";

    /** The first snapshot of 1.20.2. Before it, a backslash at the end of a line is only text. */
    private static final int JOINS_LINES = 3567;

    private Functions() {}

    /** Gives a command its image. */
    public interface Rule {
        String apply(String command, int line);
    }

    /** Returns the id of a function or a tag, with its namespace. */
    public static String idOf(String name) {
        return name.contains(":") ? name : name.replaceFirst("^#?", "$0minecraft:");
    }

    /** Returns the functions and tags that a tag's file names. */
    public static List<String> membersOf(String tag) {
        return QUOTED.matcher(tag.replace("\\/", "/"))
                .results()
                .filter(quoted -> quoted.group(2) == null)
                .map(quoted -> quoted.group(1))
                .toList();
    }

    public static List<String> commandsIn(String text, int gameVersion) {
        List<String> commands = new ArrayList<>();
        turn(text, gameVersion, (command, line) -> {
            commands.add(command);
            return command;
        });
        return commands;
    }

    /** Gives each command its image. The version is 0 if it is not known. */
    public static String turn(String text, int gameVersion, Rule rule) {
        boolean joinsLines = gameVersion == 0 || gameVersion >= JOINS_LINES;
        int start = text.startsWith(MARK) ? MARK.length() : 0;
        StringBuilder turned = new StringBuilder(text.length()).append(text, 0, start);
        Matcher end = LINE_END.matcher(text);
        int firstLine = 1;
        int lineStart = start;
        for (int line = 1; end.find(); line++) {
            boolean goesOn = joinsLines
                    && text.substring(lineStart, end.start()).stripTrailing().endsWith("\\");
            lineStart = end.end();
            if (!goesOn) {
                turned.append(turnLine(text.substring(start, end.start()), firstLine, rule))
                        .append(end.group());
                start = lineStart;
                firstLine = line + 1;
            }
        }
        return turned.append(turnLine(text.substring(start), firstLine, rule)).toString();
    }

    /** A command that is spread over lines is put on one if it changes. */
    private static String turnLine(String line, int number, Rule rule) {
        String joined = line.contains("\\") ? CONTINUES.matcher(line).replaceAll("") : line;
        String command = joined.strip();
        if (command.isEmpty() || command.startsWith("#")) {
            return line;
        }
        String image = rule.apply(command, number);
        if (image.equals(command)) {
            return line;
        }
        int from = joined.indexOf(command);
        return joined.substring(0, from) + image + joined.substring(from + command.length());
    }
}
