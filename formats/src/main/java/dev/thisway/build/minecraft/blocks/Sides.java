package dev.thisway.build.minecraft.blocks;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game's names for directions. */
public final class Sides {
    public static final Compass COMPASS = Compass.Y_UP_Z_SOUTH;
    public static final Direction UP = COMPASS.up();
    public static final Direction DOWN = UP.opposite();
    public static final Direction NORTH = COMPASS.north();
    public static final Direction SOUTH = NORTH.opposite();
    public static final Direction EAST = COMPASS.east();
    public static final Direction WEST = EAST.opposite();

    /** Clockwise from yaw 0, which is also how paintings number them. */
    public static final List<Direction> HORIZONTAL = List.of(SOUTH, WEST, NORTH, EAST);

    /** As item frames, shulkers and pistons number them. */
    public static final List<Direction> NUMBERED = List.of(DOWN, UP, NORTH, SOUTH, WEST, EAST);

    private Sides() {}

    public static @Nullable Direction named(String word) {
        return switch (word) {
            case "down" -> DOWN;
            case "up" -> UP;
            case "north" -> NORTH;
            case "south" -> SOUTH;
            case "west" -> WEST;
            case "east" -> EAST;
            default -> null;
        };
    }

    static String nameOf(Direction side) {
        return COMPASS.nameOf(side);
    }

    public static boolean isHorizontal(Direction side) {
        return side.axis() != Axis.Y;
    }

    /** Returns the next horizontal direction, as seen from above. */
    public static Direction clockwise(Direction horizontal) {
        return horizontal.cross(UP);
    }

    /** Returns the side that {@code top} or {@code bottom} names. */
    static Direction ofHalf(String half) {
        return half.equals("top") ? UP : DOWN;
    }

    static String halfOf(Direction vertical) {
        return vertical == UP ? "top" : "bottom";
    }
}
