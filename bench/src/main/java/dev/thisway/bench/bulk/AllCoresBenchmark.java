package dev.thisway.bench.bulk;

import java.util.List;
import java.util.Locale;

/** What {@code useAllCores} gains on allocated batches. It goes by the clock, so it needs an idle machine. */
public final class AllCoresBenchmark {
    private static final int ELEMENTS = 1 << 20;
    private static final int ROUNDS = 100;

    private AllCoresBenchmark() {}

    public static void main(String[] args) {
        System.out.println("case, ns on one core, on " + Runtime.getRuntime().availableProcessors() + ", ratio");
        Inputs inputs = new Inputs(ELEMENTS, Kind.ALLOCATED::hold);
        for (Case work : Case.values()) {
            List<Runnable> loops = List.of(
                    new ThiswayBatches(inputs, true, false).style(work),
                    new ThiswayBatches(inputs, true, true).style(work));
            double[] nanos = Race.run(loops, ELEMENTS, ROUNDS, System::nanoTime);
            System.out.printf(Locale.ROOT, "%s, %.2f, %.2f, %.2f%n", work, nanos[0], nanos[1], nanos[0] / nanos[1]);
        }
    }
}
