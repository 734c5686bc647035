package dev.thisway.bench.bulk;

import java.util.SplittableRandom;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/** Random interleaved numbers, the same for both libraries. A seed tells the first operand from the second. */
record Inputs(int size) {
    /** Points, which also serve as Euler angles in radians. */
    double[] vectors() {
        return new SplittableRandom(0).doubles(3L * size, -Math.PI, Math.PI).toArray();
    }

    double[] quaternions(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] numbers = new double[4 * size];
        Quaterniond q = new Quaterniond();
        for (int i = 0; i < size; i++) {
            q.set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            JomlArrays.store(q.normalize(), numbers, i);
        }
        return numbers;
    }

    /** Rotation matrices by columns. With a width of 12, each is followed by a position. */
    double[] matrices(int width, int seed) {
        double[] quaternions = quaternions(seed);
        double[] numbers =
                new SplittableRandom(seed).doubles((long) width * size, -9, 9).toArray();
        Matrix3d matrix = new Matrix3d();
        for (int i = 0; i < size; i++) {
            matrix.set(JomlArrays.quaternion(quaternions, i)).get(numbers, width * i);
        }
        return numbers;
    }

    double[] zeros(int width) {
        return new double[width * size];
    }
}
