package dev.thisway.bulk;

import dev.thisway.cube.Axis;
import dev.thisway.engine.AngleUnit;
import dev.thisway.space.Angle;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.EulerOrder;
import java.util.List;

/**
 * Euler angles of any size, all in one order and unit. An angle beyond a full turn is stored as {@link
 * Angle#withinTurn}, unless it is the caller who writes it to wrapped memory.
 */
public final class EulerTriples extends Batch<EulerAngles> {
    private final EulerOrder order;
    private final AngleUnit unit;

    private EulerTriples(Storage storage, EulerOrder order, AngleUnit unit) {
        super(storage);
        this.order = order;
        this.unit = unit;
    }

    /** Returns zeros. */
    public static EulerTriples allocate(int size, EulerOrder order, AngleUnit unit) {
        return new EulerTriples(new Tiles(size, 0, 0, 0), order, unit);
    }

    /** Returns a view of angles that are listed as the order spells its axes. */
    public static EulerTriples wrap(Memory memory, EulerOrder order, AngleUnit unit) {
        return new EulerTriples(memory.holding("Euler angles", 3, 0, 1, 2), order, unit);
    }

    /**
     * Returns a view of the angles about x, y and z, as most engines list them whatever their order.
     *
     * @throws IllegalArgumentException if the order repeats an axis
     */
    public static EulerTriples wrapXyz(Memory memory, EulerOrder order, AngleUnit unit) {
        if (order.repeatsAxis()) {
            throw new IllegalArgumentException("order must have three different axes, got " + order);
        }
        List<Axis> axes = order.axes();
        return new EulerTriples(
                memory.holding(
                        "Euler angles", 3, axes.stream().mapToInt(Axis::index).toArray()),
                order,
                unit);
    }

    /** Returns the order of every element. */
    public EulerOrder order() {
        return order;
    }

    /** Returns the unit in which the angles are stored. */
    public AngleUnit unit() {
        return unit;
    }

    /** Copies the elements to a batch with the same order and unit. To change either, go through rotations. */
    public EulerTriples copyTo(EulerTriples result) {
        if (result.order != order || result.unit != unit) {
            throw new IllegalArgumentException(
                    "the result must be " + order + " in " + unit + ", got " + result.order + " in " + result.unit);
        }
        return new Call(Kernel.COPY_VECTOR, this).into(result);
    }

    /** Gives the rotations, as {@link EulerAngles#toRotation} does. */
    public Rotations toRotations(Rotations result) {
        return result.take(
                new Call(Kernel.FROM_EULER, this)
                        .in(order)
                        .sharing(unit.toAngle(1).radians()),
                0);
    }

    double unitsPerRadian() {
        return unit.of(Angle.ofRadians(1));
    }

    @Override
    void admit(double[][] columns, int count, Scratch scratch) {
        double turn = unit.of(Angle.ofDegrees(360));
        for (int component = 0; component < 3; component++) {
            double[] angles = columns[component];
            for (int i = 0; i < count; i++) {
                if (Math.abs(angles[i]) > turn && Double.isFinite(angles[i])) {
                    angles[i] = stored(unit.toAngle(angles[i]));
                }
            }
        }
    }

    @Override
    EulerAngles read(int index) {
        return new EulerAngles(order, angle(index, 0), angle(index, 1), angle(index, 2));
    }

    private Angle angle(int index, int component) {
        return unit.toAngle(number(index, component));
    }

    @Override
    void write(int index, EulerAngles angles) {
        if (angles.order() != order) {
            throw new IllegalArgumentException("the angles must be " + order + ", got " + angles.order());
        }
        put(index, stored(angles.first()), stored(angles.second()), stored(angles.third()));
    }

    private double stored(Angle angle) {
        return unit.of(angle.withinTurn());
    }
}
