package dev.thisway.space;

import org.jspecify.annotations.Nullable;

/**
 * A rotation followed by a translation: where a body is, and how it is turned. It takes the body's own space to the
 * world's, so {@code doorToHouse.then(houseToWorld)} is {@code doorToWorld}. It stays rigid under repeated composition.
 *
 * <p>NaN or an infinity causes an {@link IllegalArgumentException} that names the argument.
 */
public final class Frame {
    public static final Frame IDENTITY = of(Vec3.ZERO);

    /** Each product adds about 1e-15 of drift at most. Counting is free, and no cheap test sees drift of every kind. */
    private static final int PRODUCTS_BETWEEN_REPAIRS = 24;

    // A matrix moves points faster than a quaternion does, and flat fields make a frame one object.
    private final double m00, m01, m02, m10, m11, m12, m20, m21, m22;
    private final double x, y, z;
    private final int productsSinceRepair;

    private Frame(Vec3 position, Matrix3 m) {
        this(position, m, 0);
    }

    private Frame(Vec3 position, Matrix3 m, int productsSinceRepair) {
        this.productsSinceRepair = productsSinceRepair;
        x = position.x();
        y = position.y();
        z = position.z();
        m00 = m.m00();
        m01 = m.m01();
        m02 = m.m02();
        m10 = m.m10();
        m11 = m.m11();
        m12 = m.m12();
        m20 = m.m20();
        m21 = m.m21();
        m22 = m.m22();
    }

    /** Returns the frame that only moves. */
    public static Frame of(Vec3 position) {
        return new Frame(position.requireFinite("position"), Matrix3.IDENTITY);
    }

    /** Returns the frame that turns about the origin, then moves to {@code position}. */
    public static Frame of(Vec3 position, Rotation rotation) {
        return new Frame(position.requireFinite("position"), rotation.toMatrix());
    }

    /** Returns the frame of a matrix for column vectors, which {@link Rotation#fromMatrix} must accept. */
    public static Frame fromMatrix(Vec3 position, Matrix3 matrix) {
        return new Frame(position.requireFinite("position"), Orthonormal.clean("matrix", matrix));
    }

    /** Returns the frame that turns space about {@code pivot}, which stays where it is. */
    public static Frame turningAbout(Vec3 pivot, Rotation rotation) {
        return of(pivot.requireFinite("pivot").minus(rotation.apply(pivot)), rotation);
    }

    /** Returns the frame at {@code eye} whose -z points at another point, as {@link Rotation#lookAlong} turns it. */
    public static Frame lookAt(Vec3 eye, Vec3 target, Vec3 up) {
        Vec3 direction = of(eye.requireFinite("eye")).directionTo(target);
        return new Frame(eye, Directions.lookAlong(direction, up.normalized("up")));
    }

    /** The unit direction from here to another point, in the world's axes. */
    Vec3 directionTo(Vec3 target) {
        if (target.requireFinite("target").equals(position())) {
            throw Require.failure("target", "differ from the position that looks at it", target);
        }
        return target.minus(position()).normalized("the way to target");
    }

    /** Returns where the frame's own origin is. */
    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    /** Returns how the frame is turned. */
    public Rotation rotation() {
        return Rotation.ofUnit(Quaternion.fromMatrix(matrix()));
    }

    /** Returns the rotation's matrix, whose columns are the frame's own axes. */
    public Matrix3 matrix() {
        return new Matrix3(m00, m01, m02, m10, m11, m12, m20, m21, m22);
    }

    /** Returns a frame that is turned like this one, somewhere else. */
    public Frame withPosition(Vec3 position) {
        return new Frame(position.requireFinite("position"), matrix(), productsSinceRepair);
    }

    /** Returns a frame in the same place, turned differently. */
    public Frame withRotation(Rotation rotation) {
        return of(position(), rotation);
    }

    /** Returns this followed by {@code next}: the product {@code next * this}. */
    public Frame then(Frame next) {
        Vec3 position = next.apply(position());
        Matrix3 product = next.matrix().times(matrix());
        int products = productsSinceRepair + next.productsSinceRepair + 1;
        if (products > PRODUCTS_BETWEEN_REPAIRS) {
            return new Frame(position, Orthonormal.step(product));
        }
        return new Frame(position, product, products);
    }

    /** Returns the frame that takes the world's space to this frame's own. */
    public Frame inverse() {
        Matrix3 back = matrix().transposed();
        return new Frame(back.times(position()).negated(), back, productsSinceRepair);
    }

    /** Returns this frame as seen in the own space of {@code parent}: {@code then(parent.inverse())}. */
    public Frame relativeTo(Frame parent) {
        return withPosition(position().minus(parent.position()))
                .then(parent.withPosition(Vec3.ZERO).inverse());
    }

    /** Takes a point from the frame's own space to the world's. */
    public Vec3 pointToWorld(Vec3 point) {
        return Require.finiteSource("point", point, apply(point));
    }

    private Vec3 apply(Vec3 point) {
        return matrix().timesPlus(point, position());
    }

    /** Takes a point from the world's space to the frame's own. */
    public Vec3 pointToLocal(Vec3 point) {
        return matrix().transposed().times(point.requireFinite("point").minus(position()));
    }

    /** Takes a direction from the frame's own space to the world's. The position plays no part. */
    public Vec3 directionToWorld(Vec3 direction) {
        return matrix().times(direction.requireFinite("direction"));
    }

    /** Takes a direction from the world's space to the frame's own. The position plays no part. */
    public Vec3 directionToLocal(Vec3 direction) {
        return matrix().transposed().times(direction.requireFinite("direction"));
    }

    /** Returns the frame that moves in a straight line and {@linkplain Rotation#slerp slerps} towards {@code end}. */
    public Frame lerp(Frame end, double fraction) {
        Rotation rotation = rotation().slerp(end.rotation(), fraction);
        return of(position().lerp(end.position(), fraction), rotation);
    }

    /** Returns whether the positions are at most {@code distance} apart, and the rotations at most {@code angle}. */
    public boolean isCloseTo(Frame other, double distance, Angle angle) {
        return position().isCloseTo(other.position(), distance) && rotation().isCloseTo(other.rotation(), angle);
    }

    /** Returns whether positions and matrices are exactly equal. After arithmetic, use {@link #isCloseTo}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame that && position().equals(that.position()) && matrix().equals(that.matrix());
    }

    @Override
    public int hashCode() {
        return 31 * position().hashCode() + matrix().hashCode();
    }

    @Override
    public String toString() {
        return rotation() + " at " + position();
    }
}
