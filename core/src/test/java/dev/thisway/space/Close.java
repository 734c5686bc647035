package dev.thisway.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.thisway.testing.Shared.Row;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Comparisons that do not lean on the arithmetic under test, and readers for the columns of measured tables. */
public final class Close {
    private Close() {}

    public static void assertClose(double[] actual, double[] expected, double tolerance) {
        assertThat(actual).containsExactly(expected, within(tolerance));
    }

    public static void assertClose(Vec3 actual, Vec3 expected, double tolerance) {
        assertClose(array(actual), array(expected), tolerance);
    }

    public static void assertClose(Matrix3 actual, Matrix3 expected, double tolerance) {
        assertClose(actual.toRowMajor(), expected.toRowMajor(), tolerance);
    }

    public static void assertClose(Rotation actual, Quaternion expected, double radians) {
        assertThat(radiansBetween(actual.toQuaternion(), expected))
                .as("%s against %s", actual.toQuaternion(), expected)
                .isLessThanOrEqualTo(radians);
    }

    public static void assertClose(Rotation actual, Rotation expected, double radians) {
        assertClose(actual, expected.toQuaternion(), radians);
    }

    public static void assertRefused(String message, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(message);
    }

    /** From the part of the chord that is perpendicular to {@code a}. Short chords are computed without rounding. */
    public static double radiansBetween(Quaternion a, Quaternion b) {
        double[] p = {a.x(), a.y(), a.z(), a.w()};
        double[] q = {b.x(), b.y(), b.z(), b.w()};
        double cos = p[0] * q[0] + p[1] * q[1] + p[2] * q[2] + p[3] * q[3];
        double along = 0;
        double squared = 0;
        for (int i = 0; i < 4; i++) {
            double chord = Math.copySign(1, cos) * q[i] - p[i];
            along += chord * p[i];
            squared += chord * chord;
        }
        return 2 * Math.atan2(Math.sqrt(Math.abs(squared - along * along)), Math.abs(cos));
    }

    public static double[] array(Vec3 v) {
        return new double[] {v.x(), v.y(), v.z()};
    }

    /** The columns whose names are the prefix followed by each of the suffixes. */
    public static double[] columns(Row row, String prefix, String suffixes) {
        return Stream.of(suffixes.split(" "))
                .mapToDouble(suffix -> row.number(prefix + suffix))
                .toArray();
    }

    /** The numbers within one cell. */
    public static double[] list(Row row, String column) {
        return Stream.of(row.text(column).split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    public static Vec3 vec(double[] numbers, int from) {
        return new Vec3(numbers[from], numbers[from + 1], numbers[from + 2]);
    }

    public static Vec3 vec(Row row, String prefix) {
        return vec(columns(row, prefix, "x y z"), 0);
    }

    public static Quaternion quaternion(Row row, String prefix) {
        double[] q = columns(row, prefix, "x y z w");
        return new Quaternion(q[0], q[1], q[2], q[3]);
    }

    public static Matrix3 matrix(Row row) {
        double[] m = columns(row, "m", "00 01 02 10 11 12 20 21 22");
        return Matrix3.ofRows(vec(m, 0), vec(m, 3), vec(m, 6));
    }
}
