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
 * Properties that neither the game's table nor a rule explains. Directions and axes that are spelled out in names and
 * values speak for themselves. Anything else is a guess, or unknown if it hints at an orientation.
 */
final class ModdedProperties {
    private ModdedProperties() {}

    static void apply(Draft draft) {
        Set<String> unexplained = new LinkedHashSet<>(draft.open());
        unexplained.removeIf(p -> draft.kind.legal().getOrDefault(p, List.of()).contains(draft.get(p)));
        if (!unexplained.isEmpty()) {
            moveBetweenNames(draft, unexplained);
            unexplained.retainAll(draft.open());
            unexplained.forEach(property -> turnValue(draft, property));
        }
    }

    private static void turnValue(Draft draft, String property) {
        String value = draft.get(property);
        boolean isSpelledOut = CompassWords.occurIn(value) || (value.contains("_") && CompassWords.hasAxis(value));
        if (CompassWords.occurIn(property)) {
            draft.reportUnexplained(property);
        } else if (draft.side(property) != null) {
            Pointers.direction(draft, property);
        } else if (property.endsWith("axis") && draft.has(property, "x", "y", "z")) {
            Pointers.axis(draft, property);
        } else if (isSpelledOut && draft.turn.isUpright()) {
            draft.set(property, CompassWords.turn(value, draft.turn.orientation()));
            // Only a mod that orders such words as the game does is sure to have the image.
            if (!CompassWords.turn(value, Orientation.IDENTITY).equals(value)) {
                draft.reportGuess(property);
            }
        } else if (isSpelledOut || mayMatter(property + "_" + value, draft.turn)) {
            draft.reportUnexplained(property);
        } else if (!BlockState.isVanilla(draft.name()) || !KnownBlock.anyHas(property)) {
            // Editors leave one block's properties on another, and the game passes them by. Any other is a mod's.
            draft.reportGuess(property);
        }
    }

    /** Moves values among names such as {@code north_east}, {@code sticky_north} or {@code x}, if each has a partner. */
    private static void moveBetweenNames(Draft draft, Set<String> properties) {
        Map<String, String> moved = new HashMap<>();
        Set<String> sources = new HashSet<>();
        for (String property : properties) {
            String image = CompassWords.turn(property, draft.turn.orientation());
            boolean isAxis = CompassWords.hasAxis(property) && draft.has(property, "true", "false");
            // Alone, a name such as "powered_up" is no side.
            boolean isVerticalSide =
                    !isAxis && !property.equals(tipped(property)) && properties.contains(tipped(property));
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

    private static boolean mayMatter(String text, WorldTurn turn) {
        return hints(text, "turn")
                || ((turn.swapsHands() || turn.isTipped()) && hints(text, "hands"))
                || (!turn.isUpright() && hints(text, "height"));
    }

    private static boolean hints(String text, String kind) {
        return Hints.ROWS.stream()
                .anyMatch(row -> row.get(0).equals(kind)
                        && !Collections.disjoint(row.subList(1, row.size()), CompassWords.words(text)));
    }

    /** Read only when a build has such a property. */
    private static final class Hints {
        static final List<List<String>> ROWS = BundledTables.rows("hints.txt");
    }
}
