package dev.thisway.luanti;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;

/** Where a wallmounted node's support is. The two values with a quarter turn need Luanti 5.9 or later. */
public enum Wallmounted {
    CEILING(0, 20),
    FLOOR(1, 0),
    POS_X(2, 17),
    NEG_X(3, 15),
    POS_Z(4, 8),
    NEG_Z(5, 6),
    CEILING_TURNED(6, 21),
    FLOOR_TURNED(7, 1);

    private static final Wallmounted[] ALL = values();

    private final int value;
    private final int facedir;

    Wallmounted(int value, int facedir) {
        this.value = value;
        this.facedir = facedir;
    }

    /** Reads the lower three bits. */
    public static Wallmounted fromParam2(int param2) {
        return ALL[param2 & 7];
    }

    /** The engine's {@code dir_to_wallmounted}: the support that lies nearest to a vector. */
    public static Wallmounted fromDirection(double x, double y, double z) {
        if (Facedir.isMostlyVertical(x, y, z)) {
            return y < 0 ? FLOOR : CEILING;
        }
        return switch (FacedirRotation.fromDirection(x, z)) {
            case ROT_0 -> POS_Z;
            case ROT_90 -> POS_X;
            case ROT_180 -> NEG_Z;
            case ROT_270 -> NEG_X;
        };
    }

    /** Returns 0 to 7. */
    public int value() {
        return value;
    }

    /** The engine's {@code wallmounted_to_dir}: the direction from the node to its support. */
    public Direction direction() {
        return toOrientation().top().opposite();
    }

    /** Returns how a mesh or a fixed box is drawn: its own -y faces the support, and on a wall its own +z is up. */
    public Orientation toOrientation() {
        return Facedir.of(facedir).toOrientation();
    }

    /** Returns whether this is one of the two values that older engines lack. */
    public boolean isTurned() {
        return this == CEILING_TURNED || this == FLOOR_TURNED;
    }
}
