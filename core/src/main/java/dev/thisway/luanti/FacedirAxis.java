package dev.thisway.luanti;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;

/** Where a facedir node's top points: the upper three bits of a facedir. */
public enum FacedirAxis {
    POS_Y(0, Axis.X, 0),
    POS_Z(4, Axis.X, 1),
    NEG_Z(8, Axis.X, -1),
    POS_X(12, Axis.Z, -1),
    NEG_X(16, Axis.Z, 1),
    NEG_Y(20, Axis.Z, 2);

    private final int value;
    private final Axis tiltAxis;
    private final int tiltQuarters;

    FacedirAxis(int value, Axis tiltAxis, int tiltQuarters) {
        this.value = value;
        this.tiltAxis = tiltAxis;
        this.tiltQuarters = tiltQuarters;
    }

    /** Returns the axis of a node whose top points that way. */
    public static FacedirAxis of(Direction top) {
        return valueOf(top.name());
    }

    /** Returns its share of a facedir: 0, 4, 8, 12, 16 or 20. */
    public int value() {
        return value;
    }

    /** Returns where the node's top points. */
    public Direction direction() {
        return tilt().top();
    }

    /** Returns the opposite axis. */
    public FacedirAxis invert() {
        return of(direction().opposite());
    }

    Orientation tilt() {
        return Orientation.quarterTurns(tiltAxis, tiltQuarters);
    }
}
