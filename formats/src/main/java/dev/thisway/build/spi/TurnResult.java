package dev.thisway.build.spi;

import dev.thisway.build.Allowance;
import dev.thisway.build.Build;
import dev.thisway.build.Facts;
import dev.thisway.build.Finding;
import dev.thisway.build.LossException;
import dev.thisway.build.Report;
import dev.thisway.build.TurnedBuild;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every game's {@link TurnedBuild}, and the only way to its encoder, so that no output skips the check for losses. */
public final class TurnResult implements TurnedBuild {
    /** Says which files hold a build under a name, without writing them. */
    public interface Encoder {
        /** The tally takes what the format cannot hold, and what a streamed build finds while it is written. */
        OutputFiles encode(Path target, Tally tally) throws IOException;
    }

    /** Reads a streamed build through, and writes nothing. */
    public interface Survey {
        void addTo(Tally tally) throws IOException;
    }

    private final Build result;
    private final Facts summary;
    private final Report known;
    private final Survey survey;
    private final Provenance provenance;
    private final Encoder encoder;
    private final Allowance allowance;
    private @Nullable Report surveyed;

    private TurnResult(
            Build result,
            Facts summary,
            Report known,
            Survey survey,
            Provenance provenance,
            Encoder encoder,
            Allowance allowance) {
        this.result = result;
        this.summary = summary;
        this.known = known;
        this.survey = survey;
        this.provenance = provenance;
        this.encoder = encoder;
        this.allowance = allowance;
    }

    /** Wraps a build that was turned in memory. */
    public static TurnResult of(Build result, Facts summary, Report report, Provenance provenance, Encoder encoder) {
        return new TurnResult(result, summary, report, tally -> {}, provenance, encoder, Allowance.NOTHING);
    }

    /** Wraps a build that is turned piece by piece, each time that it is surveyed or written. */
    public static TurnResult streamed(
            Build result, Facts summary, Survey survey, Provenance provenance, Encoder encoder) {
        return new TurnResult(result, summary, new Tally().toReport(), survey, provenance, encoder, Allowance.NOTHING);
    }

    @Override
    public Facts summary() {
        return summary;
    }

    @Override
    public synchronized Report report() {
        if (surveyed == null) {
            Tally tally = new Tally().include(known);
            try {
                survey.addTo(tally);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            surveyed = tally.toReport();
        }
        return surveyed;
    }

    @Override
    public TurnedBuild allow(Allowance losses) {
        return new TurnResult(result, summary, known, survey, provenance, encoder, allowance.and(losses));
    }

    @Override
    public Build result() throws LossException {
        if (!allowance.words().contains("all")) {
            refuseLosses(report());
        }
        return result;
    }

    @Override
    public Written write(Path target) throws IOException {
        return save(target, OutputFiles.Existing.REFUSE);
    }

    @Override
    public Written overwrite(Path target) throws IOException {
        return save(target, OutputFiles.Existing.REPLACE);
    }

    private Written save(Path target, OutputFiles.Existing existing) throws IOException {
        provenance.checkOutputName(target);
        // The encoder looks at what an earlier output left.
        OutputFiles.recover(target);
        Tally tally = new Tally();
        OutputFiles files = encode(target, tally);
        refuseLosses(tally.toReport());
        // A streamed build finds its losses only as it is written.
        List<Path> written = files.write(existing, () -> refuseLosses(tally.toReport()));
        return new Written(written, tally.toReport());
    }

    /** Returns the endings of the formats that it can be written in. */
    public List<String> endings() {
        return provenance.endings();
    }

    /** Returns the report, with what the format that a name asks for would add to it. */
    public Report reportAs(Path target) throws IOException {
        provenance.checkOutputName(target);
        Tally tally = new Tally();
        encode(target, tally);
        survey.addTo(tally);
        return tally.toReport();
    }

    /** Lends the files to a build that holds this one, such as a zip. That build's tally is checked in its turn. */
    public OutputFiles encode(Path target, Tally tally) throws IOException {
        return encoder.encode(target, tally.include(known));
    }

    private void refuseLosses(Report whole) throws LossException {
        List<Finding> refused = whole.refusedBy(allowance);
        if (!refused.isEmpty()) {
            throw new LossException(whole, refused);
        }
    }
}
