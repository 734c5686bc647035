package dev.thisway.build;

import java.io.IOException;
import java.util.List;

/** Nothing was written, because the result would lose something that was not allowed. */
public final class LossException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Report report;
    private final transient List<String> causes;

    public LossException(Report report, List<Finding> refused) {
        super("the result would not be exact; to accept that, allow \"" + String.join(",", causesOf(refused)) + "\"");
        this.report = report;
        this.causes = causesOf(refused);
    }

    private static List<String> causesOf(List<Finding> findings) {
        return findings.stream().map(f -> f.cause().id()).distinct().sorted().toList();
    }

    public Report report() {
        return report;
    }

    /** Returns the ids of the causes that are still to be allowed. */
    public List<String> causes() {
        return causes;
    }
}
