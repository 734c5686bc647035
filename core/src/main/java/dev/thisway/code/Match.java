package dev.thisway.code;

import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.space.Angle;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;

/**
 * The code that stands for an orientation, and how well it does.
 *
 * @param error the angle between the two, apart from a lost mirror
 */
public record Match(Code code, Quality quality, Angle error) {
    /** In radians. Rounding leaves less than this of turns that add up to a code's own. */
    private static final double ROUNDING = 1e-9;

    /** The weight of each rule for ties, relative to the one before. */
    private static final double TIE = 1e-3;

    /** How the code stands to the orientation that was wanted. */
    public enum Quality {
        EXACT,
        /** A wallmounted node has followed its support, and has the spin that the game gives it there. */
        PLACED,
        /** The system has no such orientation. */
        NEAREST,
        /** The system cannot mirror, so the block's left and right are exchanged. */
        MIRROR_LOST
    }

    /** Returns whether the code only comes closest. */
    public boolean isLoss() {
        return quality == Quality.NEAREST || quality == Quality.MIRROR_LOST;
    }

    /**
     * Returns the code.
     *
     * @throws IllegalStateException if it {@linkplain #isLoss() only comes closest}
     */
    public Code exactly() {
        if (isLoss()) {
            throw new IllegalStateException(code.system() + " has no such orientation; the nearest is " + code);
        }
        return code;
    }

    static Match placed(Code code, Matrix3 wanted) {
        return judged(code, wanted, Quality.PLACED);
    }

    static Match nearest(CodeSystem system, Matrix3 wanted) {
        boolean mirrors = wanted.determinant() < 0;
        if (mirrors && !system.holdsMirrors()) {
            Match unmirrored = nearest(system, wanted.times(Matrix3.from(Code.LEFT_RIGHT)));
            return new Match(unmirrored.code, Quality.MIRROR_LOST, unmirrored.error);
        }
        Code best = system.all().get(0);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Code code : system.all()) {
            double score = score(system, difference(code, wanted));
            if (code.isMirror() == mirrors && score > bestScore) {
                best = code;
                bestScore = score;
            }
        }
        return judged(best, wanted, Quality.NEAREST);
    }

    private static Match judged(Code code, Matrix3 wanted, Quality ifInexact) {
        Angle error = Rotation.fromMatrix(difference(code, wanted)).angle();
        return error.radians() <= ROUNDING
                ? new Match(code, Quality.EXACT, Angle.ZERO)
                : new Match(code, ifInexact, error);
    }

    /** What is left to turn, in the block's own axes. */
    private static Matrix3 difference(Code code, Matrix3 wanted) {
        return code.toMatrix().transposed().times(wanted);
    }

    /**
     * The trace falls as the angle grows. Ties go to the code that keeps the top, then the front, then to the one that
     * is short of a clockwise turn. A wallmounted node must keep its support before all else.
     */
    private static double score(CodeSystem system, Matrix3 difference) {
        Compass compass = system.compass();
        double trace = difference.m00() + difference.m11() + difference.m22();
        double top = share(difference, compass.up(), compass.up());
        double front = share(difference, system.front(), system.front());
        double clockwise = share(difference, compass.north(), compass.east());
        double ties = TIE * TIE * (top + TIE * (front + TIE * clockwise));
        return system == CodeSystem.WALLMOUNTED ? top + TIE * (trace + ties) : trace + ties;
    }

    private static double share(Matrix3 matrix, Direction from, Direction along) {
        return matrix.times(Vec3.from(from)).dot(Vec3.from(along));
    }
}
