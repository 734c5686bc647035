package dev.thisway.text;

import dev.thisway.engine.RotationForm;
import dev.thisway.cube.Axis;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Axes;
import dev.thisway.engine.Engine;
import dev.thisway.engine.EulerConvention.Field;
import dev.thisway.space.AxisAngle;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Quaternion;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Named numbers that make one value. The names are the columns of a table and the slots of a {@link TextPattern}. */
@SuppressWarnings("ImmutableEnumChecker") // The list of names cannot be changed.
enum NumberGroup {
    POSITION(Kind.POSITION, null, "x", "y", "z"),
    SCALE(Kind.SCALE, null, "sx", "sy", "sz"),
    DIRECTION(Kind.DIRECTION, null, "dir_x", "dir_y", "dir_z"),
    QUATERNION(Kind.ROTATION, RotationForm.QUATERNION, "qx", "qy", "qz", "qw"),
    MATRIX(Kind.ROTATION, RotationForm.MATRIX, "m00", "m01", "m02", "m10", "m11", "m12", "m20", "m21", "m22"),
    AXIS_ANGLE(Kind.ROTATION, RotationForm.AXIS_ANGLE, "axis_x", "axis_y", "axis_z", "angle"),
    ANGLES_BY_AXIS(Kind.ROTATION, RotationForm.EULER, "rx", "ry", "rz"),
    /** About the engine's right, up and forward. */
    ANGLES_BY_NAME(Kind.ROTATION, RotationForm.EULER, "pitch", "yaw", "roll");

    /** How far from 1 a quaternion's squared length can be after rounding to two decimals. */
    private static final double ROUNDED_UNIT = 0.02;

    final Kind kind;
    final @Nullable RotationForm form;
    final List<String> names;

    NumberGroup(Kind kind, @Nullable RotationForm form, String... names) {
        this.kind = kind;
        this.form = form;
        this.names = List.of(names);
    }

    /** Returns the group in which an engine writes rotations of a form. */
    static NumberGroup of(RotationForm form, Engine engine) {
        return switch (form) {
            case QUATERNION -> QUATERNION;
            case MATRIX -> MATRIX;
            case AXIS_ANGLE -> AXIS_ANGLE;
            case EULER -> engine.euler().fieldAbout(Axis.X).name().equals("x") ? ANGLES_BY_AXIS : ANGLES_BY_NAME;
        };
    }

    static @Nullable NumberGroup withName(String name) {
        for (NumberGroup group : values()) {
            if (group.names.contains(name)) {
                return group;
            }
        }
        return null;
    }

    /** Returns the names in the order in which the engine lists them. */
    List<String> namesIn(Engine engine) {
        if (this != ANGLES_BY_NAME) {
            return names;
        }
        List<String> listed = new ArrayList<>();
        for (Field field : engine.euler().fields()) {
            listed.add(names.get(placeOf(field.axis().axis(), engine.axes())));
        }
        return listed;
    }

    private static int placeOf(Axis axis, Axes axes) {
        return axis == axes.right().axis() ? 0 : axis == axes.up().axis() ? 1 : 2;
    }

    static Vec3 vector(double[] numbers, int at) {
        return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    static Matrix3 matrix(double[] numbers, int at) {
        return Matrix3.ofRows(vector(numbers, at), vector(numbers, at + 3), vector(numbers, at + 6));
    }

    static double[] numbers(Vec3 vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }

    /** Returns whether these numbers are a quaternion that is too long or short to be a rounded rotation. */
    boolean isOffUnit(double[] numbers, int at) {
        if (this != QUATERNION) {
            return false;
        }
        Vec3 axis = vector(numbers, at);
        return Math.abs(axis.dot(axis) + numbers[at + 3] * numbers[at + 3] - 1) > ROUNDED_UNIT;
    }

    /** Reads the numbers from {@code at} on, which are in the order of the names. */
    Rotation toRotation(double[] numbers, int at, Engine engine, AngleUnit unit) {
        return switch (this) {
            case QUATERNION -> Rotation.ofXyzw(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
            case MATRIX -> Rotation.fromMatrix(matrix(numbers, at));
            case AXIS_ANGLE -> Rotation.fromAxisAngle(vector(numbers, at), unit.toAngle(numbers[at + 3]));
            case ANGLES_BY_AXIS -> engine.euler().toRotation(vector(numbers, at), unit);
            case ANGLES_BY_NAME -> {
                Vec3 angles = new Vec3(
                        numbers[at + placeOf(Axis.X, engine.axes())],
                        numbers[at + placeOf(Axis.Y, engine.axes())],
                        numbers[at + placeOf(Axis.Z, engine.axes())]);
                yield engine.euler().toRotation(angles, unit);
            }
            case POSITION, SCALE, DIRECTION -> throw new IllegalStateException(this + " is no rotation");
        };
    }

    /** The inverse of {@link #toRotation}. */
    double[] numbers(Rotation rotation, Engine engine, AngleUnit unit) {
        return switch (this) {
            case QUATERNION -> {
                Quaternion q = rotation.toQuaternion();
                yield new double[] {q.x(), q.y(), q.z(), q.w()};
            }
            case MATRIX -> rotation.toMatrix().toRowMajor();
            case AXIS_ANGLE -> {
                AxisAngle turn = rotation.toAxisAngle();
                Vec3 axis = turn.axis();
                yield new double[] {axis.x(), axis.y(), axis.z(), unit.of(turn.angle())};
            }
            case ANGLES_BY_AXIS -> numbers(engine.euler().toAngles(rotation, unit));
            case ANGLES_BY_NAME -> {
                Vec3 angles = engine.euler().toAngles(rotation, unit);
                Axes axes = engine.axes();
                yield new double[] {
                    angles.along(axes.right().axis()),
                    angles.along(axes.up().axis()),
                    angles.along(axes.forward().axis())
                };
            }
            case POSITION, SCALE, DIRECTION -> throw new IllegalStateException(this + " is no rotation");
        };
    }
}

