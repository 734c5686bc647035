package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;

/** A trapdoor is a panel on one side of its cell with a hinge along another. Opening exchanges the two sides. */
final class Trapdoors {
    private Trapdoors() {}

    static void apply(Draft draft) {
        Direction facing = draft.heading();
        if (facing == null || !draft.has("half", "top", "bottom") || !draft.has("open", "true", "false")) {
            return;
        }
        boolean wasOpen = draft.has("open", "true");
        Direction half = Sides.ofHalf(draft.get("half"));
        Direction panel = draft.turn.apply(wasOpen ? facing.opposite() : half);
        Direction hinge = draft.turn.apply(wasOpen ? half : facing.opposite());
        boolean open = Sides.isHorizontal(panel);
        boolean hingedSideways = open && Sides.isHorizontal(hinge);
        draft.set("open", String.valueOf(open));
        draft.set("facing", (open ? panel : hinge).opposite());
        draft.set("half", Sides.halfOf(hingedSideways ? half : open ? hinge : panel));
        draft.settleShape();
        if (open != wasOpen || hingedSideways) {
            boolean wired = draft.has("powered", "true") || draft.kind.is(Trait.WIRED);
            draft.report(wired ? Causes.CIRCUITS : Causes.TRAPDOORS);
        }
    }
}
