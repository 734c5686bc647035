package dev.thisway.build.roblox.rules;

import dev.thisway.space.Affine;
import dev.thisway.space.Vec3;

/**
 * A rigid move or a mirror, and the point that it is made about.
 *
 * @param move composed about the origin
 */
public record PivotedMove(Affine move, Vec3 pivot) {
    static final PivotedMove NONE = new PivotedMove(Affine.IDENTITY, Vec3.ZERO);

    public Affine inWorld() {
        return move.about(pivot);
    }

    boolean isMirror() {
        return move.matrix().determinant() < 0;
    }
}
