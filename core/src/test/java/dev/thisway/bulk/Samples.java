package dev.thisway.bulk;

import dev.thisway.cube.Orientation;
import dev.thisway.space.Angle;
import dev.thisway.space.EulerAngles;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Frame;
import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Seeded values, with the awkward ones first. They are no whole number of vectors. */
final class Samples {
    static final int SIZE = 1101;

    private static final List<Rotation> CUBE = Orientation.all().stream()
            .filter(turn -> !turn.isMirror())
            .map(Rotation::from)
            .toList();

    private Samples() {}

    static <T> List<T> each(IntFunction<T> element) {
        return IntStream.range(0, SIZE).mapToObj(element).toList();
    }

    /** Seeds 1 and 2 begin with all 576 pairs of cube rotations, which include equal ones and half turns. */
    static List<Rotation> rotations(int seed) {
        Random random = new Random(seed);
        return each(i -> i < 24 * 24 ? CUBE.get(seed == 1 ? i % 24 : i / 24) : Rotation.random(random));
    }

    static List<Vec3> points(int seed) {
        Random random = new Random(seed);
        return each(i -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
    }

    static List<Frame> frames(int seed) {
        List<Vec3> positions = points(-seed);
        List<Rotation> rotations = rotations(seed);
        return each(i -> Frame.of(positions.get(i), rotations.get(i)));
    }

    /** Quarter turns, gimbal lock at every distance, and angles of up to many turns. */
    static List<EulerAngles> angles(EulerOrder order) {
        Random random = new Random(3);
        List<EulerAngles> all = new ArrayList<>();
        for (int i = 0; i < 125; i++) {
            all.add(degrees(order, i % 5 * 90 - 180, i / 5 % 5 * 90 - 180, i / 25 * 90 - 180));
        }
        while (all.size() < SIZE) {
            int i = all.size();
            double lock = (order.repeatsAxis() ? 0 : -90) + 180 * (i % 2);
            double miss = i % 19 == 0 ? 0 : random.nextGaussian() * Math.pow(10, 3 - i % 19);
            double range = i % 7 == 0 ? 1e5 : 180;
            all.add(degrees(order, random.nextDouble(-range, range), lock + miss, random.nextDouble(-range, range)));
        }
        return all;
    }

    private static EulerAngles degrees(EulerOrder order, double first, double second, double third) {
        return new EulerAngles(order, Angle.ofDegrees(first), Angle.ofDegrees(second), Angle.ofDegrees(third));
    }
}
