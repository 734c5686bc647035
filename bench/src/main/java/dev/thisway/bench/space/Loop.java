package dev.thisway.bench.space;

import dev.thisway.space.Rotation;
import dev.thisway.space.Vec3;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Single calls in a loop. Each library reads arrays of its own objects, with the same values, and writes every number
 * of each result to a flat array. JOML runs with fused multiply-add and reuses one destination.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Loop.COUNT)
@Fork(value = 1, jvmArgsAppend = "-Djoml.useMathFma=true")
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Loop {
    static final int COUNT = 1024;

    private final double[] results = new double[12 * COUNT];
    private final Random random = new Random(1);

    final Rotation randomRotation() {
        return Rotation.random(random);
    }

    final Vec3 randomVector() {
        return new Vec3(random.nextDouble(-3, 3), random.nextDouble(-3, 3), random.nextDouble(-3, 3));
    }

    final void keep(int slot, double a, double b, double c) {
        results[3 * slot] = a;
        results[3 * slot + 1] = b;
        results[3 * slot + 2] = c;
    }

    final void keep(int slot, double a, double b, double c, double d) {
        results[4 * slot] = a;
        results[4 * slot + 1] = b;
        results[4 * slot + 2] = c;
        results[4 * slot + 3] = d;
    }
}
