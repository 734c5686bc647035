package dev.thisway.space;

import dev.thisway.cube.Axis;
import java.util.List;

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
        List<Angle> byAxis = List.of(x, y, z);
        List<Axis> axes = threeAxes(order);
        return new EulerAngles(
                order,
                byAxis.get(axes.get(0).index()),
                byAxis.get(axes.get(1).index()),
                byAxis.get(axes.get(2).index()));
    }

    /**
     * Returns the angle about one axis.
     *
     * @throws IllegalArgumentException if the order repeats an axis
     */
    public Angle about(Axis axis) {
        int position = threeAxes(order).indexOf(axis);
        return position == 0 ? first : position == 1 ? second : third;
    }

    private static List<Axis> threeAxes(EulerOrder order) {
        if (order.repeats) {
            throw Require.failure("order", "have three different axes", order);
        }
        return order.axes();
    }

    /** Returns the rotation that these angles describe. */
    public Rotation toRotation() {
        return Rotation.fromEuler(order, first, second, third);
    }

    /** Every rotation has two triples. This is the one of them that turns less in total. */
    EulerAngles simplest() {
        Angle halfTurn = Angle.ofDegrees(180);
        Angle otherSecond = order.repeats ? second.negated() : halfTurn.minus(second);
        EulerAngles other = new EulerAngles(
                order,
                first.plus(halfTurn).wrapped(),
                otherSecond.wrapped(),
                third.plus(halfTurn).wrapped());
        return other.totalRadians() < totalRadians() - TIE ? other : this;
    }

    private double totalRadians() {
        return Math.abs(first.radians()) + Math.abs(second.radians()) + Math.abs(third.radians());
    }
}
