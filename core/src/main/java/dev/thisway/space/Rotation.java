package dev.thisway.space;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.internal.Slerp;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A turn about the origin, which never mirrors or scales. It does not drift under repeated composition, and quarter
 * turns and their products have exact matrices and Euler angles.
 *
 * <p>NaN, an infinity or a zero direction causes an {@link IllegalArgumentException} that names the argument.
 */
public final class Rotation {
    public static final Rotation IDENTITY = ofXyzw(0, 0, 0, 1);

    /** How far a squared length may be from 1 and still be left alone. {@link Quaternion#toMatrix} divides it out. */
    static final double UNIT = 4e-15;

    /** Products compound the error of the length. Counting them is free, and measuring it would cost a third more. */
    private static final int PRODUCTS_BETWEEN_REPAIRS = 4;

    private final double x;
    private final double y;
    private final double z;
    private final double w;
    private final int productsSinceRepair;

    private Rotation(Quaternion q, int productsSinceRepair) {
        x = q.x();
        y = q.y();
        z = q.z();
        w = q.w();
        this.productsSinceRepair = productsSinceRepair;
    }

    /** For a quaternion that a formula has made, with length 1. */
    static Rotation ofUnit(Quaternion q) {
        return new Rotation(q, 0);
    }

    /** Returns the rotation of a quaternion with the scalar last. Its length may be anything but zero. */
    public static Rotation ofXyzw(double x, double y, double z, double w) {
        double squared = new Quaternion(x, y, z, w).squaredLength();
        if (!(Math.abs(squared - 1) <= UNIT)) {
            double rescale = Vec3.rescale(squared);
            double length = rescaledLength(x, y, z, w, rescale);
            x = x * rescale / length;
            y = y * rescale / length;
            z = z * rescale / length;
            w = w * rescale / length;
        }
        return ofUnit(new Quaternion(x, y, z, w));
    }

    private static double rescaledLength(double x, double y, double z, double w, double rescale) {
        double length = Math.sqrt(new Quaternion(x, y, z, w).scaled(rescale).squaredLength());
        if (length == 0 || !Double.isFinite(length)) {
            throw Require.failure("quaternion", length == 0 ? "not be zero" : "be finite", new Quaternion(x, y, z, w));
        }
        return length;
    }

    /** Returns the rotation of a quaternion with the scalar first. Its length may be anything but zero. */
    public static Rotation ofWxyz(double w, double x, double y, double z) {
        return ofXyzw(x, y, z, w);
    }

    /** Returns the rotation of a quaternion, whose length may be anything but zero. */
    public static Rotation from(Quaternion q) {
        return ofXyzw(q.x(), q.y(), q.z(), q.w());
    }

    /** Returns a cube orientation as a rotation. A mirror is refused. */
    public static Rotation from(Orientation orientation) {
        if (orientation.isMirror()) {
            throw Require.failure("orientation", "be a rotation, but it mirrors", orientation);
        }
        return ofUnit(Quaternion.fromMatrix(Matrix3.from(orientation)));
    }

    /**
     * Returns the rotation of a matrix for column vectors. Rounding of up to 2e-4 in each element is taken out.
     *
     * @throws IllegalArgumentException that says whether the matrix mirrors, shears, scales or is singular
     */
    public static Rotation fromMatrix(Matrix3 matrix) {
        return ofUnit(Quaternion.fromMatrix(Orthonormal.clean("matrix", matrix)));
    }

    /**
     * Repairs a matrix however far it has drifted: returns the rotation with the least squared difference from it.
     *
     * @throws IllegalArgumentException if the matrix mirrors or is singular, which is no drift
     */
    public static Rotation nearestTo(Matrix3 matrix) {
        if (Orthonormal.unitColumns("matrix", matrix).determinant() < 0) {
            throw Require.failure("matrix", "be near a rotation, but it mirrors", matrix);
        }
        return Orthonormal.isRotation(matrix) ? fromMatrix(matrix) : Fit.nearestTo(matrix);
    }

    /** Returns a turn about a coordinate axis. A positive one about z takes +x towards +y. */
    public static Rotation about(Axis axis, Angle angle) {
        return ofUnit(Quaternion.fromAxisAngle(Vec3.from(axis.positive()), angle.radiansWithinTurn()));
    }

    /** Returns a turn about an axis of any length but zero, by the right-hand rule in right-handed axes. */
    public static Rotation fromAxisAngle(Vec3 axis, Angle angle) {
        return ofUnit(Quaternion.fromAxisAngle(axis.normalized("axis"), angle.radiansWithinTurn()));
    }

    /** Returns a turn about a vector by its length in radians. The zero vector gives the identity. */
    public static Rotation fromRotationVector(Vec3 radians) {
        double length = radians.requireFinite("rotation vector").length();
        return length == 0 ? IDENTITY : fromAxisAngle(radians, Angle.ofRadians(length));
    }

