package dev.thisway.space;

import dev.thisway.cube.Axis;

/** Three angles, listed as their order spells its axes: for {@code INTRINSIC_YXZ}, {@code first} is about y. */
public record EulerAngles(EulerOrder order, Angle first, Angle second, Angle third) {
    /** In radians. Rounding must not decide between two triples that are equally simple. */
    private static final double TIE = 1e-9;

    /**
     * Returns angles given by axis, as most engines' fields are.
     *
     * @throws IllegalArgumentException if the order repeats an axis
     */
    public static EulerAngles ofXyz(EulerOrder order, Angle x, Angle y, Angle z) {
        requireThreeAxes(order);
        return new EulerAngles(
                order,
                pick(order.axisIndex(0), x, y, z),
                pick(order.axisIndex(1), x, y, z),
                pick(order.axisIndex(2), x, y, z));
    }

    /** Returns the angles {@linkplain #about about} x, y and z in radians. */
    public Vec3 toXyzRadians() {
        return new Vec3(
                about(Axis.X).radians(), about(Axis.Y).radians(), about(Axis.Z).radians());
    }

    /**
     * Returns the angle about one axis.
     *
     * @throws IllegalArgumentException if the order repeats an axis
     */
    public Angle about(Axis axis) {
        requireThreeAxes(order);
        int position = axis.index() == order.middle ? 1 : axis.index() == order.axisIndex(0) ? 0 : 2;
        return pick(position, first, second, third);
    }

    private static Angle pick(int index, Angle a, Angle b, Angle c) {
        return Angle.either(index == 0, a, Angle.either(index == 1, b, c));
    }

    private static void requireThreeAxes(EulerOrder order) {
        if (order.repeats) {
            throw Require.failure("order", "have three different axes", order);
        }
    }

    /** Returns the rotation that these angles describe. */
    public Rotation toRotation() {
        return Rotation.fromEuler(order, first, second, third);
    }

    /** Returns these angles, each with the whole turns that bring it closest to the earlier one in its place. */
    public EulerAngles closestTo(EulerAngles earlier) {
        return new EulerAngles(
                order,
                first.closestTo(earlier.first),
                second.closestTo(earlier.second),
                third.closestTo(earlier.third));
    }

    /** Every rotation has two triples. This is the other one. */
    EulerAngles twin() {
        Angle halfTurn = Angle.ofDegrees(180);
        Angle otherSecond = order.repeats ? second.negated() : halfTurn.minus(second);
        return new EulerAngles(
                order,
                first.plus(halfTurn).wrapped(),
                otherSecond.wrapped(),
                third.plus(halfTurn).wrapped());
    }

    /** Returns the one of the two triples that turns less in total. */
    EulerAngles simplest() {
        EulerAngles other = twin();
        return other.totalRadians() < totalRadians() - TIE ? other : this;
    }

    private double totalRadians() {
        return Math.abs(first.radians()) + Math.abs(second.radians()) + Math.abs(third.radians());
    }
}
