package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Blocks with a property for each side: the values move with their sides. */
final class Faces {
    private Faces() {}

    static void apply(Draft draft) {
        Map<Direction, String> values = new LinkedHashMap<>();
        for (Direction side : Sides.NUMBERED) {
            if (draft.has(Sides.nameOf(side))) {
                values.put(side, draft.get(Sides.nameOf(side)));
            }
        }
        if (!values.keySet().containsAll(Sides.HORIZONTAL)) {
            return;
        }
        // A wall's "up" is its post. Before 1.16 its sides were booleans too.
        boolean isWall =
                draft.kind.is(Trait.WALL) || (!isBoolean(draft.get("north")) && draft.has("up", "true", "false"));
        if (values.containsKey(Sides.UP) && !isWall) {
            coats(draft, values);
        } else {
            draft.keep("up");
            values.keySet().retainAll(Sides.HORIZONTAL);
            arms(draft, values, isWall);
        }
    }

    static boolean isBoolean(String value) {
        return value.equals("true") || value.equals("false");
    }

    /** Mushroom blocks and lichen have six faces. Vines and fire lack the lower one. */
    private static void coats(Draft draft, Map<Direction, String> values) {
        Set<Direction> sides = Set.copyOf(values.keySet());
        boolean isFire = draft.kind.is(Trait.FIRE);
        // Fire that is on no other face burns on the floor.
        values.putIfAbsent(Sides.DOWN, String.valueOf(isFire && !values.containsValue("true")));
        boolean alone = Collections.frequency(values.values(), "true") == 1;
        for (Map.Entry<Direction, String> face : values.entrySet()) {
            Direction image = draft.turn.apply(face.getKey());
            if (sides.contains(image)) {
                draft.set(Sides.nameOf(image), face.getValue());
            } else if (face.getValue().equals("true") && !(isFire && alone)) {
                draft.reportLoss();
            }
        }
        draft.settleShape();
    }

    /** Fences, walls, panes and wires reach out from an upright middle. */
    private static void arms(Draft draft, Map<Direction, String> values, boolean isWall) {
        String none = isBoolean(draft.get("north")) ? "false" : "none";
        values.values().removeIf(none::equals);
        Direction run = straightRun(values);
        Direction across = run == null ? Sides.UP : draft.turn.apply(Sides.clockwise(run));
        boolean staysASheet = draft.turn.isTipped() && Sides.isHorizontal(across);
        Orientation back = draft.turn.orientation().inverse();
        for (Direction side : Sides.HORIZONTAL) {
            Direction source = staysASheet && side.axis() != across.axis() ? run : back.apply(side);
            draft.set(Sides.nameOf(side), values.getOrDefault(source, none));
        }
        boolean fullHeight =
                isWall ? !values.containsValue("low") && !values.containsValue("true") : draft.kind.is(Trait.FENCE);
        boolean hasPost = isWall && draft.get("up").equals("true");
        if (fullHeight && (draft.turn.isInverted() || (staysASheet && !hasPost))) {
            draft.settleShape();
            if (!isWall && !draft.kind.is(Trait.PANE)) {
                draft.report(Causes.ARTWORK);
            }
        } else if (!draft.turn.isUpright()) {
            draft.report(draft.kind.loss().orElse(Causes.FENCES));
        }
    }

    /** Returns one of the arms, if there are just two and they are opposite and alike. */
    private static @Nullable Direction straightRun(Map<Direction, String> arms) {
        for (Map.Entry<Direction, String> arm : arms.entrySet()) {
            if (arms.size() == 2 && arm.getValue().equals(arms.get(arm.getKey().opposite()))) {
                return arm.getKey();
            }
        }
        return null;
    }
}
