package dev.thisway.space;

import dev.thisway.cube.Axis;
import java.util.List;

/**
 * The 24 Euler sequences. The letters give the axes of the first, second and third angle.
 *
 * <p>Intrinsic turns are about the body's own, moving axes: {@code INTRINSIC_YXZ} is the matrix {@code Ry·Rx·Rz}.
 * Extrinsic turns are about the fixed axes, so {@code EXTRINSIC_ZXY} is the same matrix, with the angles listed in
 * reverse. The <i>roll</i> is the rightmost factor: the third intrinsic angle, or the first extrinsic one.
 */
public enum EulerOrder {
    INTRINSIC_XYZ,
    INTRINSIC_XZY,
    INTRINSIC_YXZ,
    INTRINSIC_YZX,
    INTRINSIC_ZXY,
    INTRINSIC_ZYX,
    INTRINSIC_XYX,
    INTRINSIC_XZX,
    INTRINSIC_YXY,
    INTRINSIC_YZY,
    INTRINSIC_ZXZ,
    INTRINSIC_ZYZ,
    EXTRINSIC_XYZ,
    EXTRINSIC_XZY,
    EXTRINSIC_YXZ,
    EXTRINSIC_YZX,
    EXTRINSIC_ZXY,
    EXTRINSIC_ZYX,
    EXTRINSIC_XYX,
    EXTRINSIC_XZX,
    EXTRINSIC_YXY,
    EXTRINSIC_YZY,
    EXTRINSIC_ZXZ,
    EXTRINSIC_ZYZ;

    /** The axis of the leftmost factor. Like {@link #middle}, it is 0, 1 or 2. */
    final int outer;

    final int middle;
    /** 1 if the middle axis follows the outer one in the cycle X, Y, Z, else -1. */
    final double parity;

    final boolean intrinsic;
    /** Whether the first axis is also the third. */
    final boolean repeats;

    EulerOrder() {
        String letters = name().substring(name().length() - 3);
        intrinsic = name().startsWith("INTRINSIC");
        outer = letters.charAt(intrinsic ? 0 : 2) - 'X';
        middle = letters.charAt(1) - 'X';
        parity = middle == (outer + 1) % 3 ? 1 : -1;
        repeats = letters.charAt(0) == letters.charAt(2);
    }

    /** The axis of the angle at position 0, 1 or 2. */
    int axisIndex(int position) {
        boolean isOuter = repeats || intrinsic == (position == 0);
        return position == 1 ? middle : isOuter ? outer : 3 - outer - middle;
    }

    /** Returns the order whose matrix is the product of turns about these axes, from left to right. */
    public static EulerOrder intrinsic(Axis first, Axis second, Axis third) {
        return named("INTRINSIC_", first, second, third);
    }

    /** Returns the order that turns about these fixed axes, one after another. */
    public static EulerOrder extrinsic(Axis first, Axis second, Axis third) {
        return named("EXTRINSIC_", first, second, third);
    }

    private static EulerOrder named(String prefix, Axis first, Axis second, Axis third) {
        if (first == second || second == third) {
            throw Require.failure("the second axis", "differ from the others", List.of(first, second, third));
        }
        return valueOf(prefix + first.name() + second.name() + third.name());
    }

    /** Returns the axes of the first, second and third angle. */
    public List<Axis> axes() {
        return List.of(Axis.ofIndex(axisIndex(0)), Axis.ofIndex(middle), Axis.ofIndex(axisIndex(2)));
    }

    /** Returns whether the turns are about the body's own axes. */
    public boolean isIntrinsic() {
        return intrinsic;
    }

    /** Returns whether the first axis is also the third, as in ZXZ. */
    public boolean repeatsAxis() {
        return repeats;
    }
}
