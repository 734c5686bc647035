package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.LossException;
import dev.thisway.build.TurnedBuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Does the jobs of one {@code turn}, from any thread. What goes wrong is in a result, and stops no other job. */
final class Worker {
    private final ToldFiles told;
    private final List<BuildOption> options;
    private final Allowance allowance;
    private final boolean force;
    private final boolean isBatch;
    private final Map<Path, ProgressBar> bars = new ConcurrentHashMap<>();
    private final ReadWriteLock memory = new ReentrantReadWriteLock();

    Worker(ToldFiles told, List<BuildOption> options, Allowance allowance, boolean force, boolean isBatch) {
        this.told = told;
        this.options = options;
        this.allowance = allowance;
        this.force = force;
        this.isBatch = isBatch;
    }

    /** Jobs are told apart by their outputs. */
    ProgressBar barOf(Job job) {
        return bars.computeIfAbsent(job.output(), output -> new ProgressBar());
    }

    Result run(Job job) {
        return run(job, !isBatch);
    }

    private Result run(Job job, boolean isAlone) {
        try {
            return turnHolding(isAlone ? memory.writeLock() : memory.readLock(), job);
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // Another job may have taken the memory.
            return !isAlone && Failure.isOutOfMemory(e)
                    ? run(job, true)
                    : new Result.Failed(job, Failure.of(e, job.input().toString()));
        }
    }

    private Result turnHolding(Lock share, Job job) throws IOException {
        share.lock();
        try {
            return turn(job);
        } finally {
            share.unlock();
        }
    }

    private Result turn(Job job) throws IOException {
        Build build = told.of(job.input()).openInBatch(barOf(job).among(options));
        TurnedBuild turned = build.turn(job.moves()).allow(allowance);
        try {
            TurnedBuild.Written written = force ? turned.overwrite(job.output()) : turned.write(job.output());
            return new Result.Done(job, turned.summary(), written.report(), written.files());
        } catch (LossException e) {
            return new Result.Refused(job, turned.summary(), e.report(), e.causes());
        }
    }
}
