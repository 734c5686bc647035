package dev.thisway.sevendays;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One of the game's 28 block rotations. Indices 0 to 23 come in groups of four whose top points up, down, north, west,
 * south and east; within a group the block spins clockwise about its own top. Indices 24 to 27 are upright and
 * diagonal, at 45, 135, 225 and 315 degrees clockwise from above.
 */
public record BlockRotation(int index) {
    public static final int COUNT = 28;

    private static final int FIRST_DIAGONAL = 24;
    private static final List<Orientation> SQUARE = squareRotations();

    /** The game's index for each {@link Orientation#index()}. */
    private static final int[] INDEX_OF =
            Orientation.rotations().stream().mapToInt(SQUARE::indexOf).toArray();

    public BlockRotation {
        if (index < 0 || index >= COUNT) {
            throw new IllegalArgumentException("a 7 Days to Die rotation is 0 to 27, got " + index);
        }
    }

    private static List<Orientation> squareRotations() {
        List<Orientation> tilts = List.of(
                Orientation.IDENTITY,
                Orientation.quarterTurns(Axis.Z, 2),
                Orientation.quarterTurns(Axis.Y, 2).then(Orientation.quarterTurns(Axis.X, 1)),
                Orientation.quarterTurns(Axis.Z, 1),
                Orientation.quarterTurns(Axis.X, 3),
                Orientation.quarterTurns(Axis.Z, 3));
        List<Orientation> all = new ArrayList<>();
        for (Orientation tilt : tilts) {
            for (int spin = 0; spin < 4; spin++) {
                all.add(Orientation.quarterTurns(Axis.Y, spin).then(tilt));
            }
        }
        return List.copyOf(all);
    }

    /** Returns all 28 in order. */
    public static List<BlockRotation> all() {
        return IntStream.range(0, COUNT).mapToObj(BlockRotation::new).toList();
    }

    /** Reads the five stored bits as the game draws them: 28 to 31 look like 0. */
    public static BlockRotation fromBits(int bits) {
        return new BlockRotation((bits & 31) < COUNT ? bits & 31 : 0);
    }

    /**
     * Returns the square rotation, 0 to 23, with that orientation.
     *
     * @throws IllegalArgumentException for a mirror
     */
    public static BlockRotation from(Orientation orientation) {
        if (orientation.isMirror()) {
            throw new IllegalArgumentException("a 7 Days to Die rotation cannot mirror, got " + orientation);
        }
        return new BlockRotation(INDEX_OF[orientation.index()]);
    }

    /** Returns whether this is one of the four 45-degree rotations. */
    public boolean isDiagonal() {
        return index >= FIRST_DIAGONAL;
    }

    /** Returns the orientation without the last 45 degrees clockwise that a diagonal rotation has. */
    public Orientation squarePart() {
        return SQUARE.get(index % FIRST_DIAGONAL);
    }

    /**
     * Returns the orientation of a square rotation.
     *
     * @throws IllegalStateException for a diagonal one, which is none of the cube's
     */
    public Orientation toOrientation() {
        if (isDiagonal()) {
            throw new IllegalStateException("rotation " + index + " stands at 45 degrees to the grid");
        }
        return squarePart();
    }

    /**
     * Returns a block's rotation once its build is turned or mirrored. It is empty for a diagonal block that would not
     * stay upright, since the game has no index for that.
     *
     * @param symmetry how the block mirrors; not used when {@code turn} is a rotation
     */
    public Optional<BlockRotation> afterTurn(Orientation turn, SymmetryType symmetry) {
        return afterTurn(turn, symmetry.mirror());
    }

    /** Does the same for a block with any mirror of its own. Some shapes have none of the game's four. */
    public Optional<BlockRotation> afterTurn(Orientation turn, Orientation ownMirror) {
        Orientation square = squarePart().afterTurn(turn, ownMirror);
        if (!isDiagonal()) {
            return Optional.of(from(square));
        }
        if (square.top() != Direction.POS_Y) {
            return Optional.empty();
        }
        // A turn that mirrors the ground plan makes the 45 degrees counter-clockwise: one quarter less.
        int spin = from(square).index - (Compass.Y_UP_Z_NORTH.swapsHands(turn) ? 1 : 0);
        return Optional.of(new BlockRotation(FIRST_DIAGONAL + Math.floorMod(spin, 4)));
    }
}
