package dev.thisway.space;

import static dev.thisway.space.internal.Hardware.mulAdd;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Cell;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import org.jspecify.annotations.Nullable;

/** A point, a direction, or any three numbers that belong to the axes. Equality is exact, but -0.0 equals 0.0. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Returns the unit vector along one of the six directions. */
    public static Vec3 from(Direction direction) {
        return new Vec3(direction.along(Axis.X), direction.along(Axis.Y), direction.along(Axis.Z));
    }

    /** Returns the point with a cell's coordinates. Whether that is its corner or its centre depends on the game. */
    public static Vec3 from(Cell cell) {
        return new Vec3(cell.x(), cell.y(), cell.z());
    }

    /** Returns one coordinate. */
    public double along(Axis axis) {
        return axis == Axis.X ? x : axis == Axis.Y ? y : z;
    }

    /** Returns the sum. */
    @Formula
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns the vector from {@code other} to this. */
    @Formula
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns a multiple. */
    @Formula
    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Returns each coordinate divided by a number. */
    @Formula
    public Vec3 dividedBy(double divisor) {
        return new Vec3(x / divisor, y / divisor, z / divisor);
    }

    /** Returns the opposite vector. */
    @Formula
    public Vec3 negated() {
        return new Vec3(0 - x, 0 - y, 0 - z);
    }

    /** Returns the dot product. */
    @Formula
    public double dot(Vec3 other) {
        return mulAdd(x, other.x, mulAdd(y, other.y, z * other.z));
    }

    /** Returns the numeric cross product: X crossed with Y is Z in either handedness. */
    @Formula
    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    @Formula
    Vec3 timesPlus(double factor, Vec3 offset) {
        return new Vec3(mulAdd(x, factor, offset.x), mulAdd(y, factor, offset.y), mulAdd(z, factor, offset.z));
    }

    @Formula
    Vec3 crossPlus(Vec3 other, Vec3 offset) {
        return new Vec3(
                mulAdd(y, other.z, mulAdd(-z, other.y, offset.x)),
                mulAdd(z, other.x, mulAdd(-x, other.z, offset.y)),
                mulAdd(x, other.y, mulAdd(-y, other.x, offset.z)));
    }

    /** Returns the point on the line that is exactly this at 0 and exactly {@code end} at 1. */
    @Formula
    public Vec3 lerp(Vec3 end, double fraction) {
        return times(1 - fraction).plus(end.times(fraction));
    }

    /** Turns it by exchanging its coordinates. That is exact, and a NaN stays in one coordinate. */
    public Vec3 turned(Orientation turn) {
        double[] image = new double[3];
        for (Axis axis : Axis.values()) {
            Direction to = turn.apply(axis.positive());
            image[to.axis().index()] = to.sign() > 0 ? along(axis) : 0 - along(axis);
        }
        return new Vec3(image[0], image[1], image[2]);
    }

    /** Returns the length, also where its square would overflow or underflow. */
    public double length() {
        double rescale = rescale(dot(this));
        Vec3 safe = times(rescale);
        return Math.sqrt(safe.dot(safe)) / rescale;
    }

    /** Returns the distance between two points. */
    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** Returns the angle between two directions, from 0 to 180 degrees. Neither may be zero. */
    public Angle angleTo(Vec3 other) {
        return Directions.between(normalized(), other.normalized("other")).angle();
    }

    /**
     * Returns the turn about {@code axis} that takes this direction to {@code other}, as seen along that axis: above
     * -180 and up to 180 degrees, and zero if either lies along the axis.
     */
    public Angle angleTo(Vec3 other, Vec3 axis) {
        Vec3 normal = axis.normalized("axis");
        Vec3 from = normal.cross(normalized());
        Vec3 to = normal.cross(other.normalized("other"));
        if (Math.min(from.length(), to.length()) < Directions.PARALLEL) {
            return Angle.ZERO;
        }
        return Angle.computed(Math.atan2(from.cross(to).dot(normal), from.dot(to)))
                .wrapped();
    }

    /** Returns the part of this vector that lies along a direction, whose length may be anything but zero. */
    public Vec3 projectedOnto(Vec3 direction) {
        Vec3 unit = direction.normalized("direction");
        return unit.times(dot(unit));
    }

    /** Returns the part of this vector that is perpendicular to {@code normal}. */
    public Vec3 projectedOntoPlane(Vec3 normal) {
        return minus(projectedOnto(normal.normalized("normal")));
    }

    /**
     * Returns the vector of length 1 in this direction.
     *
     * @throws IllegalArgumentException if it is zero or not finite
     */
    public Vec3 normalized() {
        return normalized("vector");
    }

    /** As {@link #normalized()}, for an argument that the exception should call {@code name}. */
    public Vec3 normalized(String name) {
        double rescale = rescale(dot(this));
        if (rescale != 1 && requireFinite(name).equals(ZERO)) {
            throw Require.failure(name, "not be zero", this);
        }
        Vec3 safe = times(rescale);
        return safe.dividedBy(Math.sqrt(safe.dot(safe)));
    }

    /** A power of two that brings numbers with this sum of squares to where squaring them loses nothing. Not 1 for NaN. */
    static double rescale(double squared) {
        return squared < 0x1p-900 ? 0x1p600 : squared < 0x1p900 ? 1 : 0x1p-600;
    }

    /** Returns whether no coordinate is NaN or infinite. */
    public boolean isFinite() {
        // One test settles it unless the sum overflows.
        return Double.isFinite(x + y + z) || Double.isFinite(x / 4 + y / 4 + z / 4);
    }

    /**
     * Returns this vector.
     *
     * @throws IllegalArgumentException that calls it {@code name}, if a coordinate is NaN or infinite
     */
    public Vec3 requireFinite(String name) {
        if (!isFinite()) {
            throw Require.failure(name, "be finite", this);
        }
        return this;
    }

    /** Returns whether the points are at most {@code distance} apart. */
    public boolean isCloseTo(Vec3 other, double distance) {
        return minus(other).length() <= Require.notNegative("distance", distance);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Vec3 that && same(x, that.x) && same(y, that.y) && same(z, that.z);
    }

    private static boolean same(double a, double b) {
        return Double.compare(a + 0.0, b + 0.0) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Double.hashCode(x + 0.0) + Double.hashCode(y + 0.0)) + Double.hashCode(z + 0.0);
    }

    @Override
    public String toString() {
        return "(" + (x + 0.0) + ", " + (y + 0.0) + ", " + (z + 0.0) + ")";
    }
}
