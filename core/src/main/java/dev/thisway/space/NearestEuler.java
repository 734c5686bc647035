package dev.thisway.space;

import dev.thisway.cube.Axis;

/** Chooses among the many triples of a rotation the one that continues a curve. */
final class NearestEuler {
    private static final Angle LOCK_WITHIN = Angle.ofRadians(3e-7);

    private NearestEuler() {}

    static EulerAngles of(Rotation rotation, EulerAngles earlier) {
        EulerOrder order = earlier.order();
        EulerAngles usual = rotation.toEuler(order, LOCK_WITHIN);
        if ((order.repeats ? usual.second().sin() : usual.second().cos()) == 0) {
            return keepingRoll(usual.toRotation(), earlier).closestTo(earlier);
        }
        EulerAngles one = usual.closestTo(earlier);
        EulerAngles other = usual.twin().closestTo(earlier);
        return squaredDistance(other, earlier) < squaredDistance(one, earlier) ? other : one;
    }

    private static EulerAngles keepingRoll(Rotation locked, EulerAngles earlier) {
        EulerOrder order = earlier.order();
        Angle roll = order.intrinsic ? earlier.third() : earlier.first();
        Axis axis = order.axes().get(order.intrinsic ? 2 : 0);
        EulerAngles rest = Rotation.about(axis, roll.negated()).then(locked).toEuler(order, LOCK_WITHIN);
        return order.intrinsic
                ? new EulerAngles(order, rest.first(), rest.second(), roll)
                : new EulerAngles(order, roll, rest.second(), rest.third());
    }

    private static double squaredDistance(EulerAngles a, EulerAngles b) {
        Vec3 steps = new Vec3(
                a.first().radians() - b.first().radians(),
                a.second().radians() - b.second().radians(),
                a.third().radians() - b.third().radians());
        return steps.dot(steps);
    }
}
