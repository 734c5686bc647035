package dev.thisway.space;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;

/**
 * The base of a turret or camera, on a floor, wall or ceiling or at any other angle. Aiming works in the mount's own
 * space, because differences of the world's Euler angles are right only for an upright mount.
 *
 * <p>Yaw is a turn about the {@code up} axis, and pitch a turn about the axis that is neither that nor the front's.
 * Both have the sign of {@link Rotation#about}: a positive pitch looks down with the front +z of Unity, and up with the
 * front -z of Roblox and XNA. Minecraft, Luanti and Unreal reverse some signs; {@code Engine.aimAlong} gives theirs.
 *
 * @param frame takes the mount's own space to the world's
 * @param front where the barrel points, in the mount's own space, at zero yaw and pitch
 * @param up the axis that points up, in the world and in the mount's own space
 */
public record Mount(Frame frame, Direction front, Axis up) {
    public Mount {
        if (front.axis() == up) {
            throw Require.failure("front", "be perpendicular to up, " + up, front);
        }
    }

    /** Returns a mount on a block in one of the 24 orientations, in a world with y up. A mirror is refused. */
    public static Mount onBlock(Vec3 position, Orientation mounting, Direction front) {
        return new Mount(Frame.of(position, Rotation.from(mounting)), front, Axis.Y);
    }

    /** Returns the {@linkplain #aimAlong aim} at a point of the world, which must differ from the mount's position. */
    public Aim aimAt(Vec3 target) {
        return aimAlongUnit(frame.directionTo(target));
    }

    /**
     * Returns the aim along a direction of the world. Yaw is above -180 and up to 180 degrees, and pitch from -90 to
     * 90. Along the mount's own vertical, yaw is zero.
     */
    public Aim aimAlong(Vec3 direction) {
        return aimAlongUnit(direction.normalized("direction"));
    }

    private Aim aimAlongUnit(Vec3 direction) {
        Vec3 local = frame.matrix().transposed().times(direction);
        double ahead = local.dot(Vec3.from(front));
        double aside = local.dot(Vec3.from(up.positive().cross(front)));
        double level = Math.sqrt(ahead * ahead + aside * aside);
        boolean vertical = level < Directions.PARALLEL;
        Angle yaw = Angle.computed(vertical ? 0 : Trig.atan2(aside, ahead));
        Angle pitch = Angle.computed(Trig.atan2(raising().sign() * local.along(up), vertical ? 0 : level));
        return new Aim(yaw, pitch);
    }

    /** Returns the barrel's rotation in the mount's own space: the pitch, then the yaw. */
    public Rotation localRotation(Aim aim) {
        return Rotation.about(raising().axis(), aim.pitch()).then(Rotation.about(up, aim.yaw()));
    }

    /** Returns where the barrel points in the world, with length 1. */
    public Vec3 direction(Aim aim) {
        return frame.directionToWorld(localRotation(aim).apply(Vec3.from(front)));
    }

    /** Returns whether the mount's top points within 45 degrees of straight down. */
    public boolean isOnCeiling() {
        return frame.directionToWorld(Vec3.from(up.positive())).along(up) < -Math.sqrt(0.5);
    }

    /**
     * Returns the pitches that reach {@code upRange} towards the sky and {@code downRange} towards the ground from a
     * resting pitch. On a ceiling the two change sides. On a wall, up is towards the mount's own top.
     *
     * @throws IllegalArgumentException if a range is negative
     */
    public PitchLimits pitchLimits(Angle centre, Angle upRange, Angle downRange) {
        Require.notNegative("upRange", upRange.degrees());
        Require.notNegative("downRange", downRange.degrees());
        boolean positiveIsSkyward = (raising().sign() > 0) != isOnCeiling();
        return positiveIsSkyward
                ? new PitchLimits(centre.minus(downRange), centre.plus(upRange))
                : new PitchLimits(centre.minus(upRange), centre.plus(downRange));
    }

    /** A positive turn about this direction takes the front towards the top. */
    private Direction raising() {
        return front.cross(up.positive());
    }
}
