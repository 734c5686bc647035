package dev.thisway.build.gltf.bake;

import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Vec3;

/**
 * A move of the whole model: a point p goes to {@code factor · turn · p + shift}.
 *
 * @param turn orthogonal, and maybe a mirror
 */
public record Motion(Matrix3 turn, double factor, Vec3 shift) {
    private static final Matrix3 MIRROR_X = Matrix3.ofDiagonal(new Vec3(-1, 1, 1));

    public boolean mirrors() {
        return turn.determinant() < 0;
    }

    public boolean isNone() {
        return turn.equals(Matrix3.IDENTITY) && factor == 1 && shift.equals(Vec3.ZERO);
    }

    /** Returns whether a node's own data can stay as it is. */
    boolean isRigid() {
        return !mirrors() && factor == 1;
    }

    /** Returns the least change of a node's own axes. It leaves up and front alone, as a camera needs. */
    Matrix3 leastChange() {
        return mirrors() ? MIRROR_X : Matrix3.IDENTITY;
    }

    public Affine toAffine() {
        return new Affine(shift, turn.times(factor));
    }
}
