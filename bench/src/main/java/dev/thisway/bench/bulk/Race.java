package dev.thisway.bench.bulk;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/** Times rival loops in turn, so that a busy machine slows them alike. The best round of each counts. */
final class Race {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** A round does at least this many elements, which takes far longer than reading the clock. */
    private static final int ELEMENTS_PER_ROUND = 1 << 17;

    /** Enough calls for the optimising compiler to reach the code around the loops too. */
    private static final int WARM_CALLS = 16_000;

    private static final long LONGEST_WARM_UP_NANOS = 150_000_000;
    private static final int FEWEST_WARM_CALLS = 1_500;

    private Race() {}

    static void warmUp(Runnable loop) {
        long end = now() + LONGEST_WARM_UP_NANOS;
        for (int call = 0; call < FEWEST_WARM_CALLS || (call < WARM_CALLS && now() < end); call++) {
            loop.run();
        }
    }

    /** Returns each loop's nanoseconds per element, in the thread's own processor time. */
    static double[] run(List<Runnable> loops, int size, int rounds) {
        return run(loops, size, rounds, Race::now);
    }

    static double[] run(List<Runnable> loops, int size, int rounds, LongSupplier clock) {
        int calls = Math.max(1, ELEMENTS_PER_ROUND / size);
        double[] best = new double[loops.size()];
        Arrays.fill(best, Double.MAX_VALUE);
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < best.length; i++) {
                long start = clock.getAsLong();
                for (int call = 0; call < calls; call++) {
                    loops.get(i).run();
                }
                best[i] = Math.min(best[i], (double) (clock.getAsLong() - start) / calls / size);
            }
        }
        return best;
    }

    private static long now() {
        return THREADS.getCurrentThreadCpuTime();
    }
}