    /** Returns the rotation of three angles of any size, listed as the order spells its axes. */
    public static Rotation fromEuler(EulerOrder order, Angle first, Angle second, Angle third) {
        return ofUnit(EulerFormulas.toQuaternion(
                order, first.radiansWithinTurn(), second.radiansWithinTurn(), third.radiansWithinTurn()));
    }

    /**
     * Returns the shortest turn from one direction to another. For opposite ones it is the half turn about the
     * perpendicular nearest to +y, or about +x if they lie along y.
     */
    public static Rotation between(Vec3 from, Vec3 to) {
        return Directions.between(from.normalized("from"), to.normalized("to"));
    }

    /**
     * Returns the rotation that points -z along {@code direction}, and +y as near to {@code up} as it can. If the two
     * are parallel, as when looking straight up, +x stands in for {@code up}; or +y, if they lie along x.
     */
    public static Rotation lookAlong(Vec3 direction, Vec3 up) {
        Matrix3 look = Directions.lookAlong(direction.normalized("direction"), up.normalized("up"));
        return ofUnit(Quaternion.fromMatrix(look));
    }

    /** As {@link #lookAlong(Vec3, Vec3)}, for a body with another front and top, such as +z and +y in Unity. */
    public static Rotation lookAlong(Vec3 direction, Vec3 up, Direction front, Direction top) {
        return from(Orientation.fromTopAndFront(top, front).inverse()).then(lookAlong(direction, up));
    }

