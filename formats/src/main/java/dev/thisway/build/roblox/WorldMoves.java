package dev.thisway.build.roblox;

import dev.thisway.build.Copy;
import dev.thisway.build.Suggestion;
import dev.thisway.build.UsageException;
import dev.thisway.build.roblox.rules.FrameNumbers;
import dev.thisway.build.roblox.rules.PivotedMove;
import dev.thisway.cube.Axis;
import dev.thisway.cube.Compass;
import dev.thisway.cube.Moves;
import dev.thisway.cube.Orientation;
import dev.thisway.roblox.CFrame;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns each way of asking for a move into one mapping of the world, which is exact where it can be. */
final class WorldMoves {
    static final Compass COMPASS = Compass.Y_UP_Z_SOUTH;

    /** A right angle that went through floats, as Roblox's own CFrames do, is off by up to 9e-8. */
    private static final double RESIDUE = 2e-7;

    /** Floats are 64 studs apart out there, so nothing that is moved further keeps its form. */
    private static final double FURTHEST = 1e9;

    private WorldMoves() {}

    /** Composes moves about the origin. */
    static Affine of(Moves moves) {
        return withinReach(withoutResidue(Affine.of(moves, COMPASS)));
    }

    static Affine of(CFrame cframe) {
        Matrix3 matrix = cframe.toAffine().matrix();
        double handedness = matrix.determinant() < 0 ? -1 : 1;
        try {
            Matrix3 rotation = Rotation.fromMatrix(matrix.times(handedness)).toMatrix();
            return withoutResidue(new Affine(cframe.position(), rotation.times(handedness)));
        } catch (IllegalArgumentException notRigid) {
            throw new UsageException("a CFrame that moves a build must not scale or shear, got " + cframe);
        }
    }

    /** Returns the mirror in a plane through the origin. */
    static Affine mirror(Vec3 normal) {
        Vec3 n = normal.normalized("normal");
        Matrix3 across = Matrix3.ofRows(n.times(n.x()), n.times(n.y()), n.times(n.z()));
        return withoutResidue(new Affine(Vec3.ZERO, Matrix3.IDENTITY.plus(across.times(-2))));
    }

    /** Returns the same move made about another point. */
    static PivotedMove about(Vec3 pivot, Affine move) {
        withinReach(move.about(pivot));
        return new PivotedMove(move, pivot);
    }

    /** Returns the moves that give a copy's images. */
    static List<PivotedMove> ofImages(Copy copy, PivotedMove motion) {
        List<PivotedMove> motions = new ArrayList<>();
        int images = copy == Copy.ALL_TURNS ? 4 : 1;
        for (int quarters = 0; quarters < images; quarters++) {
            Affine move = motion.move().then(of(Moves.cw(Axis.Y, 90 * quarters)));
            if (move.position().length() > 0 || move.matrix().distanceTo(Matrix3.IDENTITY) > 0) {
                motions.add(about(motion.pivot(), move));
            }
        }
        if (motions.isEmpty()) {
            throw new UsageException("a copy needs a move that takes it somewhere else");
        }
        return motions;
    }

    /** Returns the axis that a move does nothing but mirror. */
    static Axis mirroredAxis(Affine move) {
        for (Axis axis : Axis.values()) {
            if (move.position().length() == 0 && orientationOf(move).equals(Optional.of(Orientation.mirror(axis)))) {
                return axis;
            }
        }
        throw new UsageException("animations alone can only be mirrored, in one axis", new Suggestion("mirror", "x"));
    }

    private static Affine withinReach(Affine move) {
        if (move.position().length() > FURTHEST) {
            throw new UsageException("that would move it more than " + (long) FURTHEST + " studs");
        }
        return move;
    }

    /** Returns the cube orientation that a move amounts to, if there is one. */
    static Optional<Orientation> orientationOf(Affine move) {
        return FrameNumbers.orientationOf(move.matrix(), RESIDUE);
    }

    private static Affine withoutResidue(Affine move) {
        Optional<Orientation> exact = orientationOf(move);
        return exact.isPresent() ? new Affine(move.position(), Matrix3.from(exact.get())) : move;
    }
}
