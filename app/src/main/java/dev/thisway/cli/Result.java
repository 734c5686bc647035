package dev.thisway.cli;

import dev.thisway.build.Facts;
import dev.thisway.build.Report;
import java.nio.file.Path;
import java.util.List;

/** How a {@link Job} ended. */
sealed interface Result {
    Job job();

    record Done(Job job, Facts summary, Report report, List<Path> files) implements Result {}

    record Refused(Job job, Facts summary, Report report, List<String> causes) implements Result {}

    record Failed(Job job, Failure failure) implements Result {}
}
