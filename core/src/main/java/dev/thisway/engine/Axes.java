package dev.thisway.engine;

import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;

/** Which coordinate directions are a viewer's right, up and forward. They settle the handedness. */
public record Axes(Direction right, Direction up, Direction forward) {
    public Axes {
        if (right.cross(up).axis() != forward.axis()) {
            throw new IllegalArgumentException(
                    "right, up and forward must be perpendicular, got " + right + ", " + up + " and " + forward);
        }
    }

    /** Returns the axes of a viewer who faces north. */
    public static Axes from(Compass compass) {
        return new Axes(compass.east(), compass.up(), compass.north());
    }

    public boolean isRightHanded() {
        return right.cross(forward) == up;
    }

    /** Returns the axes of the same viewer, turned about the vertical to face another way. */
    public Axes facing(Direction ahead) {
        return new Axes(isRightHanded() ? ahead.cross(up) : up.cross(ahead), up, ahead);
    }

    /** Returns the change of coordinates that takes this right, up and forward to those of {@code other}. */
    public Orientation to(Axes other) {
        return columns().inverse().then(other.columns());
    }

    private Orientation columns() {
        return Orientation.ofColumns(right, up, forward);
    }
}
