package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Turns the directions inside names and values such as {@code ascending_east}, {@code north_west} or {@code window_se}. */
final class CompassWords {
    /** The order in which the game writes a pair: north_south, east_west, south_west. */
    private static final List<String> ORDER = List.of("north", "south", "east", "west", "up", "down");

    private static final Set<String> INITIALS = Set.of("ne", "nw", "se", "sw", "ns", "ew");

    private CompassWords() {}

    static List<String> words(String text) {
        return List.of(text.split("_", -1));
    }

    /** Tells whether a text names a horizontal direction. */
    static boolean occurIn(String text) {
        return !Collections.disjoint(words(text), ORDER.subList(0, 4)) || !Collections.disjoint(words(text), INITIALS);
    }

    static boolean hasAxis(String text) {
        return words(text).stream().anyMatch(word -> Shafts.axisNamed(word) != null);
    }

    static String turn(String text, Orientation turn) {
        List<String> words = new ArrayList<>(words(text));
        words.replaceAll(word -> INITIALS.contains(word) ? turnInitials(word, turn) : turnWord(word, turn));
        for (int i = 1; i < words.size(); i++) {
            int rank = ORDER.indexOf(words.get(i));
            if (rank >= 0 && rank < ORDER.indexOf(words.get(i - 1))) {
                Collections.swap(words, i - 1, i);
            }
        }
        return String.join("_", words);
    }

    private static String turnWord(String word, Orientation turn) {
        Direction side = Sides.named(word);
        Axis axis = Shafts.axisNamed(word);
        if (axis != null) {
            return turn.apply(axis.positive()).axis().toString();
        }
        return side == null ? word : Sides.nameOf(turn.apply(side));
    }

    private static String turnInitials(String initials, Orientation turn) {
        String spelled =
                ORDER.get("nsew".indexOf(initials.charAt(0))) + "_" + ORDER.get("nsew".indexOf(initials.charAt(1)));
        String image = turn(spelled, turn);
        return image.substring(0, 1) + image.charAt(image.indexOf('_') + 1);
    }
}
