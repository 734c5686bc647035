package dev.thisway.space;

/** A rotation as {@link Rotation#toAxisAngle()} gives it: a unit axis, and an angle from 0 to 180 degrees. */
public record AxisAngle(Vec3 axis, Angle angle) {}
