package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Orientation;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Properties that the game's table does not explain. They turn by the directions in their names and values. One that
 * only hints at an orientation is reported, if the turn could matter to it.
 */
final class ModdedProperties {
    private static final Set<String> HINTS_AT_ANY_TURN = Set.of(
            "facing",
            "face",
            "axis",
            "rotation",
            "rot",
            "rotated",
            "angle",
            "yaw",
            "direction",
            "dir",
            "orientation",
            "pointing",
            "heading",
            "spin",
            "x",
            "z",
            "xy",
            "xz",
            "yz",
            "n",
            "e",
            "s",
            "w",
            "nd",
            "nu",
            "ed",
            "eu",
            "sd",
            "su",
            "wd",
            "wu",
            "northeast",
            "northwest",
            "southeast",
            "southwest");

    private static final Set<String> HINTS_AT_HANDS = Set.of(
            "left",
            "right",
            "hinge",
            "mirror",
            "mirrored",
            "flip",
            "flipped",
            "clockwise",
            "counterclockwise",
            "cw",
            "ccw");

    private static final Set<String> HINTS_AT_HEIGHT = Set.of(
            "up",
            "down",
            "top",
            "bottom",
            "upper",
            "lower",
            "upward",
            "downward",
            "floor",
            "ceiling",
            "wall",
            "vertical",
            "horizontal",
            "hanging",
            "slope",
            "y");

    private ModdedProperties() {}

    static void apply(Draft draft) {
        Set<String> unexplained = new LinkedHashSet<>(draft.open());
        unexplained.removeIf(p -> draft.kind.legal().getOrDefault(p, List.of()).contains(draft.get(p)));
        if (unexplained.isEmpty()) {
            return;
        }
        moveBetweenNames(draft, unexplained);
        unexplained.retainAll(draft.open());
        for (String property : unexplained) {
            String value = draft.get(property);
            if (CompassWords.occurIn(property)) {
                draft.reportUnexplained(property);
            } else if (draft.side(property) != null
                    && (CompassWords.occurIn(value) || !draft.turn.isUpright() || hints(property, HINTS_AT_ANY_TURN))) {
                Pointers.direction(draft, property);
            } else if (property.endsWith("axis") && draft.has(property, "x", "y", "z")) {
                Pointers.axis(draft, property);
            } else if (CompassWords.occurIn(value) && draft.turn.isUpright()) {
                draft.set(property, CompassWords.turn(value, draft.turn.orientation()));
            } else if (CompassWords.occurIn(value) || mayMatter(property + "_" + value, draft.turn)) {
                draft.reportUnexplained(property);
            }
        }
    }

    /** Moves values among names such as {@code north_east}, {@code sticky_north} or {@code x}, if each has a partner. */
    private static void moveBetweenNames(Draft draft, Set<String> properties) {
        Map<String, String> moved = new HashMap<>();
        Set<String> sources = new HashSet<>();
        for (String property : properties) {
            String image = imageOfName(property, draft.turn);
            boolean isAxis = Set.of("x", "y", "z").contains(property) && draft.has(property, "true", "false");
            // Alone, a name such as "powered_up" is no side.
            boolean isVerticalSide = !property.equals(tipped(property)) && properties.contains(tipped(property));
            if (isAxis || isVerticalSide || CompassWords.occurIn(property)) {
                if (CompassWords.occurIn(draft.get(property))) {
                    return;
                } else if (properties.contains(image)) {
                    moved.put(image, draft.get(property));
                } else if (!draft.has(property, "false")) {
                    return;
                }
                sources.add(property);
            }
        }
        for (String property : sources) {
            // Nothing arrives where a side was vertical before. Only a boolean has a known value for that.
            if (!moved.containsKey(property) && !draft.has(property, "true", "false")) {
                return;
            }
        }
        sources.forEach(property -> draft.set(property, moved.getOrDefault(property, "false")));
    }

    private static String tipped(String property) {
        return CompassWords.turn(property, Orientation.quarterTurns(Axis.X, 1));
    }

    private static String imageOfName(String property, WorldTurn turn) {
        for (Axis axis : Axis.values()) {
            if (property.equals(axis.toString())) {
                return turn.apply(axis.positive()).axis().toString();
            }
        }
        return CompassWords.turn(property, turn.orientation());
    }

    private static boolean mayMatter(String text, WorldTurn turn) {
        return hints(text, HINTS_AT_ANY_TURN)
                || ((turn.swapsHands() || turn.isTipped()) && hints(text, HINTS_AT_HANDS))
                || (!turn.isUpright() && hints(text, HINTS_AT_HEIGHT));
    }

    private static boolean hints(String text, Set<String> words) {
        return !Collections.disjoint(words, CompassWords.words(text));
    }
}