    /** Returns a rotation drawn uniformly from all rotations. */
    public static Rotation random(RandomGenerator random) {
        return ofXyzw(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    /** Returns the {@linkplain #mean(List, double[]) mean} with equal weights. */
    public static Rotation mean(List<Rotation> rotations) {
        return mean(rotations, Fit.equalWeights(rotations.size()));
    }

    /**
     * Returns the chordal mean: the rotation whose matrix has the least weighted squared difference from theirs. Where
     * several do equally well, it is the smallest turn. Weights must not be negative, nor all zero.
     */
    public static Rotation mean(List<Rotation> rotations, double[] weights) {
        return Fit.mean(rotations, weights);
    }

    /** Returns the {@linkplain #bestFit(List, List, double[]) best fit} with equal weights. */
    public static Rotation bestFit(List<Vec3> from, List<Vec3> to) {
        return bestFit(from, to, Fit.equalWeights(from.size()));
    }

    /**
     * Returns the rotation that takes each {@code from} to its {@code to} with the least weighted squared distance, so
     * longer vectors count more. Where several do equally well, as for one pair, it is the smallest turn.
     */
    public static Rotation bestFit(List<Vec3> from, List<Vec3> to, double[] weights) {
        return Fit.pairs(from, to, weights);
    }

    /** Returns this followed by {@code next}: the product {@code next * this}. */
    public Rotation then(Rotation next) {
        Quaternion product = next.toQuaternion().times(toQuaternion());
        int products = productsSinceRepair + next.productsSinceRepair + 1;
        boolean repair = products > PRODUCTS_BETWEEN_REPAIRS;
        return new Rotation(product.scaled(repair ? 1.5 - 0.5 * product.squaredLength() : 1), repair ? 0 : products);
    }

    /** Returns the rotation that undoes this one. */
    public Rotation inverse() {
        return new Rotation(toQuaternion().conjugate(), productsSinceRepair);
    }

    /** Turns a point or direction, which takes it from a body's own space to the world's. */
    public Vec3 apply(Vec3 vector) {
        return Require.finiteSource("vector", vector, toQuaternion().turn(vector, 4 * (w * w)));
    }

    /** Returns the size of the turn, from 0 to 180 degrees. */
    public Angle angle() {
        return Angle.computed(2 * Trig.acuteAtan2(toQuaternion().vector().length(), Math.abs(w)));
    }

    /** Returns the size of the shortest turn from here to {@code other}, from 0 to 180 degrees. */
    public Angle angleTo(Rotation other) {
        return inverse().then(other).angle();
    }

    /** Returns whether {@link #angleTo} is at most {@code tolerance}. */
    public boolean isCloseTo(Rotation other, Angle tolerance) {
        return angleTo(other).radians() <= Require.notNegative("tolerance", tolerance.radians());
    }

    /**
     * Returns a point on the shortest arc, at constant speed: exactly this at 0 and {@code end} at 1. Other fractions,
     * up to 1000 in size, continue the arc. Across a half turn, where both ways are as short, it goes from this
     * {@linkplain #toQuaternion quaternion} towards that of {@code end}.
     */
    public Rotation slerp(Rotation end, double fraction) {
        return from(toQuaternion().slerp(end.toQuaternion(), Slerp.requireFraction(fraction)));
    }

    /** Returns this turned the shortest way towards {@code target} by at most {@code limit}, and exactly it once there. */
    public Rotation turnedTowards(Rotation target, Angle limit) {
        double whole = angleTo(target).radians();
        double most = Require.notNegative("limit", limit.radians());
        return whole <= most ? target : slerp(target, most / whole);
    }

    /**
     * Returns the part that turns about a body's own axis: {@code twistAbout(axis).then(swingOf(axis))} is this
     * rotation. Where the axis is swung by a half turn, any twist would do, and it is none.
     */
    public Rotation twistAbout(Vec3 axis) {
        Vec3 along = toQuaternion().vector().projectedOnto(axis.normalized("axis"));
        boolean free = Math.hypot(along.length(), w) < Directions.PARALLEL;
        return free ? IDENTITY : ofXyzw(along.x(), along.y(), along.z(), w);
    }

    /** Returns the shortest turn that takes a body's own axis to where this rotation takes it. */
    public Rotation swingOf(Vec3 axis) {
        return twistAbout(axis).inverse().then(this);
    }

    /** Returns the nearest of the 24 cube rotations, and the angle that is left over. */
    public CubeFit nearestOrientation() {
        return CubeFit.of(this);
    }

    /** Returns the unit quaternion. Its negative is the same rotation; a quaternion that was given keeps its sign. */
    public Quaternion toQuaternion() {
        return new Quaternion(x, y, z, w);
    }

    /** Returns the matrix for column vectors. */
    public Matrix3 toMatrix() {
        return toQuaternion().toMatrix();
    }

    /**
     * Returns a unit axis, and an angle from 0 to 180 degrees. The identity has the axis +x. A half turn has the axis
     * whose first coordinate other than zero is positive.
     */
    public AxisAngle toAxisAngle() {
        double side = w != 0 ? w : x != 0 ? x : y != 0 ? y : z;
        Vec3 vector = toQuaternion().vector().times(Math.signum(side)).plus(Vec3.ZERO);
        Vec3 axis = vector.equals(Vec3.ZERO) ? Vec3.X : vector.normalized();
        Angle angle = angle();
        return new AxisAngle(axis, angle);
    }

    /** Returns the axis of {@link #toAxisAngle()} times its angle in radians. */
    public Vec3 toRotationVector() {
        AxisAngle turn = toAxisAngle();
        return turn.axis().times(turn.angle().radians());
    }

    /**
     * Returns Euler angles that give this rotation back within 4e-15 radians, at and near gimbal lock too. The second
     * is from -90 to 90 degrees, or from 0 to 180 if the order repeats an axis. The others are above -180 and up to
     * 180. At lock, the {@linkplain EulerOrder roll} is zero.
     */
    public EulerAngles toEuler(EulerOrder order) {
        return toEuler(order, EulerFormulas.LOCK);
    }

    /**
     * As {@link #toEuler(EulerOrder)}, but a rotation this near to gimbal lock is moved onto it. Use it for data that
     * were rounded to floats, in which a locked rotation misses lock by about 1e-7 radians and has an arbitrary roll.
     *
     * @param lockWithin from 0 to 45 degrees; the result can be off by as much
     */
    public EulerAngles toEuler(EulerOrder order, Angle lockWithin) {
        if (lockWithin.degrees() < 0 || lockWithin.degrees() > 45) {
            throw Require.failure("lockWithin", "be from 0 to 45 degrees", lockWithin);
        }
        return toEuler(order, Math.max(lockWithin.sin(), EulerFormulas.LOCK));
    }

    private EulerAngles toEuler(EulerOrder order, double lockSine) {
        Vec3 radians = EulerFormulas.toAngles(order, toQuaternion(), lockSine);
        Angle first = Angle.computed(radians.x());
        Angle second = Angle.computed(radians.y());
        Angle third = Angle.computed(radians.z());
        return new EulerAngles(order, first, second, third);
    }

    /**
     * Returns the Euler angles that turn least in total: (0, 180, 0) where {@link #toEuler(EulerOrder)} gives (180, 0,
     * 180). All three are above -180 and up to 180 degrees.
     */
    public EulerAngles toSimplestEuler(EulerOrder order) {
        return toEuler(order).simplest();
    }

    /**
     * Returns the Euler angles that are nearest to earlier ones, in their order and with as many whole turns as that
     * takes. Within 3e-7 radians of gimbal lock, which is the noise of floats, the roll stays what it was.
     */
    public EulerAngles toEulerNear(EulerAngles earlier) {
        return NearestEuler.of(this, earlier);
    }

    /** Returns whether the matrices are exactly equal. After arithmetic, use {@link #isCloseTo}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rotation that && toMatrix().equals(that.toMatrix());
    }

    @Override
    public int hashCode() {
        return toMatrix().hashCode();
    }

    @Override
    public String toString() {
        AxisAngle turn = toAxisAngle();
        return turn.angle().degrees() + " deg about " + turn.axis();
    }
}
