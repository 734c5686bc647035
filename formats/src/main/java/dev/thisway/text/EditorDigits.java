package dev.thisway.text;

import dev.thisway.cube.Axis;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention;
import dev.thisway.engine.RotationForm;
import dev.thisway.space.Angle;
import dev.thisway.space.Rotation;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import dev.thisway.text.value.Decimals;
import dev.thisway.text.value.NumberGroup;
import java.util.HashMap;
import java.util.Map;

/** The digits of text for an editor: all that its floats hold of a rotation, and none of their noise. */
final class EditorDigits {
    /** All that a person can have typed, short of the last digits, which a change of unit disturbs. */
    private static final int LENGTH_DIGITS = 15;

    /** Enough to tell any two floats apart. */
    private static final int FLOAT_DIGITS = 9;

    private static final int DEGREE_PLACES = 6;

    /** In radians. Floats miss a quarter turn by up to this, and it is written as the quarter turn that it was. */
    private static final double FLOAT_NOISE = 3e-7;

    private EditorDigits() {}

    /**
     * Returns the text of every slot of a line. A part that the placement lacks does nothing.
     *
     * @param group what the line is for, and so what its unnamed vector is
     * @param scaled whether a matrix includes the scale
     */
    static Map<String, String> slots(
            Placement placement, NumberGroup group, boolean scaled, EngineText text, AngleUnit unit) {
        Engine engine = text.engine();
        Transform whole = placement.toTransform();
        Map<String, String> slots = new HashMap<>();
        slots.put("order", engine.euler().orderName());
        putVector(slots, NumberGroup.POSITION, whole.position(), LENGTH_DIGITS);
        putVector(slots, NumberGroup.SCALE, whole.scale(), FLOAT_DIGITS);
        if (placement.direction() != null) {
            putVector(slots, NumberGroup.DIRECTION, placement.direction(), LENGTH_DIGITS);
        }
        if (group.form == RotationForm.EULER) {
            Vec3 angles = angles(whole.rotation(), text, unit);
            putAngles(slots, NumberGroup.ANGLES_BY_AXIS, angles, engine, unit);
            putAngles(slots, NumberGroup.ANGLES_BY_NAME, angles, engine, unit);
        } else if (group.form != null) {
            putRotation(slots, group, whole.withScale(scaled ? whole.scale() : Vec3.ONE), engine, unit);
        }
        NumberGroup vector = group.form == RotationForm.EULER ? NumberGroup.ANGLES_BY_AXIS : group;
        for (int i = 0; i < NamedNumbers.VECTOR.size(); i++) {
            slots.put(NamedNumbers.VECTOR.get(i), slots.getOrDefault(vector.names.get(i), ""));
        }
        return slots;
    }

    private static void putVector(Map<String, String> slots, NumberGroup group, Vec3 vector, int digits) {
        for (Axis axis : Axis.values()) {
            slots.put(group.names.get(axis.index()), Decimals.significant(vector.along(axis), digits));
        }
    }

    /** Returns the angles about x, y and z, rounded as they are written. */
    static Vec3 angles(Rotation rotation, EngineText text, AngleUnit unit) {
        EulerConvention euler = text.engine().euler();
        Rotation locked = withoutNoise(rotation)
                .toEuler(euler.order(), Angle.ofRadians(FLOAT_NOISE))
                .toRotation();
        double degree = unit.of(Angle.ofDegrees(1));
        Vec3 earlier = text.earlierDegrees();
        double[] angles = NumberGroup.numbers(
                earlier == null
                        ? euler.toAngles(locked, unit)
                        : euler.toAnglesNear(locked, earlier.times(degree), unit));
        double power = Math.pow(10, unit == AngleUnit.DEGREES ? DEGREE_PLACES : FLOAT_DIGITS);
        for (int i = 0; i < angles.length; i++) {
            double steps = Math.rint(angles[i] * power);
            angles[i] = earlier == null && steps == Math.rint(360 * degree * power) ? 0 : steps / power + 0.0;
        }
        return NumberGroup.vector(angles, 0);
    }

    private static void putAngles(
            Map<String, String> slots, NumberGroup group, Vec3 angles, Engine engine, AngleUnit unit) {
        double[] numbers = group.numbersOfAngles(angles, engine);
        for (int i = 0; i < numbers.length; i++) {
            slots.put(group.names.get(i), angle(numbers[i], unit));
        }
    }

    private static String angle(double value, AngleUnit unit) {
        return Decimals.fixed(value, unit == AngleUnit.DEGREES ? DEGREE_PLACES : FLOAT_DIGITS);
    }

    private static void putRotation(
            Map<String, String> slots, NumberGroup group, Transform whole, Engine engine, AngleUnit unit) {
        double[] numbers = group.numbers(withoutNoise(whole.rotation()), engine, unit);
        for (int i = 0; i < numbers.length; i++) {
            double scale = group == NumberGroup.MATRIX ? whole.scale().along(Axis.ofIndex(i % 3)) : 1;
            int places = FLOAT_DIGITS - (scale == 0 ? 0 : (int) Math.round(Math.log10(Math.abs(scale))));
            String name = group.names.get(i);
            slots.put(
                    name, name.equals("angle") ? angle(numbers[i], unit) : Decimals.fixed(numbers[i] * scale, places));
        }
    }

    private static Rotation withoutNoise(Rotation rotation) {
        double[] elements = rotation.toMatrix().toRowMajor();
        boolean exact = true;
        for (int i = 0; i < elements.length; i++) {
            double whole = Math.rint(elements[i]);
            if (Math.abs(elements[i] - whole) > FLOAT_NOISE) {
                return rotation;
            }
            exact &= elements[i] == whole;
            elements[i] = whole;
        }
        return exact ? rotation : Rotation.fromMatrix(NumberGroup.matrix(elements, 0));
    }
}
