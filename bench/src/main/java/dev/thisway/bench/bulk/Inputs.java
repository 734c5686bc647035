package dev.thisway.bench.bulk;

import java.util.SplittableRandom;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/** Random interleaved numbers, the same for both libraries. A seed tells the first operand from the second. */
record Inputs(int size, Function<double[], Numbers> hold) {
    /** Points, which also serve as Euler angles in radians. */
    Numbers vectors() {
        return hold.apply(
                new SplittableRandom(0).doubles(3L * size, -Math.PI, Math.PI).toArray());
    }

    Numbers quaternions(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] numbers = new double[4 * size];
        for (int i = 0; i < size; i++) {
            rotation(random).get(numbers, 4 * i);
        }
        return hold.apply(numbers);
    }

    /** Rotation matrices by columns. With a width of 12, each is followed by a position. */
    Numbers matrices(int width, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[] numbers = random.doubles((long) width * size, -9, 9).toArray();
        for (int i = 0; i < size; i++) {
            new Matrix3d().set(rotation(random)).get(numbers, width * i);
        }
        return hold.apply(numbers);
    }

    Numbers zeros(int width) {
        return hold.apply(new double[width * size]);
    }

    private static Quaterniond rotation(SplittableRandom random) {
        return new Quaterniond(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }
}
