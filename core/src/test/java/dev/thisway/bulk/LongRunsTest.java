package dev.thisway.bulk;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.thisway.engine.AngleUnit;
import dev.thisway.space.EulerOrder;
import dev.thisway.space.Frame;
import dev.thisway.space.Rotation;
import java.lang.management.ManagementFactory;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Many calls, and many elements. */
class LongRunsTest {
    private static final int LARGE = 100_003;

    @Test
    void repeatedProductsDoNotDrift() {
        Rotations rotations = Rotations.of(Samples.rotations(1));
        Frames frames = Frames.of(Samples.frames(1));
        // Squaring doubles the drift each time, so without repair nothing would be left after 60 steps.
        for (int step = 0; step < 200; step++) {
            rotations.then(rotations, rotations);
            frames.then(frames, frames);
            Points.allocate(Samples.SIZE).copyTo(frames.positions());
        }
        for (int i = 0; i < Samples.SIZE; i++) {
            Rotation rotation = rotations.get(i);
            Frame frame = frames.get(i);
            assertThat(Numbers.gap(rotations, i, Components.of(rotation), 1)).isLessThan(2e-14);
            assertThat(Numbers.gap(frames.matrices(), i, frame.matrix().toRowMajor(), 1))
                    .isLessThan(2e-14);
        }
    }

    @Test
    void allCoresGiveWhatOneGives() {
        EulerTriples angles = largeAngles();
        double[] alone = new double[4 * LARGE];
        double[] together = new double[4 * LARGE];
        angles.toRotations(Rotations.wrapXyzw(Memory.of(alone)));
        Rotations shared = Rotations.allocate(LARGE);
        Rotations wrapped = Rotations.wrapXyzw(Memory.of(together));
        shared.useAllCores();
        wrapped.useAllCores();
        angles.toRotations(shared).copyTo(wrapped);
        assertThat(together).isEqualTo(alone);
        assertThat(wrapped.get(LARGE - 1)).isEqualTo(angles.get(LARGE - 1).toRotation());
    }

    @Test
    void everyTileOfALargeBatchIsComputed() {
        EulerTriples angles = largeAngles();
        float[] numbers = new float[16 * LARGE];
        Frames wrapped = Frames.wrap(Memory.of(numbers), MatrixLayout.COLUMNS_4X4);
        Rotations own = angles.toRotations(Rotations.allocate(LARGE));
        own.toMatrices(wrapped.matrices());
        wrapped.inverse(wrapped);
        assertThat(IntStream.range(0, LARGE).filter(i -> {
                    Rotation single = angles.get(i).toRotation();
                    double[] inverse = single.inverse().toMatrix().toRowMajor();
                    return !own.get(i).equals(single)
                            || !(Numbers.gap(wrapped.matrices(), i, inverse, 1) < 1e-7)
                            || numbers[16 * i + 15] != 1;
                }))
                .isEmpty();
    }

    @Test
    void nothingIsAllocatedPerElement() {
        EulerTriples angles = largeAngles();
        Rotations own = Rotations.allocate(LARGE);
        Rotations wrapped = Rotations.wrapXyzw(Memory.of(new float[4 * LARGE]));
        Frames frames = Frames.allocate(LARGE);
        Runnable work = () -> {
            angles.toRotations(own)
                    .copyTo(wrapped)
                    .then(wrapped, wrapped)
                    .slerp(own, 0.5, own)
                    .toMatrices(frames.matrices());
            frames.then(frames, frames).matrices().toRotations(wrapped).toEuler(angles);
        };
        work.run();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(LARGE);
    }

    private static EulerTriples largeAngles() {
        double[] numbers = new Random(1).doubles(3 * LARGE, -400, 400).toArray();
        return EulerTriples.wrap(Memory.of(numbers), EulerOrder.EXTRINSIC_ZXY, AngleUnit.DEGREES);
    }
}
