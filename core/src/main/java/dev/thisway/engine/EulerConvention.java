package dev.thisway.engine;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.space.Angle;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How an engine writes a rotation as three angles. Here the angles travel as a {@link Vec3}, each in the place of the
 * axis that it turns about and with the engine's own sign: for Unreal that is (roll, pitch, yaw).
 */
public final class EulerConvention {
    /** In degrees, the error of {@link Rotation#toEuler}. An angle this close to a short decimal is that decimal. */
    private static final double ROUNDING = 2e-13;

    /** In degrees. A quaternion that was printed with five decimals can seem to roll by this much. */
    private static final double UNSEEN_ROLL = 0.002;

    /** One angle. A positive value is the textbook turn about {@code axis}, so a negative axis reverses the sign. */
    public record Field(String name, Direction axis) {}

    /** How much of a rotation the engine's own angles hold. */
    public enum Support {
        FULL,
        /** The roll must be zero. */
        NO_ROLL,
        /** The engine has no Euler angles, and the convention is borrowed. */
        NONE
    }

    private final EulerOrder order;
    private final List<Field> fields;
    private final EulerRange range;
    private final Support support;

    /** Takes the order's first, second and third angle to the engine's angles about x, y and z. */
    private final Matrix3 toEngine;

    private EulerConvention(EulerOrder order, List<Field> fields, EulerRange range, Support support) {
        int axes = 0;
        for (Field field : fields) {
            axes |= 1 << field.axis().axis().index();
        }
        if (order.repeatsAxis() || axes != 0b111) {
            throw new IllegalArgumentException(
                    "the order and the fields must each have x, y and z once, got " + order + " and " + fields);
        }
        this.order = order;
        this.fields = fields;
        this.range = range;
        this.support = support;
        List<Axis> turns = order.axes();
        this.toEngine = Matrix3.from(Orientation.ofColumns(
                fieldAbout(turns.get(0)).axis(),
                fieldAbout(turns.get(1)).axis(),
                fieldAbout(turns.get(2)).axis()));
    }

    /**
     * Returns a convention in the signed range, with the fields as the engine lists them.
     *
     * @param order intrinsic or extrinsic as the engine spells its orders, so Blender's "XYZ" is extrinsic
     */
    public static EulerConvention of(EulerOrder order, Field first, Field second, Field third) {
        return new EulerConvention(order, List.of(first, second, third), EulerRange.SIGNED, Support.FULL);
    }

    /** Returns a convention whose fields are x, y and z, with the textbook signs. */
    public static EulerConvention ofXyz(EulerOrder order) {
        return of(
                order,
                new Field("x", Direction.POS_X),
                new Field("y", Direction.POS_Y),
                new Field("z", Direction.POS_Z));
    }

    /** Returns a copy that shows another of the equivalent triples. */
    public EulerConvention with(EulerRange newRange) {
        return new EulerConvention(order, fields, newRange, support);
    }

    /** Returns a copy whose angles hold more or less of a rotation. */
    public EulerConvention with(Support newSupport) {
        return new EulerConvention(order, fields, range, newSupport);
    }

    /** Returns a copy with another order, such as "ZXY", spelled as this engine spells orders. */
    public EulerConvention withOrder(String letters) {
        String upper = letters.strip().toUpperCase(Locale.ROOT);
        for (EulerOrder other : EulerOrder.values()) {
            if (other.isIntrinsic() == order.isIntrinsic()
                    && !other.repeatsAxis()
                    && other.name().endsWith("_" + upper)) {
                return new EulerConvention(other, fields, range, support);
            }
        }
        throw new IllegalArgumentException(
                "expected the Euler order XYZ, XZY, YXZ, YZX, ZXY or ZYX, got '" + letters + "'");
    }

    public EulerOrder order() {
        return order;
    }

    /** Returns the three angles as the engine lists them. */
    public List<Field> fields() {
        return fields;
    }

    public EulerRange range() {
        return range;
    }

    public Support support() {
        return support;
    }

    /** Returns the order as the engine spells it. */
    public String orderName() {
        return order.name().substring(order.name().length() - 3);
    }

    /** Returns the field that turns about an axis. */
    public Field fieldAbout(Axis axis) {
        int index = 0;
        while (fields.get(index).axis().axis() != axis) {
            index++;
        }
        return fields.get(index);
    }

    /** Returns the rotation of the engine's angles about x, y and z, which may have any size. */
    public Rotation toRotation(Vec3 angles, AngleUnit unit) {
        return inOrder(angles, unit).toRotation();
    }

    private EulerAngles inOrder(Vec3 angles, AngleUnit unit) {
        Vec3 turns = toEngine.transposed().times(angles.requireFinite("angles"));
        return new EulerAngles(order, unit.toAngle(turns.x()), unit.toAngle(turns.y()), unit.toAngle(turns.z()));
    }

