package dev.thisway.build.minecraft.commands;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tells whether two commands differ only in which corners they give for a box. */
final class Synonyms {
    private Synonyms() {}

    static boolean are(String one, String other) {
        try {
            return one.equals(other) || meaningOf(one).equals(meaningOf(other));
        } catch (NotUnderstood e) {
            return false;
        }
    }

    private static List<String> meaningOf(String command) {
        List<String> words = new ArrayList<>();
        for (Argument argument : CommandTree.parse(command)) {
            ArgumentType type = argument.type();
            if (type != ArgumentType.CELL && type != ArgumentType.END) {
                words.add(argument.text());
                continue;
            }
            for (Coordinate along : Coordinate.parseAll(argument.text())) {
                words.add(along.prefix() + along.value().stripTrailingZeros().toPlainString());
                int own = words.size() - 1;
                // The numbers of a local corner do not count along the box's edges.
                if (type == ArgumentType.END && !along.isLocal() && isAfter(words.get(own - 3), words.get(own))) {
                    Collections.swap(words, own - 3, own);
                }
            }
        }
        return words;
    }

    private static boolean isAfter(String first, String second) {
        return !first.startsWith("^") && first.compareTo(second) > 0;
    }
}
