package dev.thisway.bulk;

import dev.thisway.engine.AngleUnit;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;

/** The raw numbers of values and of batches. */
final class Numbers {
    private Numbers() {}

    /** Returns what a batch should hold for a value. */
    static double[] of(Object value, Batch<?> batch) {
        if (value instanceof EulerAngles angles) {
            AngleUnit unit = ((EulerTriples) batch).unit();
            return new double[] {unit.of(angles.first()), unit.of(angles.second()), unit.of(angles.third())};
        }
        if (value instanceof Matrix3 matrix) {
            return matrix.toRowMajor();
        }
        return value instanceof Rotation rotation ? Components.of(rotation) : Components.of((Vec3) value);
    }

    /** Returns the largest difference between an element and the numbers times a sign. */
    static double gap(Batch<?> batch, int index, double[] numbers, int sign) {
        double gap = 0;
        for (int component = 0; component < numbers.length; component++) {
            gap = Math.max(gap, Math.abs(batch.number(index, component) - sign * numbers[component]));
        }
        return gap;
    }

    static boolean hasNaN(Batch<?> batch, int index) {
        return Double.isNaN(gap(batch, index, new double[batch.storage().width()], 1));
    }
}
