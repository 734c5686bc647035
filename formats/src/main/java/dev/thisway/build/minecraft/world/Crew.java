package dev.thisway.build.minecraft.world;

import dev.thisway.build.Finding;
import dev.thisway.build.Place;
import dev.thisway.build.Report;
import dev.thisway.build.Watcher;
import dev.thisway.build.io.Workers;
import dev.thisway.build.spi.Tally;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Does jobs on all cores. The report is the same in whatever order they end. */
final class Crew {
    private final List<Workbench> benches;
    private final Watcher watcher;
    private final long totalWeight;
    private final AtomicLong doneWeight = new AtomicLong();

    /** Takes a bench for each thread. */
    Crew(List<Workbench> benches, Watcher watcher, long totalWeight) {
        this.benches = benches;
        this.watcher = watcher;
        this.totalWeight = Math.max(1, totalWeight);
    }

    /** Returns or fails only once no thread is at work, so that nothing is written to a result that is thrown away. */
    void run(List<? extends PassJob> jobs, Tally tally) throws IOException {
        Report[] reports = new Report[jobs.size()];
        // With the largest first, no thread is left alone with a large one at the end.
        Queue<Integer> waiting = IntStream.range(0, jobs.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> -jobs.get(index).weight()))
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        ExecutorService threads = Workers.start("world", benches.size());
        List<CompletableFuture<Void>> shifts = new ArrayList<>();
        for (Workbench bench : benches) {
            shifts.add(CompletableFuture.runAsync(() -> work(jobs, waiting, bench, reports), threads));
        }
        CompletableFuture<Void> all = CompletableFuture.allOf(shifts.toArray(CompletableFuture<?>[]::new));
        try {
            Workers.await(all);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } finally {
            waiting.clear();
            all.exceptionally(reportedAbove -> null).join();
            threads.shutdown();
        }
        for (Report report : reports) {
            tally.include(withoutPoints(report));
        }
    }

    private void work(List<? extends PassJob> jobs, Queue<Integer> waiting, Workbench bench, Report[] reports) {
        try {
            for (Integer index = waiting.poll(); index != null; index = waiting.poll()) {
                Tally own = new Tally();
                jobs.get(index).run(bench, own, this::advance);
                reports[index] = own.toReport();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            // After a failure the other threads take no more.
            waiting.clear();
        }
    }

    private void advance(long weight) {
        watcher.hasDone(Math.min(1, (double) doneWeight.addAndGet(weight) / totalWeight));
    }

    /** A point would be one in the picture, which is a small map. */
    private static Report withoutPoints(Report report) {
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : report.findings()) {
            Place place = new Place(finding.first().cell(), finding.first().name(), null);
            findings.add(new Finding(finding.cause(), finding.subject(), finding.count(), place));
        }
        return new Report(report.counts(), findings, report.notes(), report.advice());
    }
}
