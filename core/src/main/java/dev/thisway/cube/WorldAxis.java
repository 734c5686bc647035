package dev.thisway.cube;

import java.util.Locale;

/** An axis named by the world. Which of x, y and z it is depends on the game. */
public enum WorldAxis implements MoveAxis {
    EAST_WEST,
    UP_DOWN,
    NORTH_SOUTH;

    @Override
    public Axis in(Compass compass) {
        return switch (this) {
            case EAST_WEST -> compass.east().axis();
            case UP_DOWN -> compass.up().axis();
            case NORTH_SOUTH -> compass.north().axis();
        };
    }

    /** Returns a name such as "up-down". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
