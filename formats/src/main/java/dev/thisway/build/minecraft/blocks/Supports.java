package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;

/** Blocks that say which side holds them: buttons, levers, grindstones and bells. */
final class Supports {
    private Supports() {}

    static void apply(Draft draft) {
        Direction facing = draft.heading();
        if (facing != null && draft.has("face", "floor", "wall", "ceiling")) {
            button(draft, facing);
        } else if (facing != null && draft.has("attachment", "floor", "ceiling", "single_wall", "double_wall")) {
            bell(draft, facing);
        }
    }

    /** A button is a support and a pointer, which is where a powered lever points. On a wall that is always down. */
    private static void button(Draft draft, Direction facing) {
        Direction support = draft.turn.apply(supportOf(draft.get("face"), facing.opposite()));
        Direction pointer = draft.turn.apply(draft.has("face", "wall") ? Sides.DOWN : facing);
        boolean onWall = Sides.isHorizontal(support);
        draft.set("face", wordFor(support, "wall"));
        draft.set("facing", onWall ? support.opposite() : pointer);
        draft.settleShape();
        boolean hasHandle = !draft.kind.is(Trait.BUTTON);
        if (onWall && (Sides.isHorizontal(pointer) || (hasHandle && pointer == Sides.UP))) {
            draft.report(Causes.SPIN);
        }
    }

    /** A bell follows its support, and always hangs down. It faces a wall that holds it. */
    private static void bell(Draft draft, Direction facing) {
        boolean between = draft.has("attachment", "double_wall");
        Direction support = draft.turn.apply(supportOf(draft.get("attachment"), facing));
        if (Sides.isHorizontal(support)) {
            draft.set("facing", support);
        }
        draft.set("attachment", wordFor(support, between ? "double_wall" : "single_wall"));
    }

    private static Direction supportOf(String word, Direction wall) {
        return word.equals("floor") ? Sides.DOWN : word.equals("ceiling") ? Sides.UP : wall;
    }

    private static String wordFor(Direction support, String wall) {
        return support == Sides.DOWN ? "floor" : support == Sides.UP ? "ceiling" : wall;
    }
}
