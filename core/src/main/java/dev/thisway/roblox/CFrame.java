package dev.thisway.roblox;

import dev.thisway.cube.Axis;
import dev.thisway.space.Affine;
import dev.thisway.space.Angle;
import dev.thisway.space.AxisAngle;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Roblox's coordinate frame, in doubles. {@code CFrame.new} is {@code of}, and the operators are {@code times}, {@code
 * plus} and {@code minus}. Angles are in radians, and are passed and returned as x, y, z whatever their order.
 *
 * <p>Like Roblox, it keeps the 12 numbers that it is given, and multiplies and transposes them unchecked. Calls that
 * need a rotation (angles, {@code lerp}, {@code toFrame}) accept rounding of up to 2e-4, and otherwise throw an {@link
 * IllegalArgumentException}. So do NaN, infinities and zero directions everywhere.
 */
public final class CFrame {
    public static final CFrame IDENTITY = of(Vec3.ZERO);

    private static final double FUZZY_EPSILON = 1e-5;

    // Flat, because JDK 17 still allocates the inner objects of a result that never escapes.
    private final double x, y, z, r00, r01, r02, r10, r11, r12, r20, r21, r22;

    private CFrame(Vec3 position, Matrix3 matrix) {
        position.requireFinite("position");
        matrix.requireFinite("matrix");
        x = position.x();
        y = position.y();
        z = position.z();
        r00 = matrix.m00();
        r01 = matrix.m01();
        r02 = matrix.m02();
        r10 = matrix.m10();
        r11 = matrix.m11();
        r12 = matrix.m12();
        r20 = matrix.m20();
        r21 = matrix.m21();
        r22 = matrix.m22();
    }

    /** Returns the same position and rotation as a frame has. */
    public static CFrame from(Frame frame) {
        // Adding zeros turns the -0.0 that a formula may leave into 0.0, which prints better.
        return new CFrame(frame.position(), frame.matrix().plus(Matrix3.ofDiagonal(Vec3.ZERO)));
    }

    private static CFrame from(Rotation rotation) {
        return from(Frame.of(Vec3.ZERO, rotation));
    }

    /** Returns the identity. */
    public static CFrame of() {
        return IDENTITY;
    }

    /** Returns a position with no rotation. */
    public static CFrame of(Vec3 position) {
        return new CFrame(position, Matrix3.IDENTITY);
    }

    /** Returns a position with no rotation. */
    public static CFrame of(double x, double y, double z) {
        return of(new Vec3(x, y, z));
    }

    /** The older spelling of {@link #lookAt(Vec3, Vec3)}. */
    public static CFrame of(Vec3 position, Vec3 target) {
        return lookAt(position, target);
    }

    /** Returns a position and a quaternion with the scalar last, which is normalised. */
    public static CFrame of(double x, double y, double z, double qx, double qy, double qz, double qw) {
        return from(Frame.of(new Vec3(x, y, z), Rotation.ofXyzw(qx, qy, qz, qw)));
    }

    /** Returns a position and a matrix by rows, kept as given. The columns are right, up and back. */
    public static CFrame of(
            double x,
            double y,
            double z,
            double r00,
            double r01,
            double r02,
            double r10,
            double r11,
            double r12,
            double r20,
            double r21,
            double r22) {
        return new CFrame(new Vec3(x, y, z), new Matrix3(r00, r01, r02, r10, r11, r12, r20, r21, r22));
    }

