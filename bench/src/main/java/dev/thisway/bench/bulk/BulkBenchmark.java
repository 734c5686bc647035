package dev.thisway.bench.bulk;

import dev.thisway.bench.bulk.ThiswayBatches.Kind;
import dev.thisway.bulk.Backend;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The bulk kernels beside JOML's doubles, on one thread. A ratio is the time of JOML's fastest style divided by
 * thisway's. {@code --quick} leaves out wrapped memory, and {@code --csv} prints only the allocated batches' ratios.
 */
public final class BulkBenchmark {
    private enum Size {
        CACHED("1k", 1 << 10, 40),
        LARGE("1M", 1 << 20, 5);

        final String label;
        final int elements;
        final int rounds;

        Size(String label, int elements, int rounds) {
            this.label = label;
            this.elements = elements;
            this.rounds = rounds;
        }
    }

    private final boolean csv;
    private final List<Kind> kinds;

    private BulkBenchmark(List<String> options) {
        csv = options.contains("--csv");
        kinds = csv || options.contains("--quick") ? List.of(Kind.ALLOCATED) : List.of(Kind.values());
    }

    public static void main(String[] args) {
        System.setProperty("joml.useMathFma", "true");
        BulkBenchmark benchmark = new BulkBenchmark(List.of(args));
        System.out.println(benchmark.header());
        // The small size comes first: its many calls compile each loop whole, where one long call would not.
        for (Size size : Size.values()) {
            for (Case work : Case.values()) {
                System.out.println(benchmark.row(work, size));
            }
        }
    }

    private String header() {
        return csv
                ? "case,size,ratio"
                : "JDK %s, %s%ncase, size, JOML ns, copy ns, thisway ns, ratios for %s"
                        .formatted(Runtime.version().feature(), Backend.current(), kinds);
    }

    private String row(Case work, Size size) {
        Inputs inputs = new Inputs(size.elements);
        List<Runnable> loops = new ArrayList<>();
        kinds.forEach(kind -> loops.add(new ThiswayBatches(inputs, kind).style(work)));
        loops.add(work.copy(size.elements));
        loops.addAll(JomlArrays.styles(work, inputs));
        loops.add(new JomlObjects(inputs).style(work));
        if (size == Size.CACHED) {
            loops.forEach(Race::warmUp);
        }
        double[] nanos = Race.run(loops, size.elements, size.rounds);
        int copy = kinds.size();
        double joml = Arrays.stream(nanos, copy + 1, nanos.length).min().orElseThrow();
        if (csv) {
            return work + "," + size.label + "," + number(joml / nanos[0]);
        }
        List<String> cells = new ArrayList<>(
                List.of(work.toString(), size.label, number(joml), number(nanos[copy]), number(nanos[0])));
        Arrays.stream(nanos, 0, copy).forEach(ours -> cells.add(number(joml / ours)));
        return String.join(", ", cells);
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}
