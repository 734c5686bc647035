package dev.thisway.bench.bulk;

import dev.thisway.bulk.Memory;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Interleaved numbers, and JOML's way into and out of them. A JVM times one kind only, so the JIT inlines these calls,
 * and a loop costs what it would if it were written for that kind.
 */
abstract class Numbers {
    abstract Memory memory();

    abstract double get(int index);

    abstract void set(int index, double value);

    Vector3d vector(int i) {
        return new Vector3d(get(3 * i), get(3 * i + 1), get(3 * i + 2));
    }

    Quaterniond quaternion(int i) {
        return new Quaterniond(get(4 * i), get(4 * i + 1), get(4 * i + 2), get(4 * i + 3));
    }

    Matrix3d matrix(int i) {
        int at = 9 * i;
        return new Matrix3d(
                get(at),
                get(at + 1),
                get(at + 2),
                get(at + 3),
                get(at + 4),
                get(at + 5),
                get(at + 6),
                get(at + 7),
                get(at + 8));
    }

    final Matrix4x3d frame(int i) {
        return frame(i, new Matrix4x3d());
    }

    /** Told that a frame is rigid, JOML inverts it by transposing. */
    Matrix4x3d frame(int i, Matrix4x3d result) {
        int at = 12 * i;
        return result.set(
                        get(at),
                        get(at + 1),
                        get(at + 2),
                        get(at + 3),
                        get(at + 4),
                        get(at + 5),
                        get(at + 6),
                        get(at + 7),
                        get(at + 8),
                        get(at + 9),
                        get(at + 10),
                        get(at + 11))
                .assume(Matrix4x3d.PROPERTY_ORTHONORMAL);
    }

    void store(int i, Vector3d v) {
        set(3 * i, v.x, v.y, v.z);
    }

    void store(int i, Quaterniond q) {
        set(4 * i, q.x, q.y, q.z);
        set(4 * i + 3, q.w);
    }

    void store(int i, Matrix3d m) {
        set(9 * i, m.m00, m.m01, m.m02);
        set(9 * i + 3, m.m10, m.m11, m.m12);
        set(9 * i + 6, m.m20, m.m21, m.m22);
    }

    void store(int i, Matrix4x3d m) {
        set(12 * i, m.m00(), m.m01(), m.m02());
        set(12 * i + 3, m.m10(), m.m11(), m.m12());
        set(12 * i + 6, m.m20(), m.m21(), m.m22());
        set(12 * i + 9, m.m30(), m.m31(), m.m32());
    }

    private void set(int at, double x, double y, double z) {
        set(at, x);
        set(at + 1, y);
        set(at + 2, z);
    }

    static final class Doubles extends Numbers {
        private final double[] array;

        Doubles(double[] array) {
            this.array = array;
        }

        @Override
        Memory memory() {
            return Memory.of(array);
        }

        @Override
        double get(int index) {
            return array[index];
        }

        @Override
        void set(int index, double value) {
            array[index] = value;
        }
    }

    static final class Floats extends Numbers {
        private final float[] array;

        Floats(float[] array) {
            this.array = array;
        }

        @Override
        Memory memory() {
            return Memory.of(array);
        }

        @Override
        double get(int index) {
            return array[index];
        }

        @Override
        void set(int index, double value) {
            array[index] = (float) value;
        }
    }

    static class DirectDoubles extends Numbers {
        final DoubleBuffer buffer;

        DirectDoubles(DoubleBuffer buffer) {
            this.buffer = buffer;
        }

        @Override
        Memory memory() {
            return Memory.of(buffer);
        }

        @Override
        double get(int index) {
            return buffer.get(index);
        }

        @Override
        void set(int index, double value) {
            buffer.put(index, value);
        }
    }

    static class DirectFloats extends Numbers {
        final FloatBuffer buffer;

        DirectFloats(FloatBuffer buffer) {
            this.buffer = buffer;
        }

        @Override
        Memory memory() {
            return Memory.of(buffer);
        }

        @Override
        double get(int index) {
            return buffer.get(index);
        }

        @Override
        void set(int index, double value) {
            buffer.put(index, (float) value);
        }
    }
}
