package dev.thisway.roblox;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.Locale;

/** A face of a part, as Roblox's {@code Enum.NormalId} numbers it. */
public enum NormalId {
    RIGHT(0, Direction.POS_X),
    TOP(1, Direction.POS_Y),
    BACK(2, Direction.POS_Z),
    LEFT(3, Direction.NEG_X),
    BOTTOM(4, Direction.NEG_Y),
    FRONT(5, Direction.NEG_Z);

    private static final NormalId[] ALL = values();

    private final int value;
    private final Direction direction;

    NormalId(int value, Direction direction) {
        this.value = value;
        this.direction = direction;
    }

    /**
     * Returns the face with that {@link #value()}.
     *
     * @throws IllegalArgumentException unless it is 0 to 5
     */
    public static NormalId of(int value) {
        if (value < 0 || value >= ALL.length) {
            throw new IllegalArgumentException("a NormalId is 0 to 5, got " + value);
        }
        return ALL[value];
    }

    /** Returns the face that looks in a direction of the part's own axes. */
    public static NormalId fromDirection(Direction direction) {
        return ALL[direction.axis().index() + (direction.sign() > 0 ? 0 : 3)];
    }

    /** Returns 0 to 5. */
    public int value() {
        return value;
    }

    /** Returns the outward normal, in the part's own axes. */
    public Direction direction() {
        return direction;
    }

    /** Returns the face that this one is carried to. */
    public NormalId then(Orientation turn) {
        return fromDirection(turn.apply(direction));
    }

    /** Returns Roblox's spelling, such as {@code Right}. */
    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
