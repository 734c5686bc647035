package dev.thisway.xna;

import dev.thisway.cube.Axis;
import dev.thisway.space.Affine;
import dev.thisway.space.Angle;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Frame;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.List;

/**
 * An affine mapping in XNA's layout, which is for row vectors: rows 1 to 3 are the images of X, Y and Z, row 4 is the
 * translation, and {@code a.times(b)} applies {@code a} first. Angles are in radians.
 *
 * @param affine the same mapping for column vectors
 */
public record XnaMatrix(Affine affine) {
    public static final XnaMatrix IDENTITY = new XnaMatrix(Affine.IDENTITY);

    static final EulerOrder YAW_PITCH_ROLL = EulerOrder.INTRINSIC_YXZ;

    /**
     * Returns the matrix of the 16 numbers M11, M12 and so on to M44.
     *
     * @throws IllegalArgumentException if one is not finite, or the last column is not 0, 0, 0, 1
     */
    public static XnaMatrix of(double... elements) {
        if (elements.length != 16) {
            throw new IllegalArgumentException("elements must be 16 numbers, got " + elements.length);
        }
        if (elements[3] != 0 || elements[7] != 0 || elements[11] != 0 || elements[15] != 1) {
            throw new IllegalArgumentException("M14, M24, M34 and M44 must be 0, 0, 0 and 1, with no projection, got "
                    + List.of(elements[3], elements[7], elements[11], elements[15]));
        }
        Matrix3 matrix = Matrix3.ofColumns(row(elements, 0), row(elements, 1), row(elements, 2));
        return new XnaMatrix(new Affine(row(elements, 3), matrix));
    }

    private static Vec3 row(double[] elements, int row) {
        return new Vec3(elements[4 * row], elements[4 * row + 1], elements[4 * row + 2]);
    }

    /** Returns the roll about z, then the pitch about x, then the yaw about y. */
    public static XnaMatrix createFromYawPitchRoll(double yaw, double pitch, double roll) {
        return from(Rotation.fromEuler(
                YAW_PITCH_ROLL,
                Angle.ofRadians(yaw, "yaw"),
                Angle.ofRadians(pitch, "pitch"),
                Angle.ofRadians(roll, "roll")));
    }

    /** Returns what {@code CreateRotationX}, {@code Y} or {@code Z} does. */
    public static XnaMatrix createRotation(Axis axis, double radians) {
        return from(Rotation.about(axis, Angle.ofRadians(radians)));
    }

    /** Returns the matrix that scales along the axes. */
    public static XnaMatrix createScale(Vec3 scale) {
        return from(Transform.IDENTITY.withScale(scale));
    }

    /** Returns the matrix that only moves. */
    public static XnaMatrix createTranslation(Vec3 position) {
        return new XnaMatrix(new Affine(position, Matrix3.IDENTITY));
    }

    /** Returns what {@code CreateFromQuaternion} does. */
    public static XnaMatrix from(Rotation rotation) {
        return new XnaMatrix(Affine.from(Frame.of(Vec3.ZERO, rotation)));
    }

    /** Returns scale times rotation times translation. */
    public static XnaMatrix from(Transform transform) {
        return new XnaMatrix(transform.toAffine());
    }

    /** Returns XNA's {@code this * next}, in which this acts first. */
    public XnaMatrix times(XnaMatrix next) {
        return new XnaMatrix(affine.then(next.affine));
    }

    /** Returns what {@code Vector3.Transform} does to a point. */
    public Vec3 transform(Vec3 point) {
        return affine.pointToWorld(point);
    }

    /** Returns row 1, the image of +x. */
    public Vec3 right() {
        return affine.matrix().column(Axis.X);
    }

    /** Returns row 2, the image of +y. */
    public Vec3 up() {
        return affine.matrix().column(Axis.Y);
    }

    /** Returns minus row 3, the image of -z. */
    public Vec3 forward() {
        return affine.matrix().column(Axis.Z).negated();
    }

    /** Returns row 4. */
    public Vec3 translation() {
        return affine.position();
    }

    /**
     * Returns scale, rotation and translation, as {@link Affine#decompose()} does. A mirror gets a negative scale.
     *
     * @throws IllegalArgumentException if the matrix shears or is singular
     */
    public Transform decompose() {
        return affine.decompose();
    }

    /** Returns the 16 numbers M11, M12 and so on to M44. */
    public double[] toArray() {
        double[] elements = new double[16];
        List<Vec3> rows = List.of(right(), up(), forward().negated(), translation());
        for (int row = 0; row < 4; row++) {
            for (Axis column : Axis.values()) {
                elements[4 * row + column.index()] = rows.get(row).along(column) + 0.0;
            }
        }
        elements[15] = 1;
        return elements;
    }
}
