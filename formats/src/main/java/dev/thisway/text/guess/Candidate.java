package dev.thisway.text.guess;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.engine.Axes;
import dev.thisway.engine.Engine;
import dev.thisway.space.Rotation;
import dev.thisway.text.value.Decimals;
import dev.thisway.text.value.NumberGroup;
import dev.thisway.text.value.PrintedMatrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A convention that fits. What the examples have nothing of is null. */
public final class Candidate {
    final Axes axes;
    final boolean inverse;
    final @Nullable Double metres;
    final @Nullable Angles angles;
    final @Nullable Boolean scalarFirst;

    Candidate(
            Axes axes,
            boolean inverse,
            @Nullable Double metres,
            @Nullable Angles angles,
            @Nullable Boolean scalarFirst) {
        this.axes = axes;
        this.inverse = inverse;
        this.metres = metres;
        this.angles = angles;
        this.scalarFirst = scalarFirst;
    }

    /** Returns the rotation of an example's numbers, in its own axes and not yet inverted. */
    Rotation rotationOf(List<Double> turn) {
        double[] n = turn.stream().mapToDouble(Double::doubleValue).toArray();
        if (n.length == 4) {
            return Boolean.TRUE.equals(scalarFirst)
                    ? Rotation.ofWxyz(n[0], n[1], n[2], n[3])
                    : Rotation.ofXyzw(n[0], n[1], n[2], n[3]);
        }
        return n.length == 9
                ? PrintedMatrix.toRotation(NumberGroup.matrix(n, 0))
                : Objects.requireNonNull(angles).toRotation(turn);
    }

    /** Returns the built-in engines that it agrees with, as far as it goes. */
    public List<Engine> engines(boolean knowsAxes) {
        return Engine.all().stream()
                .filter(engine -> !inverse && (!knowsAxes || engine.axes().equals(axes)))
                .filter(engine -> metres == null || metres == engine.unit().metres())
                .filter(engine -> angles == null || angles.areThoseOf(engine))
                .filter(engine ->
                        scalarFirst == null || scalarFirst == engine.name().equals("blender"))
                .toList();
    }

    /** Counts what is unusual in it. */
    int oddness() {
        return (inverse ? 1 : 0)
                + (axes.up().sign() < 0 ? 2 : 0)
                + (axes.up().axis() == Axis.X ? 2 : 0)
                + (angles == null ? 0 : angles.oddness());
    }

    /** Says it in plain words. */
    public String describe(boolean knowsAxes) {
        List<String> parts = new ArrayList<>();
        if (knowsAxes) {
            parts.add((axes.isRightHanded() ? "right" : "left") + "-handed: right " + axes.right() + ", up " + axes.up()
                    + ", forward " + axes.forward());
        }
        if (metres != null) {
            parts.add("a unit is " + Decimals.fixed(metres, 6) + " m");
        }
        if (angles != null) {
            List<String> factors = new ArrayList<>();
            for (Axis axis : angles.product().axes()) {
                int place =
                        angles.turns().stream().map(Direction::axis).toList().indexOf(axis);
                factors.add("R" + axis + "(" + (angles.turns().get(place).sign() < 0 ? "-" : "") + "abc".charAt(place)
                        + ")");
            }
            parts.add("the angles a, b, c are " + String.join("·", factors) + " in " + angles.unit());
        }
        if (scalarFirst != null) {
            parts.add("a quaternion's w is " + (scalarFirst ? "first" : "last"));
        }
        if (inverse) {
            parts.add("it is the inverse, from the world to the object");
        }
        return String.join("; ", parts);
    }

    /** Returns it as {@code Convention.parse} reads it. */
    @Override
    public String toString() {
        return "axes=" + axes.right() + axes.up() + axes.forward()
                + (metres == null ? "" : ",unit=" + Decimals.fixed(metres, 6))
                + (angles == null ? "" : "," + angles)
                + (scalarFirst == null ? "" : scalarFirst ? ",wxyz" : ",xyzw")
                + (inverse ? ",inverse" : "");
    }
}
