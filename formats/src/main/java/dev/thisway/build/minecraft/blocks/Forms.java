package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.minecraft.rules.Rule;
import dev.thisway.build.minecraft.rules.Verb;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rule for any encoding: {@code form shape:pd is south_east+north_west} gives the figure that some values stand for.
 * The figure is turned, and the values that stand for its image are looked up among the block's other forms.
 */
final class Forms {
    private static final String IS = "is";

    private Forms() {}

    static void apply(Draft draft, Rule form, List<Rule> rules) {
        Map<String, String> values = valuesOf(form);
        if (!values.entrySet().stream().allMatch(value -> draft.has(value.getKey(), value.getValue()))) {
            return;
        }
        List<Set<Object>> image = figureOf(form, draft.turn.orientation());
        List<Rule> candidates = new ArrayList<>(List.of(form));
        candidates.addAll(rules);
        for (Rule other : candidates) {
            if (other.verb() == Verb.FORM
                    && other.holdsFor(draft.given().properties())
                    && valuesOf(other).keySet().equals(values.keySet())
                    && figureOf(other, Orientation.IDENTITY).equals(image)) {
                valuesOf(other).forEach(draft::set);
                return;
            }
        }
        values.forEach(draft::set);
        draft.reportLoss();
    }

    private static Map<String, String> valuesOf(Rule form) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : form.words().subList(0, form.words().indexOf(IS))) {
            values.put(pair.substring(0, pair.indexOf(':')), pair.substring(pair.indexOf(':') + 1));
        }
        return values;
    }

    /** Each part is a set of steps from the cell's middle, and of labels, which no turn changes. */
    private static List<Set<Object>> figureOf(Rule form, Orientation turn) {
        List<Set<Object>> figure = new ArrayList<>();
        for (String part :
                form.words().subList(form.words().indexOf(IS) + 1, form.words().size())) {
            Set<Object> items = new HashSet<>();
            for (String item : part.split("\\+", -1)) {
                Axis axis = Shafts.axisNamed(item);
                if (axis != null) {
                    items.add(turn.apply(axis.positive()).toCell());
                    items.add(turn.apply(axis.negative()).toCell());
                } else {
                    items.add(stepOrLabel(item, turn));
                }
            }
            figure.add(items);
        }
        return figure;
    }

    private static Object stepOrLabel(String item, Orientation turn) {
        Cell step = Cell.ORIGIN;
        for (String word : CompassWords.words(item)) {
            Direction side = Sides.named(word);
            if (side == null) {
                return item;
            }
            step = step.plus(turn.apply(side).toCell());
        }
        return step;
    }
}
