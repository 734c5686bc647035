package dev.thisway.xna;

import static dev.thisway.xna.XnaMatrix.YAW_PITCH_ROLL;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.space.Aim;
import dev.thisway.space.Angle;
import dev.thisway.space.Frame;
import dev.thisway.space.Mount;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;

/**
 * Rotations as vectors in which x is the pitch, y the yaw and z the roll: the way back from {@code
 * CreateFromYawPitchRoll}, which XNA lacks. They are in radians unless a name says degrees. A returned pitch is from
 * -90 to 90 degrees, and at either end the roll is zero. Yaw and roll are above -180 and up to 180 degrees.
 */
public final class EulerVectors {
    private EulerVectors() {}

    /** Returns the roll about z, then the pitch about x, then the yaw about y. */
    public static XnaMatrix toMatrix(Vec3 radians) {
        return XnaMatrix.createFromYawPitchRoll(radians.y(), radians.x(), radians.z());
    }

    /** Returns the angles of a quaternion of any length but zero. */
    public static Vec3 fromQuaternion(Quaternion quaternion) {
        return fromRotation(Rotation.from(quaternion));
    }

    /**
     * Returns the angles of a matrix, whatever its translation and positive scale.
     *
     * @throws IllegalArgumentException if it mirrors, shears or is singular
     */
    public static Vec3 fromMatrix(XnaMatrix matrix) {
        Transform parts = matrix.decompose();
        if (parts.scale().x() < 0 || parts.scale().y() < 0 || parts.scale().z() < 0) {
            throw new IllegalArgumentException("matrix must not mirror, got the scale " + parts.scale());
        }
        return fromRotation(parts.rotation());
    }

    private static Vec3 fromRotation(Rotation rotation) {
        return rotation.toEuler(YAW_PITCH_ROLL).toXyzRadians();
    }

    /**
     * Returns the pitch and yaw that point forward from one point at another, with no roll. Straight up or down, the
     * yaw is zero.
     *
     * @throws IllegalArgumentException if the points are equal
     */
    public static Vec3 angleTo(Vec3 from, Vec3 target) {
        Aim aim = new Mount(Frame.of(from.requireFinite("from")), Direction.NEG_Z, Axis.Y).aimAt(target);
        return new Vec3(aim.pitch().radians(), aim.yaw().radians(), 0);
    }

    /** Converts each of three angles to degrees. */
    public static Vec3 toDegrees(Vec3 radians) {
        return radians.requireFinite("radians").times(Math.toDegrees(1));
    }

    /** Converts each of three angles to radians. */
    public static Vec3 toRadians(Vec3 degrees) {
        return degrees.requireFinite("degrees").times(Math.toRadians(1));
    }

    /** Returns a transform's rotation in degrees, as an editor would show it. */
    public static Vec3 rotationDegrees(Transform transform) {
        return toDegrees(fromRotation(transform.rotation()));
    }

    /** Returns a transform with its rotation set in degrees. Position and scale stay. */
    public static Transform withRotationDegrees(Transform transform, Vec3 degrees) {
        degrees.requireFinite("degrees");
        Angle pitch = Angle.ofDegrees(degrees.x());
        Angle yaw = Angle.ofDegrees(degrees.y());
        Angle roll = Angle.ofDegrees(degrees.z());
        return transform.withRotation(Rotation.fromEuler(YAW_PITCH_ROLL, yaw, pitch, roll));
    }
}
