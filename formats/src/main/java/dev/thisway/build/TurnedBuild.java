package dev.thisway.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The result of a turn, with its report. It can be written only if every loss in the report is allowed. */
public final class TurnedBuild {
    private final Build result;
    private final Facts summary;
    private final Report report;
    private final Allowance allowance;

    /** What was written: the files, main file first, and the report, with what the output's format added to it. */
    public record Written(List<Path> files, Report report) {}

    public TurnedBuild(Build result, Facts summary, Report report) {
        this(result, summary, report, Allowance.NOTHING);
    }

    private TurnedBuild(Build result, Facts summary, Report report, Allowance allowance) {
        this.result = result;
        this.summary = summary;
        this.report = report;
        this.allowance = allowance;
    }

    /** Returns what happened, in the game's words. */
    public Facts summary() {
        return summary;
    }

    public Report report() {
        return report;
    }

    /** Returns this with more losses accepted, named as for {@link Allowance}: {@code allow("doors,plants")}. */
    public TurnedBuild allow(String losses) {
        return new TurnedBuild(result, summary, report, allowance.and(losses));
    }

    /**
     * Returns the turned build.
     *
     * @throws LossException if a loss is not allowed
     */
    public Build result() throws LossException {
        refuseLosses(report);
        return result;
    }

    /**
     * Writes the build and its companion files, whole or not at all. It keeps its format, unless the name ends as the
     * same game's other format does.
     *
     * @throws LossException if a loss is not allowed
     * @throws UsageException if the name ends as another game's files do
     * @throws java.nio.file.FileAlreadyExistsException if one of the files exists
     */
    public Written write(Path target) throws IOException {
        return save(target, OutputFiles.Existing.REFUSE);
    }

    /** Does as {@link #write}, but replaces existing files. */
    public Written overwrite(Path target) throws IOException {
        return save(target, OutputFiles.Existing.REPLACE);
    }

    private Written save(Path target, OutputFiles.Existing existing) throws IOException {
        result.provenance().checkOutputName(target);
        // The encoder looks at what an earlier output left.
        OutputFiles.recover(target);
        Report.Builder withFormat = report.toBuilder();
        OutputFiles files = result.encode(target, withFormat);
        Report whole = withFormat.build();
        refuseLosses(whole);
        return new Written(files.write(existing), whole);
    }

    private void refuseLosses(Report whole) throws LossException {
        List<Finding> refused = whole.refusedBy(allowance);
        if (!refused.isEmpty()) {
            throw new LossException(whole, refused);
        }
    }
}
