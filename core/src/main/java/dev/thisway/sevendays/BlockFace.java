package dev.thisway.sevendays;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;

/** The game's numbering of faces. Paint counts a block's own faces; a decal counts those of the world. */
public enum BlockFace {
    TOP(0, Direction.POS_Y),
    BOTTOM(1, Direction.NEG_Y),
    NORTH(2, Direction.POS_Z),
    WEST(3, Direction.NEG_X),
    SOUTH(4, Direction.NEG_Z),
    EAST(5, Direction.POS_X);

    public static final int COUNT = 6;

    private static final BlockFace[] ALL = values();

    private final int number;
    private final Direction direction;

    BlockFace(int number, Direction direction) {
        this.number = number;
        this.direction = direction;
    }

    /**
     * Returns the face numbered 0 to 5.
     *
     * @throws IllegalArgumentException for any other number
     */
    public static BlockFace of(int number) {
        if (number < 0 || number >= COUNT) {
            throw new IllegalArgumentException("a face is 0 to 5, got " + number);
        }
        return ALL[number];
    }

    /** Returns the face that looks in a direction. */
    public static BlockFace from(Direction direction) {
        int number = 0;
        while (ALL[number].direction != direction) {
            number++;
        }
        return ALL[number];
    }

    /** Returns the game's number for it, 0 to 5. */
    public int number() {
        return number;
    }

    /** Returns the outward normal. */
    public Direction direction() {
        return direction;
    }

    /** Returns the face that this one becomes. */
    public BlockFace afterTurn(Orientation turn) {
        return from(turn.apply(direction));
    }
}
