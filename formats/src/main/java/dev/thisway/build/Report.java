package dev.thisway.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a turn does to a build, short of its geometric image.
 *
 * @param counts how many things have each verdict. One with several causes counts once, under the gravest.
 * @param findings all that is not exact. A thing with several causes is listed under each.
 * @param notes remarks that are no loss, such as a stale thumbnail that is left out
 * @param advice what would help with this build's losses
 */
public record Report(Map<Verdict, Long> counts, List<Finding> findings, List<String> notes, List<Advice> advice) {
    public Report {
        counts = Map.copyOf(counts);
        findings = List.copyOf(findings);
        notes = List.copyOf(notes);
        advice = List.copyOf(advice);
    }

    /** Returns how many things have a verdict. */
    public long count(Verdict verdict) {
        return counts.getOrDefault(verdict, 0L);
    }

    /** Returns how many things are exact. */
    public long exact() {
        return count(Verdict.EXACT);
    }

    /** Returns whether everything is the geometric image. */
    public boolean isExact() {
        return findings.isEmpty();
    }

    /** Returns the findings that stop a plain write. */
    public List<Finding> losses() {
        return refusedBy(Allowance.NOTHING);
    }

    /** Returns the losses that an allowance does not let through. */
    public List<Finding> refusedBy(Allowance allowance) {
        List<Finding> refused = new ArrayList<>(findings);
        refused.removeIf(finding -> allowance.permits(finding.cause()));
        return List.copyOf(refused);
    }
}
