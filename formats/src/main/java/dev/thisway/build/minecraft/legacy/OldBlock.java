package dev.thisway.build.minecraft.legacy;

import dev.thisway.build.minecraft.blocks.BlockState;
import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Direction;

/**
 * One block state of 1.12, under its numbers, its name and its later name.
 *
 * @param named as 1.12 names it, with a placeholder in each property that the data value does not hold
 * @param modern as 1.13 names it, without the oriented properties that the data value does not hold
 * @param flags the first letter of each side that fences join, {@code c} if it conducts redstone, and {@code p} if it
 *     gives power
 */
record OldBlock(int id, int data, BlockState named, BlockState modern, String flags) {
    boolean isSolidTo(Direction side) {
        return flags.indexOf(Sides.COMPASS.nameOf(side).charAt(0)) >= 0;
    }

    boolean conducts() {
        return flags.indexOf('c') >= 0;
    }

    boolean givesPower() {
        return flags.indexOf('p') >= 0;
    }
}
