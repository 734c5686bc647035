package dev.thisway.space;

/** The yaw and pitch of something that swivels on a {@link Mount}, which defines their axes and signs. */
public record Aim(Angle yaw, Angle pitch) {
    /** Returns the same aim with the yaw nearest to the current one, so that tracking never swings the long way. */
    public Aim closestTo(Angle currentYaw) {
        return new Aim(yaw.closestTo(currentYaw), pitch);
    }

    /** Returns this aim with its pitch held to the limits. */
    public Aim within(PitchLimits limits) {
        return new Aim(yaw, limits.clamp(pitch));
    }

    /** Returns this aim with its yaw and pitch each moved towards the target's by at most their limit. */
    public Aim turnedTowards(Aim target, Angle yawLimit, Angle pitchLimit) {
        return new Aim(yaw.turnedTowards(target.yaw, yawLimit), pitch.turnedTowards(target.pitch, pitchLimit));
    }
}
