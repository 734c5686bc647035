package dev.thisway.text.guess;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention;
import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.engine.EulerConvention.Support;
import dev.thisway.space.Angle;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Rotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way to make a rotation of three numbers.
 *
 * @param product the matrices from left to right
 * @param turns what the first, second and third number turn about
 */
record Angles(EulerOrder product, List<Direction> turns, AngleUnit unit) {
    /** Returns all 576. */
    static List<Angles> all() {
        List<Angles> all = new ArrayList<>();
        for (Orientation listing : Orientation.all()) {
            List<Direction> turns = Stream.of(Axis.values())
                    .map(axis -> listing.apply(axis.positive()))
                    .toList();
            for (EulerOrder order : EulerOrder.values()) {
                if (order.isIntrinsic() && !order.repeatsAxis()) {
                    all.add(new Angles(order, turns, AngleUnit.DEGREES));
                    all.add(new Angles(order, turns, AngleUnit.RADIANS));
                }
            }
        }
        return all;
    }

    Rotation toRotation(List<Double> numbers) {
        Angle[] byAxis = new Angle[3];
        for (int i = 0; i < 3; i++) {
            byAxis[turns.get(i).axis().index()] =
                    unit.toAngle(numbers.get(i) * turns.get(i).sign());
        }
        return EulerAngles.ofXyz(product, byAxis[0], byAxis[1], byAxis[2]).toRotation();
    }

    boolean areThoseOf(Engine engine) {
        EulerConvention euler = engine.euler();
        List<Axis> axes = new ArrayList<>(euler.order().axes());
        if (!euler.order().isIntrinsic()) {
            Collections.reverse(axes);
        }
        return euler.support() != Support.NONE
                && axes.equals(product.axes())
                && euler.fields().stream().map(Field::axis).toList().equals(turns);
    }

    /** Counts the reversed signs. */
    int oddness() {
        return (int) turns.stream().filter(turn -> turn.sign() < 0).count();
    }

    @Override
    public String toString() {
        String order = product.axes().stream().map(Axis::name).collect(Collectors.joining());
        return "order=" + order + ",angles=" + turns.get(0) + turns.get(1) + turns.get(2) + "," + unit;
    }
}
