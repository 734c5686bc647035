package dev.thisway.luanti;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.List;

/** One of a node's 24 rotations. The node is spun about y first, then tilted so that its top points along the axis. */
public record Facedir(FacedirAxis axis, FacedirRotation rotation) {
    static final int COUNT = 24;

    private static final List<FacedirAxis> AXES = List.of(FacedirAxis.values());

    /**
     * Returns the facedir with a value from 0 to 23.
     *
     * @throws IllegalArgumentException for any other value
     */
    public static Facedir of(int value) {
        if (value < 0 || value >= COUNT) {
            throw new IllegalArgumentException("a facedir is 0 to 23, got " + value);
        }
        return new Facedir(AXES.get(value >> 2), FacedirRotation.fromParam2(value));
    }

    /** Reads a param2 as the engine draws it: colour bits are ignored, and 24 to 31 look like 0 to 7. */
    public static Facedir fromParam2(int param2) {
        return of((param2 & 31) % COUNT);
    }

    /**
     * Returns the facedir of a rotation.
     *
     * @throws IllegalArgumentException for a mirror
     */
    public static Facedir from(Orientation orientation) {
        FacedirAxis axis = FacedirAxis.of(orientation.top());
        for (FacedirRotation rotation : FacedirRotation.values()) {
            Facedir candidate = new Facedir(axis, rotation);
            if (candidate.toOrientation().equals(orientation)) {
                return candidate;
            }
        }
        throw new IllegalArgumentException("a facedir cannot mirror, got " + orientation);
    }

    /** The engine's {@code dir_to_facedir(dir)}: the upright facedir whose back points nearest to a vector. */
    public static Facedir fromDirection(double x, double z) {
        return new Facedir(FacedirAxis.POS_Y, FacedirRotation.fromDirection(x, z));
    }

    /**
     * The engine's {@code dir_to_facedir(dir, true)}, whose back may also point up or down. It gives only 12 of the 24
     * values, since a direction does not tell the spin.
     */
    public static Facedir fromDirection6d(double x, double y, double z) {
        Facedir upright = fromDirection(x, z);
        if (!isMostlyVertical(x, y, z)) {
            return upright;
        }
        return from(Orientation.quarterTurns(Axis.X, y < 0 ? 1 : -1).then(upright.toOrientation()));
    }

    static boolean isMostlyVertical(double x, double y, double z) {
        return Math.abs(y) > Math.abs(x) && Math.abs(y) > Math.abs(z);
    }

    /** Returns 0 to 23. */
    public int value() {
        return axis.value() + rotation.value();
    }

    /** Returns the rotation in Luanti's axes. */
    public Orientation toOrientation() {
        return Orientation.quarterTurns(Axis.Y, rotation.value()).then(axis.tilt());
    }

    /** The engine's {@code facedir_to_dir} and {@code fourdir_to_dir}: where the node's back, its own +z, points. */
    public Direction direction() {
        return toOrientation().apply(Direction.POS_Z);
    }

    /** Returns the facedir that undoes this one. */
    public Facedir inverse() {
        return from(toOrientation().inverse());
    }
}
