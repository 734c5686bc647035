package dev.thisway.build.roblox.terrain;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A move that takes voxels onto voxels, and keeps the vertical on its axis.
 *
 * @param shift in voxels, after the turn about the world's origin
 */
public record VoxelMove(Orientation turn, Cell shift) {
    public static final VoxelMove NONE = new VoxelMove(Orientation.IDENTITY, Cell.ORIGIN);

    /** The edge of a voxel. */
    private static final int STUDS = 4;

    /** A pivot that was read from floats misses the grid by far less, in studs. */
    private static final double OFF_GRID = 1e-3;

    /** Returns nothing if the move would need the terrain to be sampled again. */
    public static Optional<VoxelMove> of(Affine move) {
        Vec3 shift = onGrid(move.position(), STUDS);
        if (shift.minus(move.position()).length() > OFF_GRID) {
            return Optional.empty();
        }
        Cell voxels = new Cell((int) (shift.x() / STUDS), (int) (shift.y() / STUDS), (int) (shift.z() / STUDS));
        return levelTurnOf(move.matrix()).map(turn -> new VoxelMove(turn, voxels));
    }

    private static Optional<Orientation> levelTurnOf(Matrix3 matrix) {
        for (Orientation turn : Orientation.all()) {
            if (turn.apply(Direction.POS_Y).axis() == Axis.Y
                    && Matrix3.from(turn).distanceTo(matrix) == 0) {
                return Optional.of(turn);
            }
        }
        return Optional.empty();
    }

    /** Returns the nearest shift that is a whole number of voxels. */
    public static Vec3 nearestShift(Vec3 shift) {
        return onGrid(shift, STUDS);
    }

    /** Returns the nearest pivot about which a turn takes voxels onto voxels, if there is one. */
    public static Optional<Vec3> nearestPivot(Matrix3 turn, Vec3 pivot) {
        if (levelTurnOf(turn).isEmpty()) {
            return Optional.empty();
        }
        // Such pivots are corners, centres or the middles of edges of voxels, so the nearest is at most a step away.
        int step = STUDS / 2;
        Vec3 rounded = onGrid(pivot, step);
        List<Vec3> found = new ArrayList<>();
        for (int dx = -step; dx <= step; dx += step) {
            for (int dz = -step; dz <= step; dz += step) {
                Vec3 candidate = rounded.plus(new Vec3(dx, 0, dz));
                if (of(new Affine(candidate.minus(turn.times(candidate)), turn)).isPresent()) {
                    found.add(candidate);
                }
            }
        }
        return found.stream()
                .min(Comparator.comparingDouble(
                        candidate -> candidate.minus(pivot).length()));
    }

    private static Vec3 onGrid(Vec3 v, int step) {
        return new Vec3(Math.rint(v.x() / step), Math.rint(v.y() / step), Math.rint(v.z() / step))
                .times(step)
                .plus(Vec3.ZERO);
    }

    /** Returns where a voxel goes. It is named by its lowest corner, which a reversed axis makes its highest. */
    Cell apply(Cell voxel) {
        Cell corner = turn.apply(new Cell(1, 1, 1));
        return turn.apply(voxel)
                .plus(new Cell(Math.min(corner.x(), 0), Math.min(corner.y(), 0), Math.min(corner.z(), 0)))
                .plus(shift);
    }

    /** Returns the same move on blocks of voxels, if it takes blocks onto blocks. */
    Optional<VoxelMove> onBlocks(int width, int height) {
        boolean whole = shift.x() % width == 0 && shift.y() % height == 0 && shift.z() % width == 0;
        Cell blocks = new Cell(shift.x() / width, shift.y() / height, shift.z() / width);
        return whole ? Optional.of(new VoxelMove(turn, blocks)) : Optional.empty();
    }
}
