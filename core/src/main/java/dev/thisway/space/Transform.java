package dev.thisway.space;

/**
 * A scale along a body's own axes, then a rotation, then a translation: what an editor shows for an object. A negative
 * scale mirrors. Position and scale must be finite.
 */
public record Transform(Vec3 position, Rotation rotation, Vec3 scale) {
    public static final Transform IDENTITY = from(Frame.IDENTITY);

    public Transform {
        position.requireFinite("position");
        scale.requireFinite("scale");
    }

    /** Returns a rigid frame with the scale 1. */
    public static Transform from(Frame frame) {
        return new Transform(frame.position(), frame.rotation(), Vec3.ONE);
    }

    /** Returns a copy somewhere else. */
    public Transform withPosition(Vec3 newPosition) {
        return new Transform(newPosition, rotation, scale);
    }

    /** Returns a copy that is turned differently. */
    public Transform withRotation(Rotation newRotation) {
        return new Transform(position, newRotation, scale);
    }

    /** Returns a copy with another scale. */
    public Transform withScale(Vec3 newScale) {
        return new Transform(position, rotation, newScale);
    }

    /** Returns the same mapping as one matrix and a position. {@link Affine#decompose()} is the way back. */
    public Affine toAffine() {
        return new Affine(position, rotation.toMatrix().times(Matrix3.ofDiagonal(scale)));
    }

    /**
     * Returns this followed by {@code next}. It is no {@code Transform}, because a turned child of an unevenly scaled
     * parent is sheared. {@link Affine#decompose()} gives one where one exists.
     */
    public Affine then(Transform next) {
        return toAffine().then(next.toAffine());
    }

    /** Blends position and scale along straight lines, and the rotation by {@link Rotation#slerp}. */
    public Transform lerp(Transform end, double fraction) {
        Rotation turned = rotation.slerp(end.rotation, fraction);
        return new Transform(position.lerp(end.position, fraction), turned, scale.lerp(end.scale, fraction));
    }

    /** Takes a point from the body's own space to the world's. */
    public Vec3 pointToWorld(Vec3 point) {
        return toAffine().pointToWorld(point);
    }

    /**
     * Takes a point from the world's space to the body's own.
     *
     * @throws IllegalArgumentException if a scale is zero
     */
    public Vec3 pointToLocal(Vec3 point) {
        return toAffine()
                .inverse()
                .directionToWorld(point.requireFinite("point").minus(position));
    }
}