    /** Returns the engine's angles about x, y and z, in its range. At gimbal lock the roll is zero. */
    public Vec3 toAngles(Rotation rotation, AngleUnit unit) {
        EulerAngles angles = rotation.toEuler(order);
        if (range == EulerRange.SIMPLEST || (range == EulerRange.SINGLE_TURN_WHOLE && isSingleTurn(angles))) {
            angles = rotation.toSimplestEuler(order);
        }
        Vec3 degrees = degreesByAxis(angles);
        return new Vec3(inRange(degrees.x(), unit), inRange(degrees.y(), unit), inRange(degrees.z(), unit));
    }

    /** Returns the engine's angles that are {@linkplain Rotation#toEulerNear nearest} to earlier ones, in no range. */
    public Vec3 toAnglesNear(Rotation rotation, Vec3 earlier, AngleUnit unit) {
        EulerAngles before = inOrder(earlier, unit);
        // The other triple has a roll, so without one only whole turns are free.
        Vec3 degrees = degreesByAxis(
                support == Support.NO_ROLL ? rotation.toEuler(order).closestTo(before) : rotation.toEulerNear(before));
        Vec3 tidy = new Vec3(tidy(degrees.x()), tidy(degrees.y()), tidy(degrees.z()));
        return unit == AngleUnit.DEGREES ? tidy : tidy.times(Math.toRadians(1));
    }

    private Vec3 degreesByAxis(EulerAngles angles) {
        return toEngine.times(new Vec3(
                angles.first().degrees(),
                angles.second().degrees(),
                angles.third().degrees()));
    }

    private static boolean isSingleTurn(EulerAngles angles) {
        return Math.abs(tidy(angles.first().degrees())) == 180
                && Math.abs(tidy(angles.third().degrees())) == 180;
    }

    private double inRange(double signedDegrees, AngleUnit unit) {
        double degrees = tidy(signedDegrees);
        if (degrees == -180 || (degrees < 0 && range == EulerRange.POSITIVE)) {
            degrees = tidy(degrees + 360);
        }
        return unit == AngleUnit.DEGREES ? degrees : Math.toRadians(degrees);
    }

    private static double tidy(double degrees) {
        double shorter = Math.rint(degrees * 1e6) / 1e6;
        return (Math.abs(shorter - degrees) <= ROUNDING ? shorter : degrees) + 0.0;
    }

    /** Returns the roll that the engine's angles cannot hold: zero for most engines, and where it is only rounding. */
    public Angle lostRoll(Rotation rotation) {
        if (support != Support.NO_ROLL || levelled(rotation).angleTo(rotation).degrees() <= UNSEEN_ROLL) {
            return Angle.ZERO;
        }
        return rotation.toEuler(order).about(factor(2));
    }

    /** Returns the rotation itself if the engine's angles hold it, else the one that looks the same way unrolled. */
    public Rotation nearestHeld(Rotation rotation) {
        if (support != Support.NO_ROLL) {
            return rotation;
        }
        Angle roll = lostRoll(rotation);
        return roll.degrees() == 0 ? levelled(rotation) : unrolled(rotation, roll);
    }

    private Rotation unrolled(Rotation rotation, Angle roll) {
        return Rotation.about(factor(2), roll.negated()).then(rotation);
    }

    /** Near gimbal lock, rounding trades yaw for roll. This hands the vertical share of the roll back to the yaw. */
    private Rotation levelled(Rotation rotation) {
        Angle roll = rotation.toEuler(order).about(factor(2));
        double vertical = rotation.toMatrix().column(factor(2)).along(factor(0));
        return unrolled(rotation, roll).then(Rotation.about(factor(0), roll.times(vertical)));
    }

    /** The axis of a factor of the matrix product, counted from the left. */
    private Axis factor(int position) {
        return order.axes().get(order.isIntrinsic() ? position : 2 - position);
    }

    /** Returns the matrix product, such as {@code Rz(yaw)·Ry(-pitch)·Rx(-roll)}. */
    public String toFormula() {
        StringBuilder formula = new StringBuilder();
        for (int position = 0; position < 3; position++) {
            Axis axis = factor(position);
            formula.append(position == 0 ? "R" : "·R")
                    .append(axis)
                    .append(fieldAbout(axis).axis().sign() < 0 ? "(-" : "(");
            formula.append(fieldAbout(axis).name()).append(')');
        }
        return formula.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EulerConvention that
                && order == that.order
                && fields.equals(that.fields)
                && range == that.range
                && support == that.support;
    }

    @Override
    public int hashCode() {
        return Objects.hash(order, fields, range, support);
    }

    @Override
    public String toString() {
        return toFormula();
    }
}
