package dev.thisway.text;

import dev.thisway.engine.RotationForm;
import dev.thisway.engine.AngleUnit;
import dev.thisway.engine.Engine;
import dev.thisway.space.Affine;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Transform;
import dev.thisway.space.Vec3;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The numbers of one pasted value, under the names that {@link TextPattern} describes. */
final class NamedNumbers {
    /** Printed with six digits, the columns of a pure rotation have the length 1 to within this. */
    private static final double UNSCALED = 1e-5;

    /** The same for four decimals, which Blender prints. */
    private static final double UNSCALED_COARSE = 2e-4;

    static final List<String> VECTOR = List.of("a", "b", "c");

    private final Map<String, Double> numbers = new HashMap<>();

    @Nullable
    AngleUnit unit;

    @Nullable
    String order;

    /** Whether a vector that stands for angles lists them as the engine does, and not by axis. */
    boolean listed;

    NamedNumbers(@Nullable AngleUnit unit, @Nullable String order) {
        this.unit = unit;
        this.order = order;
    }

    void put(String slot, double number) {
        numbers.put(slot, number);
    }

    /** Returns whether the number is one, and is the constant if the slot has one. */
    static boolean fits(String slot, double number) {
        return slot.equals("0") ? number == 0 : slot.equals("1") ? number == 1 : !Double.isNaN(number);
    }

    boolean has(String slot) {
        return numbers.containsKey(slot);
    }

    boolean isVector() {
        return has("a");
    }

    /**
     * Returns what the numbers say, and adds to {@code notes} how they were understood.
     *
     * @param vectorKind what a {@linkplain #isVector() vector} stands for
     */
    Placement toPlacement(Engine engine, EngineSyntax syntax, Kind vectorKind, List<String> notes) {
        Engine ordered =
                order == null ? engine : engine.withEuler(engine.euler().withOrder(order));
        AngleUnit angles = unit == null ? syntax.unit() : unit;
        if (isVector()) {
            return named(vectorKind, engine).toPlacement(engine, syntax, vectorKind, notes);
        }
        if (syntax.scalesIn(numbers.keySet())) {
            return decompose(notes);
        }
        Placement placement = Placement.NOTHING;
        for (NumberGroup group : NumberGroup.values()) {
            boolean given = !Collections.disjoint(numbers.keySet(), group.names);
            if (given && group.kind != Kind.ROTATION) {
                placement = placement.and(Placement.of(group.kind, NumberGroup.vector(get(group.names), 0)));
            } else if (given) {
                double[] values = get(group.names);
                placement = placement.and(Placement.of(group.toRotation(values, 0, ordered, angles)));
                explain(group, values, ordered, angles, notes);
            }
        }
        return placement;
    }

    private NamedNumbers named(Kind kind, Engine engine) {
        NumberGroup group = switch (kind) {
            case POSITION -> NumberGroup.POSITION;
            case SCALE -> NumberGroup.SCALE;
            case DIRECTION -> NumberGroup.DIRECTION;
            case ROTATION -> listed ? NumberGroup.of(RotationForm.EULER, engine) : NumberGroup.ANGLES_BY_AXIS;
        };
        NamedNumbers named = new NamedNumbers(unit, order);
        double[] values = get(VECTOR);
        for (int i = 0; i < values.length; i++) {
            named.put(group.namesIn(engine).get(i), values[i]);
        }
        return named;
    }

    private double[] get(List<String> names) {
        double[] values = new double[names.size()];
        for (int i = 0; i < values.length; i++) {
            // Only an angle can be left out, and is then zero.
            values[i] = numbers.getOrDefault(names.get(i), 0.0);
        }
        return values;
    }

    private void explain(NumberGroup group, double[] values, Engine engine, AngleUnit angles, List<String> notes) {
        if (group.isOffUnit(values, 0)) {
            notes.add("the quaternion does not have length 1, and was normalised");
        }
        if (group.form == RotationForm.EULER) {
            notes.add("angles read in " + angles + ", as " + engine.euler().toFormula());
            if (angles == AngleUnit.RADIANS && NumberGroup.vector(values, 0).length() > 4 * Math.PI) {
                notes.add("those are large for radians; bare numbers, without brackets, are read as degrees");
            }
        }
    }

    private Placement decompose(List<String> notes) {
        double divisor = numbers.getOrDefault("divisor", 1.0);
        Matrix3 matrix = NumberGroup.matrix(get(NumberGroup.MATRIX.names), 0).times(1 / divisor);
        return decompose(
                new Affine(
                        NumberGroup.vector(get(NumberGroup.POSITION.names), 0).dividedBy(divisor), matrix),
                notes);
    }

    /** Splits a matrix. It has no scale if that is 1, as far as printed digits can tell. */
    static Placement decompose(Affine affine, List<String> notes) {
        Transform parts = affine.decompose();
        if (affine.matrix().determinant() < 0) {
            notes.add("the matrix mirrors, so it is no rotation alone: one scale is negative");
        }
        boolean coarse = true;
        for (double element : affine.matrix().toRowMajor()) {
            coarse &= element == Math.rint(element * 1e4) / 1e4;
        }
        Vec3 scale = parts.scale().isCloseTo(Vec3.ONE, coarse ? UNSCALED_COARSE : UNSCALED) ? null : parts.scale();
        return new Placement(parts.position(), parts.rotation(), scale, null);
    }
}

