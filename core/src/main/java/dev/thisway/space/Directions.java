package dev.thisway.space;

/** Rotations that are fixed by where they take directions. Every argument has length 1. */
final class Directions {
    /** The sine below which only rounding tells two directions apart. */
    static final double PARALLEL = 1e-15;

    private Directions() {}

    static Rotation between(Vec3 from, Vec3 to) {
        double side = Math.copySign(1, from.dot(to));
        // This difference is the shorter diagonal. It has no rounding, so the axis is accurate to the end.
        Vec3 normal = from.cross(to.minus(from.times(side)));
        double sine = normal.length();
        if (side < 0 && sine < PARALLEL) {
            return turn(from.cross(sideways(from, Vec3.Y)).cross(from).normalized(), 1, 0);
        }
        if (sine == 0) {
            return Rotation.IDENTITY;
        }
        return turn(
                normal.dividedBy(sine),
                to.minus(from).length() / 2,
                to.plus(from).length() / 2);
    }

    private static Rotation turn(Vec3 axis, double halfSin, double halfCos) {
        Vec3 vector = axis.times(halfSin);
        return Rotation.ofUnit(new Quaternion(vector.x(), vector.y(), vector.z(), halfCos).withoutNegativeZeros());
    }

    /** The matrix that takes -z to {@code direction}, and +y as near to {@code up} as it can. */
    static Matrix3 lookAlong(Vec3 direction, Vec3 up) {
        Vec3 back = direction.negated();
        Vec3 roughRight = sideways(back, up).cross(back);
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
