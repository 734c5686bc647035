package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Vec3;

/** An orientation, with the questions that a world with gravity asks about it. */
public record Turn(Orientation orientation) {
    public Direction apply(Direction direction) {
        return orientation.apply(direction);
    }

    /** Turns a vector by exchanging its coordinates. A matrix would spread a NaN, which real motions hold. */
    public Vec3 apply(Vec3 vector) {
        double[] image = new double[3];
        for (Axis axis : Axis.values()) {
            Direction to = apply(axis.positive());
            image[to.axis().index()] = to.sign() > 0 ? vector.along(axis) : 0 - vector.along(axis);
        }
        return new Vec3(image[0], image[1], image[2]);
    }

    public boolean isIdentity() {
        return orientation.equals(Orientation.IDENTITY);
    }

    public boolean isUpright() {
        return orientation.top() == Sides.UP;
    }

    public boolean isInverted() {
        return orientation.top() == Sides.DOWN;
    }

    public boolean isTipped() {
        return Sides.isHorizontal(orientation.top());
    }

    /** Tells whether the floor plan is mirrored. A half turn about x does that, and the up-down mirror does not. */
    public boolean swapsHands() {
        return !isTipped() && orientation.isMirror() == isUpright();
    }

    /** Turns an angle clockwise from south, in any unit. The turn must not tip. */
    public double applyToYaw(double yaw, double quarterTurn) {
        return quarterTurn * Sides.HORIZONTAL.indexOf(apply(Sides.SOUTH)) + (swapsHands() ? -yaw : yaw);
    }
}
