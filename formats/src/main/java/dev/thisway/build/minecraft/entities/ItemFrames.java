package dev.thisway.build.minecraft.entities;

import dev.thisway.build.io.nbt.Compound;
import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Causes;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.build.minecraft.blocks.WorldTurn;
import dev.thisway.cube.Direction;

/** An item frame has a facing, and counts its item's clockwise steps from a direction that depends on the facing. */
final class ItemFrames {
    private static final String FACING = "Facing";
    private static final String STEPS = "ItemRotation";

    private ItemFrames() {}

    static Direction facingOf(Compound data) {
        return Sides.NUMBERED.get(Math.floorMod(data.number(FACING).intValue(), 6));
    }

    /** @param isRead whether a comparator reads its cell */
    static Compound turn(Compound data, boolean isRead, DataTurn dataTurn) {
        WorldTurn turn = dataTurn.turn();
        Direction facing = facingOf(data);
        Direction image = turn.apply(facing);
        Compound turned = image == facing
                ? data
                : Gaze.follow(data, facing, image).withNumber(FACING, (byte) Sides.NUMBERED.indexOf(image));
        if (!data.has("Item")) {
            return turned;
        }
        int quarters = 0;
        Direction top = topAtStepZero(image);
        while (top != turn.apply(topAtStepZero(facing))) {
            top = top.cross(image);
            quarters++;
        }
        int steps = data.number(STEPS).intValue();
        int signed = turn.orientation().isMirror() ? -steps : steps;
        // A map takes quarter turns, so it goes round twice in eight steps. A comparator can tell which round it is.
        boolean isMap = BlockState.shortId(data.child("Item").text("id")).equals("filled_map");
        int newSteps =
                isMap ? (steps & 4) + Math.floorMod(quarters + signed, 4) : Math.floorMod(2 * quarters + signed, 8);
        // The steps are the comparator's signal, which matters more than how the item lies.
        boolean signals = isRead && Sides.isHorizontal(facing);
        if (turn.orientation().isMirror() || (signals && newSteps != steps)) {
            dataTurn.report(Causes.ARTWORK);
        }
        return newSteps == steps || signals ? turned : turned.withNumber(STEPS, (byte) newSteps);
    }

    private static Direction topAtStepZero(Direction facing) {
        return facing == Sides.UP ? Sides.NORTH : facing == Sides.DOWN ? Sides.SOUTH : Sides.UP;
    }
}
