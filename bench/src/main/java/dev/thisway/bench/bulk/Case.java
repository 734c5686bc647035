package dev.thisway.bench.bulk;

import dev.thisway.engine.Conversion;
import dev.thisway.engine.Engine;
import java.util.Locale;

/** What is timed, with the numbers per element that it reads and writes. */
enum Case {
    FRAME_POINT(3, 3),
    ROTATION_POINT(7, 3),
    QUATERNION_PRODUCT(8, 4),
    QUATERNION_INVERSE(4, 4),
    FRAME_PRODUCT(24, 12),
    FRAME_INVERSE(12, 12),
    QUATERNION_TO_MATRIX(4, 9),
    MATRIX_TO_QUATERNION(9, 4),
    EULER_TO_QUATERNION(3, 4),
    QUATERNION_TO_EULER(4, 3),
    SLERP(8, 4),
    CONVERT_POSITION(3, 3),
    CONVERT_QUATERNION(4, 4),
    CONVERT_FRAME(12, 12);

    static final double FRACTION = 0.3;

    /** It exchanges axes, mirrors and changes the unit. */
    static final Conversion CONVERSION = Engine.UNREAL.to(Engine.GODOT);

    private final int numbers;

    Case(int read, int written) {
        numbers = read + written;
    }

    /** Returns a plain copy that moves as many bytes in all. */
    Runnable copy(int size) {
        double[] from = new double[size * numbers / 2];
        double[] to = new double[from.length];
        return () -> System.arraycopy(from, 0, to, 0, from.length);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
