package dev.thisway.build.minecraft.commands;

import dev.thisway.build.Cause;
import dev.thisway.build.blocks.Outcome;
import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.io.nbt.MalformedException;
import dev.thisway.build.io.nbt.TagList;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.snbt.ParsedTag;
import dev.thisway.build.minecraft.snbt.SnbtReader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns what is oriented in the text of signs, books and messages: the commands that clicks run, and the selectors and
 * blocks that a text shows. Before 1.21.5 a text is JSON in a string, and since then it is tags.
 */
public final class TextTurner {
    private static final String RUN = "run_command";

    /** It puts a command in the chat box, for the player to finish and send. Signs and books ignore it. */
    private static final String SUGGEST = "suggest_command";

    private final Runner runner;
    private final CommandHost host;
    private final Set<Cause> causes = new LinkedHashSet<>();

    private TextTurner(Runner runner, CommandHost host) {
        this.runner = runner;
        this.host = host;
    }

    /** Tells whether a key is one that a part of a text has if it {@link #concerns} this. */
    public static boolean usesKey(String key) {
        return key.equals("action") || key.equals("selector") || key.equals("nbt") || key.equals("objective");
    }

    /** Tells whether a compound is a part of a text that {@link #turn} may change. */
    public static boolean concerns(Compound tags) {
        return hasCommand(tags)
                || tags.get("selector") instanceof String
                || tags.get("nbt") instanceof String
                || tags.get("objective") instanceof String;
    }

    /** Tells whether a string is JSON that {@link #turnJson} may change. */
    public static boolean concerns(String text) {
        return text.indexOf('{') >= 0
                && (text.contains(RUN)
                        || text.contains(SUGGEST)
                        || text.contains("nbt\"")
                        || text.contains("nbt:")
                        || text.contains("\"@")
                        || text.contains("'@"));
    }

    public static Outcome<Compound> turn(Compound tags, Runner runner, CommandHost host) {
        TextTurner turner = new TextTurner(runner, host);
        return new Outcome<>(turner.turnPart(tags), List.copyOf(turner.causes));
    }

    public static Outcome<String> turnJson(String text, Runner runner, CommandHost host) {
        if (!concerns(text)) {
            return Outcome.exact(text);
        }
        TextTurner turner = new TextTurner(runner, host);
        try {
            ParsedTag parsed = SnbtReader.parse(text);
            return new Outcome<>(parsed.rewriteWhole(text, turner.turnAll(parsed.tag())), List.copyOf(turner.causes));
        } catch (MalformedException e) {
            return Outcome.exact(text).with(text.contains(RUN) || text.contains(SUGGEST) ? Causes.COMMANDS : null);
        }
    }

    private static boolean hasCommand(Compound tags) {
        String action = tags.text("action");
        // A suggestion is often unfinished. Without a number, ~ or ^ it names no place yet.
        // The game gives one to each player's name, which may have digits.
        return action.endsWith(RUN)
                || (action.endsWith(SUGGEST)
                        && tags.text(tags.spelling("command", "value")).matches("/(?!tell \\w+ $)(.*[\\d~^].*|.*\\S)"));
    }

    private Object turnAll(Object tag) {
        if (tag instanceof TagList list) {
            return list.withItems(list.items().stream().map(this::turnAll).toList());
        }
        return tag instanceof Compound tags ? turnPart(tags.updateAll((key, child) -> turnAll(child))) : tag;
    }

    private Compound turnPart(Compound tags) {
        if (hasCommand(tags)) {
            return turnAs(tags, tags.spelling("command", "value"), "");
        } else if (tags.get("nbt") instanceof String path && OrientedWords.occurIn(path)) {
            causes.add(Causes.COMMANDS);
            return tags;
        }
        Compound turned = turnAs(tags, "selector", "data get entity ");
        turned = tags.has("objective") ? turnAs(turned, "name", "data get entity ") : turned;
        return tags.has("nbt")
                ? turnAs(turnAs(turned, "entity", "data get entity "), "block", "data get block ")
                : turned;
    }

    /** Turns a string as the end of a command. */
    private Compound turnAs(Compound tags, String key, String start) {
        return tags.update(key, String.class, text -> {
            // In chat, what has no slash is a message. A sign runs it all the same.
            boolean isChat = key.equals("value") && runner != Runner.SIGN && !text.startsWith("/");
            Outcome<String> turned = isChat ? Outcome.exact(text) : CommandTurner.turn(start + text, runner, host);
            causes.addAll(turned.causes());
            return turned.state().substring(start.length());
        });
    }
}
