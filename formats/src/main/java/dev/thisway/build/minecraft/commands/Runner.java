package dev.thisway.build.minecraft.commands;

import dev.thisway.build.minecraft.blocks.Sides;
import dev.thisway.cube.Direction;
import org.jspecify.annotations.Nullable;

/** What runs a command, which decides what its relative and local coordinates count from. */
public enum Runner {
    /** A player or a minecart, whose place and heading turn with the build. */
    ENTITY(null),
    /** A command block that faces sideways. From 1.20 its commands look the same way. */
    LEVEL_BLOCK(null),
    /** A command block that faces up or down. From 1.20 its commands look east. */
    UPRIGHT_BLOCK(Sides.EAST),
    /** A command block of an earlier version, or one whose state is not at hand. */
    OTHER_BLOCK(null),
    SIGN(Sides.SOUTH);

    /** Where its commands look however the build is turned. */
    final @Nullable Direction fixedHeading;

    Runner(@Nullable Direction fixedHeading) {
        this.fixedHeading = fixedHeading;
    }

    boolean turnsWithTheBuild() {
        return this == ENTITY || this == LEVEL_BLOCK;
    }
}
