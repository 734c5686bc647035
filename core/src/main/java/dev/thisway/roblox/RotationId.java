package dev.thisway.roblox;

import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the 24 axis-aligned rotations that Roblox's files store as one byte in place of a matrix.
 *
 * @param right where the part's own +x points
 * @param up where the part's own +y points
 */
public record RotationId(NormalId right, NormalId up) {
    private static final int FACES = 6;

    public RotationId {
        if (right.direction().axis() == up.direction().axis()) {
            throw new IllegalArgumentException("right and up must be perpendicular, got " + right + " and " + up);
        }
    }

    /** Returns all 24, in order of {@link #value()}. */
    public static List<RotationId> all() {
        List<RotationId> all = new ArrayList<>();
        for (int value = 1; value <= FACES * FACES; value++) {
            if (isValid(value)) {
                all.add(of(value));
            }
        }
        return List.copyOf(all);
    }

    /** Returns whether a number is one of the 24. Zero is not: in a file it says that a full matrix follows. */
    public static boolean isValid(int value) {
        return value >= 1 && value <= FACES * FACES && (value - 1) / FACES % 3 != (value - 1) % 3;
    }

    /**
     * Returns the rotation with that {@link #value()}.
     *
     * @throws IllegalArgumentException unless it {@linkplain #isValid is valid}
     */
    public static RotationId of(int value) {
        if (!isValid(value)) {
            throw new IllegalArgumentException("expected one of the 24 rotation ids from 2 to 35, got " + value);
        }
        return new RotationId(NormalId.of((value - 1) / FACES), NormalId.of((value - 1) % FACES));
    }

    /**
     * Returns the id of a rotation in Roblox's axes.
     *
     * @throws IllegalArgumentException if it is a mirror
     */
    public static RotationId fromOrientation(Orientation rotation) {
        if (rotation.isMirror()) {
            throw new IllegalArgumentException("a mirror has no rotation id, got " + rotation);
        }
        return new RotationId(NormalId.RIGHT.then(rotation), NormalId.TOP.then(rotation));
    }

    /** Returns the byte, from 2 (no rotation) to 35. */
    public int value() {
        return FACES * right.value() + up.value() + 1;
    }

    /** Returns the rotation in Roblox's axes. */
    public Orientation toOrientation() {
        Direction x = right.direction();
        return Orientation.ofColumns(x, up.direction(), x.cross(up.direction()));
    }
}
