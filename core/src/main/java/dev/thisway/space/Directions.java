package dev.thisway.space;

/** Rotations that are fixed by where they take directions. Every argument has length 1. */
final class Directions {
    /** The sine below which only rounding tells two directions apart. */
    static final double PARALLEL = 1e-15;

    private Directions() {}

    static Rotation between(Vec3 from, Vec3 to) {
        Vec3 sum = to.plus(from);
        Vec3 difference = to.minus(from);
        boolean obtuse = from.dot(to) < 0;
        // The shorter of the two is computed without rounding, and gives an axis that is accurate to the end.
        Vec3 normal = from.cross(obtuse ? sum : difference);
        if (obtuse && normal.length() < PARALLEL) {
            Vec3 axis = from.cross(sideways(from, Vec3.Y)).cross(from);
            return Rotation.ofXyzw(axis.x(), axis.y(), axis.z(), 0);
        }
        if (normal.length() == 0) {
            return Rotation.IDENTITY;
        }
        Vec3 vector = normal.normalized().times(difference.length());
        return Rotation.ofXyzw(vector.x(), vector.y(), vector.z(), sum.length());
    }

    /** The matrix that takes -z to {@code direction}, and +y as near to {@code up} as it can. */
    static Matrix3 lookAlong(Vec3 direction, Vec3 up) {
        Vec3 back = direction.negated();
        Vec3 roughRight = sideways(back, up).cross(back).normalized();
        // Crossing twice makes the axes perpendicular even when up is nearly parallel to the direction.
        Vec3 top = back.cross(roughRight).normalized();
        return Matrix3.ofColumns(top.cross(back), top, back);
    }

    /** Returns {@code wanted}, unless it is parallel to {@code direction}: then +x, or failing that +y. */
    private static Vec3 sideways(Vec3 direction, Vec3 wanted) {
        if (wanted.cross(direction).length() >= PARALLEL) {
            return wanted;
        }
        return Vec3.X.cross(direction).length() >= 2 * PARALLEL ? Vec3.X : Vec3.Y;
    }
}
