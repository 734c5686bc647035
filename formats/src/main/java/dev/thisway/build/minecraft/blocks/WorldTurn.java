package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Vec3;

/** An orientation, with the questions that a world with gravity asks about it. */
public record WorldTurn(Orientation orientation) {
    public Direction apply(Direction direction) {
        return orientation.apply(direction);
    }

    public Vec3 apply(Vec3 vector) {
        return vector.turned(orientation);
    }

    public boolean isIdentity() {
        return orientation.equals(Orientation.IDENTITY);
    }

    public boolean isUpright() {
        return Sides.COMPASS.isUpright(orientation);
    }

    public boolean isInverted() {
        return orientation.top() == Sides.DOWN;
    }

    public boolean isTipped() {
        return Sides.COMPASS.isTipped(orientation);
    }

    public boolean swapsHands() {
        return Sides.COMPASS.swapsHands(orientation);
    }

    /** Turns an angle clockwise from south, in any unit. The turn must not tip. */
    public double applyToYaw(double yaw, double quarterTurn) {
        return quarterTurn * Sides.HORIZONTAL.indexOf(apply(Sides.SOUTH)) + (swapsHands() ? -yaw : yaw);
    }
}
