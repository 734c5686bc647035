package dev.thisway.rig;

import dev.thisway.space.Affine;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * How a pose changes when both its parent's axes and its own do: L becomes {@code outer · L · inner⁻¹}. Both changes
 * are mirrors or neither is, so a rotation stays one.
 *
 * <p>To mirror an animation, give each joint its partner's poses through {@link #mirroring}. That holds in any rest
 * pose and with any bone axes. Apart from the shift, each part of the map is linear, so keys and their interpolation
 * stay as they are.
 */
public final class PoseMap {

    private final Affine outer;
    private final Matrix3 inner;

    /** Turns a quaternion's vector as {@code outer} does. It only moves numbers and signs if {@code outer} does. */
    private final Matrix3 conjugation;

    /** What is left to turn about the pose's own axes, where they change differently from the parent's. */
    private final @Nullable Quaternion ownTurn;

    private PoseMap(Affine outer, Matrix3 inner) {
        double hand = Math.signum(outer.matrix().determinant());
        if (hand != Math.signum(inner.determinant())) {
            throw new IllegalArgumentException("both changes of axes must mirror, or neither");
        }
        this.outer = outer;
        this.inner = inner;
        this.conjugation = outer.matrix().times(hand);
        this.ownTurn = outer.matrix().equals(inner)
                ? null
                : Rotation.nearestTo(outer.matrix().times(inner.transposed())).toQuaternion();
    }

    /**
     * Returns the map for two changes of axes, whose matrices are orthogonal.
     *
     * @param outer takes the parent's old coordinates to its new ones
     * @param inner takes the pose's own old coordinates to its new ones
     */
    public static PoseMap of(Affine outer, Matrix3 inner) {
        return new PoseMap(outer, inner);
    }

    /**
     * Returns the map that takes the pose of a joint's partner to the joint's pose in the mirrored animation. A joint
     * in the middle is its own partner.
     *
     * @param ofParent the {@link #reflection} of the frame that the pose is given in. Where poses are relative to the
     *     joint's own rest frame, that is the same as {@code ofJoint}.
     * @param ofJoint the joint's own {@link #reflection}
     */
    public static PoseMap mirroring(Matrix3 ofParent, Matrix3 ofJoint) {
        return new PoseMap(new Affine(Vec3.ZERO, ofParent), ofJoint);
    }

    /**
     * Returns the reflection that takes the coordinates of a joint's partner to the joint's own.
     *
     * @param joint the joint's axes in a symmetric pose of the rig. Scale is taken out.
     * @param partner its partner's axes in that pose
     * @param mirror the mirror that maps that pose onto itself
     * @throws IllegalArgumentException if a matrix is singular, or only one of the two joints has a negative scale
     */
    public static Matrix3 reflection(Matrix3 joint, Matrix3 partner, Matrix3 mirror) {
        Matrix3 back = new Affine(Vec3.ZERO, joint).inverse().matrix();
        Matrix3 scaled = back.times(mirror).times(partner);
        if (!(scaled.determinant() < 0)) {
            throw new IllegalArgumentException("a joint and its partner must have axes of the same hand");
        }
        return Rotation.nearestTo(scaled.times(-1)).toMatrix().times(-1);
    }

    /** Returns the change of the parent's coordinates. */
    public Affine outer() {
        return outer;
    }

    /** Returns the change of the pose's own coordinates. */
    public Matrix3 inner() {
        return inner;
    }

    /** Maps a position. */
    public Vec3 position(Vec3 position) {
        return offset(position).plus(outer.position());
    }

    /** Maps a difference of positions, or the tangent of a curve of them. */
    public Vec3 offset(Vec3 offset) {
        return outer.matrix().times(offset).plus(Vec3.ZERO);
    }

    /** Maps a rotation's quaternion, or the tangent of a curve of them. Length and continuity of sign are kept. */
    public Quaternion rotation(Quaternion q) {
        Vec3 axis = conjugation.times(new Vec3(q.x(), q.y(), q.z())).plus(Vec3.ZERO);
        Quaternion conjugated = new Quaternion(axis.x(), axis.y(), axis.z(), q.w());
        return ownTurn == null ? conjugated : conjugated.times(ownTurn);
    }

    /** Maps a scale along the pose's own axes, or a tangent. That is exact only where {@link #shearOf} is 0. */
    public Vec3 scale(Vec3 scale) {
        if (scale.x() == scale.y() && scale.y() == scale.z()) {
            return scale;
        }
        Matrix3 turned = turnedScale(scale);
        return new Vec3(turned.m00(), turned.m11(), turned.m22());
    }

    /** Returns the largest part of a scale that its image cannot hold, because it is no longer along the axes. */
    public double shearOf(Vec3 scale) {
        return turnedScale(scale).distanceTo(Matrix3.ofDiagonal(scale(scale)));
    }

    private Matrix3 turnedScale(Vec3 scale) {
        return inner.times(Matrix3.ofDiagonal(scale)).times(inner.transposed());
    }

    /** Maps a whole pose. */
    public Affine apply(Affine pose) {
        return new Affine(
                position(pose.position()), outer.matrix().times(pose.matrix()).times(inner.transposed()));
    }

    /** Maps a whole rigid pose. */
    public Frame apply(Frame pose) {
        Affine image = apply(Affine.from(pose));
        return Frame.fromMatrix(image.position(), image.matrix());
    }
}