    /** Reads the 12 {@linkplain #components() numbers}, separated by commas or white space. */
    public static CFrame parse(String text) {
        double[] n = CFrameText.parse(text);
        return of(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11]);
    }

    /** Looks from one point at another, with +y up. Straight up or down, the up vector is +x. */
    public static CFrame lookAt(Vec3 at, Vec3 target) {
        return lookAt(at, target, Vec3.Y);
    }

    /** Looks from one point at another. For an {@code up} along the view, see {@link Rotation#lookAlong}. */
    public static CFrame lookAt(Vec3 at, Vec3 target, Vec3 up) {
        return from(Frame.lookAt(at.requireFinite("at"), target, up));
    }

    /** Looks from a point in a direction, with +y up. */
    public static CFrame lookAlong(Vec3 at, Vec3 direction) {
        return lookAlong(at, direction, Vec3.Y);
    }

    /** Looks from a point in a direction. */
    public static CFrame lookAlong(Vec3 at, Vec3 direction, Vec3 up) {
        return lookAt(Vec3.ZERO, direction.normalized("direction"), up).plus(at.requireFinite("at"));
    }

    /** Returns the shortest turn. For opposite vectors, see {@link Rotation#between}. */
    public static CFrame fromRotationBetweenVectors(Vec3 from, Vec3 to) {
        return from(Rotation.between(from, to));
    }

    /** Returns the product of turns about x, y and z, multiplied from left to right as the order is spelled. */
    public static CFrame fromEulerAngles(double rx, double ry, double rz, RotationOrder order) {
        // JDK 17 would allocate the angles inside an EulerAngles.
        Vec3 radians = new Vec3(
                Angle.ofRadians(rx, "rx").radians(),
                Angle.ofRadians(ry, "ry").radians(),
                Angle.ofRadians(rz, "rz").radians());
        return from(Rotation.fromEuler(
                order.toEulerOrder(), order.angle(0, radians), order.angle(1, radians), order.angle(2, radians)));
    }

    /** Returns Rx·Ry·Rz. */
    public static CFrame fromEulerAngles(double rx, double ry, double rz) {
        return fromEulerAngles(rx, ry, rz, RotationOrder.XYZ);
    }

    /** Returns Rx·Ry·Rz. */
    public static CFrame fromEulerAnglesXYZ(double rx, double ry, double rz) {
        return fromEulerAngles(rx, ry, rz, RotationOrder.XYZ);
    }

    /** Returns Rx·Ry·Rz, which is a part's {@code Rotation}, but in radians. */
    public static CFrame angles(double rx, double ry, double rz) {
        return fromEulerAngles(rx, ry, rz, RotationOrder.XYZ);
    }

    /** Returns Ry·Rx·Rz. */
    public static CFrame fromEulerAnglesYXZ(double rx, double ry, double rz) {
        return fromEulerAngles(rx, ry, rz, RotationOrder.YXZ);
    }

    /** Returns Ry·Rx·Rz, which is a part's {@code Orientation}, but in radians. */
    public static CFrame fromOrientation(double rx, double ry, double rz) {
        return fromEulerAngles(rx, ry, rz, RotationOrder.YXZ);
    }

    /** Returns a turn in radians about an axis, which is normalised, by the right-hand rule. */
    public static CFrame fromAxisAngle(Vec3 axis, double angle) {
        return from(Rotation.fromAxisAngle(axis, Angle.ofRadians(angle, "angle")));
    }

    /** Returns the frame with these right and up vectors. The back vector is their cross product, normalised. */
    public static CFrame fromMatrix(Vec3 position, Vec3 vX, Vec3 vY) {
        return fromMatrix(
                position,
                vX,
                vY,
                vX.requireFinite("vX").cross(vY.requireFinite("vY")).normalized("vX cross vY"));
    }

    /** Returns the frame with these right, up and back vectors, kept as given. */
    public static CFrame fromMatrix(Vec3 position, Vec3 vX, Vec3 vY, Vec3 vZ) {
        return new CFrame(
                position, Matrix3.ofColumns(vX.requireFinite("vX"), vY.requireFinite("vY"), vZ.requireFinite("vZ")));
    }

    /** Returns the translation, in studs. */
    public Vec3 position() {
        return new Vec3(x, y, z);
    }

    private Matrix3 matrix() {
        return new Matrix3(r00, r01, r02, r10, r11, r12, r20, r21, r22);
    }

    /** Returns this frame at the origin. */
    public CFrame rotation() {
        return new CFrame(Vec3.ZERO, matrix());
    }

    /** Returns the position's x. */
    public double x() {
        return x;
    }

    /** Returns the position's y. */
    public double y() {
        return y;
    }

    /** Returns the position's z. */
    public double z() {
        return z;
    }

    /** Returns the first column, which points right. */
    public Vec3 xVector() {
        return matrix().column(Axis.X);
    }

    /** Returns the second column, which points up. */
    public Vec3 yVector() {
        return matrix().column(Axis.Y);
    }

    /** Returns the third column, which points back. */
    public Vec3 zVector() {
        return matrix().column(Axis.Z);
    }

    /** Returns {@link #xVector()}. */
    public Vec3 rightVector() {
        return xVector();
    }

    /** Returns {@link #yVector()}. */
    public Vec3 upVector() {
        return yVector();
    }

    /** Returns minus {@link #zVector()}: where the frame faces. */
    public Vec3 lookVector() {
        return zVector().negated();
    }

    /** Returns x, y and z, then the matrix by rows. */
    public double[] components() {
        return new double[] {x, y, z, r00, r01, r02, r10, r11, r12, r20, r21, r22};
    }

    /** Returns {@link #components()}. */
    public double[] getComponents() {
        return components();
    }

    /** Returns {@code this * other}, in which {@code other} acts first. */
    public CFrame times(CFrame other) {
        return new CFrame(times(other.position()), matrix().times(other.matrix()));
    }

    /** Returns {@code this * point}, which takes it to world space. */
    public Vec3 times(Vec3 point) {
        return matrix().times(point.requireFinite("point")).plus(position());
    }

    /** Returns this frame moved along the world's axes. */
    public CFrame plus(Vec3 offset) {
        return new CFrame(position().plus(offset.requireFinite("offset")), matrix());
    }

    /** Returns this frame moved back along the world's axes. */
    public CFrame minus(Vec3 offset) {
        return plus(offset.negated());
    }

    /** Returns the inverse by transposing, as Roblox does. It undoes the frame only if the matrix is orthonormal. */
    public CFrame inverse() {
        Matrix3 back = matrix().transposed();
        return new CFrame(back.times(-1).times(position()), back);
    }

    /** Returns the frame at {@code alpha} on the way to {@code goal}, as {@link Frame#lerp} finds it. */
    public CFrame lerp(CFrame goal, double alpha) {
        return from(toFrame().lerp(goal.toFrame(), alpha));
    }

    /** Returns this frame with the {@linkplain Rotation#nearestTo nearest rotation}. A mirror is refused. */
    public CFrame orthonormalize() {
        return from(Frame.of(position(), Rotation.nearestTo(matrix())));
    }

    /** Returns {@code this * other}. */
    public CFrame toWorldSpace(CFrame other) {
        return times(other);
    }

    /** Applies {@link #toWorldSpace(CFrame)} to each argument. */
    public List<CFrame> toWorldSpace(CFrame... all) {
        return Stream.of(all).map(this::toWorldSpace).toList();
    }

    /** Returns {@code inverse() * other}. */
    public CFrame toObjectSpace(CFrame other) {
        return inverse().times(other);
    }

    /** Applies {@link #toObjectSpace(CFrame)} to each argument. */
    public List<CFrame> toObjectSpace(CFrame... all) {
        return Stream.of(all).map(this::toObjectSpace).toList();
    }

    /** Returns {@code this * point}. */
    public Vec3 pointToWorldSpace(Vec3 point) {
        return times(point);
    }

    /** Applies {@link #pointToWorldSpace(Vec3)} to each argument. */
    public List<Vec3> pointToWorldSpace(Vec3... all) {
        return Stream.of(all).map(this::pointToWorldSpace).toList();
    }

    /** Returns how far right, up and back of this frame a point is. */
    public Vec3 pointToObjectSpace(Vec3 point) {
        return vectorToObjectSpace(point.requireFinite("point").minus(position()));
    }

    /** Applies {@link #pointToObjectSpace(Vec3)} to each argument. */
    public List<Vec3> pointToObjectSpace(Vec3... all) {
        return Stream.of(all).map(this::pointToObjectSpace).toList();
    }

    /** Turns a direction into world space. The position plays no part. */
    public Vec3 vectorToWorldSpace(Vec3 direction) {
        return matrix().times(direction.requireFinite("direction"));
    }

    /** Applies {@link #vectorToWorldSpace(Vec3)} to each argument. */
    public List<Vec3> vectorToWorldSpace(Vec3... all) {
        return Stream.of(all).map(this::vectorToWorldSpace).toList();
    }

    /** Turns a direction into this frame's space. The position plays no part. */
    public Vec3 vectorToObjectSpace(Vec3 direction) {
        return matrix().transposed().times(direction.requireFinite("direction"));
    }

    /** Applies {@link #vectorToObjectSpace(Vec3)} to each argument. */
    public List<Vec3> vectorToObjectSpace(Vec3... all) {
        return Stream.of(all).map(this::vectorToObjectSpace).toList();
    }

    /** Undoes {@code fromEulerAngles}, with the ranges of {@link Rotation#toEuler}. */
    public Vec3 toEulerAngles(RotationOrder order) {
        return toRotation().toEuler(order.toEulerOrder()).toXyzRadians();
    }

    /** Undoes {@code fromEulerAngles}, and counts a rotation this near to gimbal lock as locked. Suits saved floats. */
    public Vec3 toEulerAngles(RotationOrder order, Angle lockWithin) {
        return toRotation().toEuler(order.toEulerOrder(), lockWithin).toXyzRadians();
    }

    /** Returns the angles of Rx·Ry·Rz. */
    public Vec3 toEulerAngles() {
        return toEulerAngles(RotationOrder.XYZ);
    }

    /** Returns the angles of Rx·Ry·Rz. */
    public Vec3 toEulerAnglesXYZ() {
        return toEulerAngles(RotationOrder.XYZ);
    }

    /** Returns the angles of Ry·Rx·Rz. */
    public Vec3 toEulerAnglesYXZ() {
        return toEulerAngles(RotationOrder.YXZ);
    }

    /** Returns the angles of Ry·Rx·Rz, which is a part's {@code Orientation}, but in radians. */
    public Vec3 toOrientation() {
        return toEulerAngles(RotationOrder.YXZ);
    }

    /** Returns a unit axis and an angle from 0 to pi. With no rotation, the axis is +x. */
    public AxisAngle toAxisAngle() {
        return toRotation().toAxisAngle();
    }

    /** Returns the radians between the two rotations, from 0 to pi. */
    public double angleBetween(CFrame other) {
        return toRotation().angleTo(other.toRotation()).radians();
    }

    /** Returns whether each of the 12 numbers is within 1e-5 of the other's. */
    public boolean fuzzyEq(CFrame other) {
        return fuzzyEq(other, FUZZY_EPSILON);
    }

    /** Returns whether each of the 12 numbers is within {@code epsilon} of the other's. */
    public boolean fuzzyEq(CFrame other, double epsilon) {
        if (!(epsilon >= 0 && Double.isFinite(epsilon))) {
            throw new IllegalArgumentException("epsilon must be finite and not negative, got " + epsilon);
        }
        Vec3 gap = position().minus(other.position());
        return Math.max(Math.abs(gap.x()), Math.max(Math.abs(gap.y()), Math.abs(gap.z()))) <= epsilon
                && matrix().distanceTo(other.matrix()) <= epsilon;
    }

    /** Returns the rigid frame, with the matrix's rounding taken out. */
    public Frame toFrame() {
        return Frame.fromMatrix(position(), matrix());
    }

    /** Returns the 12 numbers as they are. */
    public Affine toAffine() {
        return new Affine(position(), matrix());
    }

    private Rotation toRotation() {
        return Rotation.fromMatrix(matrix());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CFrame that && toAffine().equals(that.toAffine());
    }

    @Override
    public int hashCode() {
        return toAffine().hashCode();
    }

    /** Returns the 12 numbers as Roblox prints them, to nine significant digits. */
    @Override
    public String toString() {
        return CFrameText.print(components());
    }
}
