package dev.thisway.cube;

/**
 * How a game lays its axes on the world. Three named directions settle its handedness, and so which way is clockwise.
 */
public record Compass(Direction east, Direction up, Direction north) {
    /** Luanti and 7 Days to Die: left-handed. */
    public static final Compass Y_UP_Z_NORTH = new Compass(Direction.POS_X, Direction.POS_Y, Direction.POS_Z);

    /** Minecraft, Roblox and Godot: right-handed. */
    public static final Compass Y_UP_Z_SOUTH = new Compass(Direction.POS_X, Direction.POS_Y, Direction.NEG_Z);

    /** MagicaVoxel and Blender: right-handed. */
    public static final Compass Z_UP_Y_NORTH = new Compass(Direction.POS_X, Direction.POS_Z, Direction.POS_Y);

    public Compass {
        if (east.cross(up).axis() != north.axis()) {
            throw new IllegalArgumentException(
                    "east, up and north must be perpendicular, got " + east + ", " + up + " and " + north);
        }
    }

    public boolean isRightHanded() {
        return east.cross(north) == up;
    }

    /** Returns the sign of the textbook angle that looks clockwise from an axis's positive end. */
    public int clockwiseSign() {
        return isRightHanded() ? -1 : 1;
    }

    /** Tells whether a turn keeps up up. */
    public boolean isUpright(Orientation turn) {
        return turn.keeps(up);
    }

    /** Tells whether a turn lays a build on its side. One that stands it on its head does not. */
    public boolean isTipped(Orientation turn) {
        return turn.apply(up).axis() != up.axis();
    }

    /** Tells whether a turn mirrors the floor plan. Turning a build over does, and the up-down mirror does not. */
    public boolean swapsHands(Orientation turn) {
        return !isTipped(turn) && turn.isMirror() == isUpright(turn);
    }

    /** Returns "east", "west", "up", "down", "north" or "south". */
    public String nameOf(Direction direction) {
        if (direction.axis() == east.axis()) {
            return direction == east ? "east" : "west";
        }
        if (direction.axis() == up.axis()) {
            return direction == up ? "up" : "down";
        }
        return direction == north ? "north" : "south";
    }
}
