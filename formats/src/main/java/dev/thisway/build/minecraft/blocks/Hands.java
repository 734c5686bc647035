package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;

/** Properties that count from a block's own left or right. They are settled after its facing. */
public final class Hands {
    /** A shelf has one row of slots and a chiseled bookshelf two, each numbered from the viewer's left. */
    private static final int SLOTS_A_ROW = 3;

    private Hands() {}

    static void apply(Draft draft) {
        Direction facing = Sides.named(draft.get("facing"));
        Direction image = Sides.named(draft.result("facing"));
        if (facing == null || image == null || !Sides.isHorizontal(facing) || !Sides.isHorizontal(image)) {
            return;
        }
        Direction right = draft.turn.apply(Sides.clockwise(facing));
        boolean swapped = right == Sides.clockwise(image).opposite();
        boolean rowBroken = !swapped && right != Sides.clockwise(image);
        if (rowBroken && draft.kind.is(Trait.CHEST) && draft.has("type", "left", "right")) {
            draft.set("type", "single");
        }
        if (rowBroken && draft.has("side_chain")) {
            draft.set("side_chain", "unconnected");
        }
        for (String property : draft.open()) {
            if (draft.has(property, "left", "right") && (draft.kind.isVanilla() || !rowBroken)) {
                draft.swapIf(swapped, property, "left", "right");
            }
        }
        petals(draft, "flower_amount", image);
        petals(draft, "segment_amount", image);
        books(draft);
    }

    /** Petals fill their cell's quarters anticlockwise, so their mirror image starts from the other end. */
    private static void petals(Draft draft, String amount, Direction facing) {
        if (draft.turn.swapsHands() && draft.has(amount, "1", "2", "3", "4")) {
            int quarters = Sides.HORIZONTAL.indexOf(facing) + Integer.parseInt(draft.get(amount));
            draft.set("facing", Sides.HORIZONTAL.get(quarters % 4));
        }
    }

    private static void books(Draft draft) {
        if (draft.has(occupied(0)) && draft.has(occupied(5))) {
            for (int slot = 0; slot < 2 * SLOTS_A_ROW; slot++) {
                draft.set(occupied(turnSlot(slot, 2, draft.turn)), draft.get(occupied(slot)));
            }
        }
    }

    private static String occupied(int slot) {
        return "slot_" + slot + "_occupied";
    }

    /** Returns where a slot on the front of a shelf with so many rows goes. Any other number stays. */
    public static int turnSlot(int slot, int rows, WorldTurn turn) {
        if (slot < 0 || slot >= rows * SLOTS_A_ROW) {
            return slot;
        }
        int row = turn.isInverted() ? rows - 1 - slot / SLOTS_A_ROW : slot / SLOTS_A_ROW;
        int column = turn.swapsHands() ? SLOTS_A_ROW - 1 - slot % SLOTS_A_ROW : slot % SLOTS_A_ROW;
        return row * SLOTS_A_ROW + column;
    }
}
