package dev.thisway.cli;

import dev.thisway.build.Allowance;
import dev.thisway.build.Build;
import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.LossException;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import dev.thisway.files.Builds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How a {@link Job} ended. */
sealed interface Result {
    Job job();

    record Done(Job job, Facts summary, Report report, List<Path> files) implements Result {}

    record Refused(Job job, Facts summary, Report report, List<String> causes) implements Result {}

    record Failed(Job job, Failure failure) implements Result {}

    /** Does a job. Whatever goes wrong is in the result, so that one bad file does not stop a batch. */
    static Result of(Job job, BuildOption[] options, Allowance allowance, boolean force) {
        try {
            Build build = Builds.open(job.input(), Builds.optionsFor(job.input(), options));
            TurnedBuild turned = build.turn(job.moves()).allow(String.join(",", allowance.words()));
            try {
                TurnedBuild.Written written = force ? turned.overwrite(job.output()) : turned.write(job.output());
                return new Done(job, turned.summary(), written.report(), written.files());
            } catch (LossException e) {
                return new Refused(job, turned.summary(), e.report(), e.causes());
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            return new Failed(job, Failure.of(e, job.input().toString()));
        }
    }
}
