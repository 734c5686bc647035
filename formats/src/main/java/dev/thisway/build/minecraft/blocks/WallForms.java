package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;

/** Torches, signs, banners, heads and coral fans are one block on a floor and another on a wall. */
final class WallForms {
    private static final String WALL = "wall_";

    private WallForms() {}

    static void apply(Draft draft) {
        if (!draft.turn.isTipped() || !draft.kind.isVanilla() || !BlockState.isVanilla(draft.name())) {
            return;
        }
        String name = draft.name();
        int lastWord = Math.max(name.lastIndexOf('_'), name.indexOf(':')) + 1;
        String wallForm = name.substring(0, lastWord) + WALL + name.substring(lastWord);
        Direction facing = draft.heading();
        if (KnownBlock.exists(wallForm)) {
            draft.remove("rotation");
            draft.set("facing", draft.turn.apply(Sides.UP));
            become(draft, wallForm);
        } else if (name.startsWith(WALL, lastWord - WALL.length())
                && facing != null
                && draft.turn.apply(facing) == Sides.UP) {
            String floorForm = name.substring(0, lastWord - WALL.length()) + name.substring(lastWord);
            draft.remove("facing");
            if (KnownBlock.of(floorForm).legal().containsKey("rotation")) {
                // It faces whoever could read it lying on the floor.
                draft.set("rotation", String.valueOf(4 * Sides.HORIZONTAL.indexOf(draft.turn.apply(Sides.DOWN))));
            }
            become(draft, floorForm);
        }
    }

    private static void become(Draft draft, String form) {
        draft.rename(form);
        draft.settleShape();
        draft.report(Causes.SPIN);
    }
}
