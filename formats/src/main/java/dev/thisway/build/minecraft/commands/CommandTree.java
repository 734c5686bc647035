package dev.thisway.build.minecraft.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thisway.build.io.Bundled;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game's commands, as {@code commands.txt} lists them. It splits a command into its arguments. */
final class CommandTree {
    private static final Node ROOT = read();

    /** Servers let a command's name have the game's namespace. */
    private static final String NAMESPACE = "minecraft:";

    private static final class Node {
        final Map<String, Node> literals = new HashMap<>();
        final Map<ArgumentType, Node> arguments = new LinkedHashMap<>();
        boolean mayEnd;

        @Nullable
        String goesOnAs;

        boolean isLeaf() {
            return literals.isEmpty() && arguments.isEmpty() && goesOnAs == null;
        }

        Node add(String word) {
            Node child = new Node();
            if (ArgumentType.of(word) != ArgumentType.LITERAL) {
                arguments.put(ArgumentType.of(word), child);
            } else {
                List.of(word.split("\\|", -1)).forEach(literal -> literals.put(literal, child));
            }
            return child;
        }
    }

    private CommandTree() {}

    private static Node read() {
        List<Node> lastAtDepth = new ArrayList<>(List.of(new Node()));
        for (String line : new String(Bundled.read(CommandTree.class, "commands.txt"), UTF_8).split("\n", 0)) {
            if (line.startsWith("#")) {
                continue;
            }
            int depth = (line.length() - line.stripLeading().length()) / 2;
            Node node = lastAtDepth.get(depth);
            String[] sides = line.strip().split(" -> ", -1);
            for (String word : sides[0].split(" ", -1)) {
                if (word.equals(".")) {
                    node.mayEnd = true;
                } else {
                    node = node.add(word);
                }
            }
            node.goesOnAs = sides.length > 1 ? sides[1] : null;
            lastAtDepth.add(depth + 1, node);
        }
        return lastAtDepth.get(0);
    }

    /** Throws {@link NotUnderstood} if the text is no command. */
    static List<Argument> parse(String command) {
        String text = command.stripTrailing();
        List<Argument> arguments = new ArrayList<>();
        int at = text.length() - text.stripLeading().length();
        at += text.startsWith("/", at) ? 1 : 0;
        Node from = ROOT;
        while (true) {
            at += from == ROOT && text.startsWith(NAMESPACE, at) ? NAMESPACE.length() : 0;
            Node last = match(from, text, at, arguments);
            if (last == null) {
                throw new NotUnderstood();
            }
            at = arguments.get(arguments.size() - 1).end() + 1;
            if (at > text.length()) {
                return arguments;
            }
            from = "*".equals(last.goesOnAs) ? ROOT : Objects.requireNonNull(ROOT.literals.get(last.goesOnAs));
        }
    }

    /** Adds arguments up to the end or a node that goes on elsewhere, and returns that node. A literal has no rival. */
    private static @Nullable Node match(Node node, String text, int at, List<Argument> found) {
        int space = text.indexOf(' ', at);
        int wordEnd = space < 0 ? text.length() : space;
        Node literal = node.literals.get(text.substring(at, wordEnd));
        if (literal != null) {
            return follow(literal, new Argument(ArgumentType.LITERAL, text.substring(at, wordEnd), at), text, found);
        }
        for (Map.Entry<ArgumentType, Node> child : node.arguments.entrySet()) {
            int end = Tokens.endOf(child.getKey(), text, at);
            Node last = end <= at
                    ? null
                    : follow(child.getValue(), new Argument(child.getKey(), text.substring(at, end), at), text, found);
            if (last != null) {
                return last;
            }
        }
        return null;
    }

    private static @Nullable Node follow(Node node, Argument argument, String text, List<Argument> found) {
        found.add(argument);
        Node last;
        if (argument.end() == text.length()) {
            last = node.mayEnd || node.isLeaf() ? node : null;
        } else {
            last = node.goesOnAs != null ? node : match(node, text, argument.end() + 1, found);
        }
        if (last == null) {
            found.remove(found.size() - 1);
        }
        return last;
    }
}
