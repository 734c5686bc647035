package dev.thisway.build;

import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Named facts about a build or a turn, in the game's words and in the order in which to show them.
 *
 * @param values each is text, a number, a boolean, a size, a cell, or a list or map of these
 */
public record Facts(Map<String, Object> values) {
    public static final Facts NONE = new Facts(Map.of());

    public Facts {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** Starts the summary of a turn with the directions that change, such as "north → east". */
    public static Facts ofTurn(Orientation turn, Compass compass) {
        List<String> changes = new ArrayList<>();
        for (Direction from : List.of(compass.north(), compass.east(), compass.up())) {
            if (!turn.keeps(from)) {
                changes.add(compass.nameOf(from) + " → " + compass.nameOf(turn.apply(from)));
            }
        }
        if (turn.isMirror()) {
            changes.add("mirrored");
        }
        return NONE.with("turn", changes.isEmpty() ? "none" : String.join(", ", changes));
    }

    /** Returns counts in the order in which to show them: the largest first, and equal ones by name. */
    public static Map<String, Long> commonestFirst(Map<String, Long> counts) {
        List<String> names = new ArrayList<>(new TreeSet<>(counts.keySet()));
        names.sort((one, other) -> Long.compare(counts.getOrDefault(other, 0L), counts.getOrDefault(one, 0L)));
        Map<String, Long> sorted = new LinkedHashMap<>();
        for (String name : names) {
            sorted.put(name, counts.getOrDefault(name, 0L));
        }
        return sorted;
    }

    public Facts with(String name, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(values);
        more.put(name, value);
        return new Facts(more);
    }
}
