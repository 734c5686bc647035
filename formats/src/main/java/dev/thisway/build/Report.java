package dev.thisway.build;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a turn does to a build, short of its geometric image.
 *
 * @param exact how many things are exact
 * @param findings everything else
 * @param notes remarks that are no loss, such as a stale thumbnail that is left out
 */
public record Report(long exact, List<Finding> findings, List<String> notes) {
    public Report {
        findings = List.copyOf(findings);
        notes = List.copyOf(notes);
    }

    /** Returns how many things have a verdict. */
    public long count(Verdict verdict) {
        long count = verdict == Verdict.EXACT ? exact : 0;
        for (Finding finding : findings) {
            count += finding.cause().verdict() == verdict ? finding.count() : 0;
        }
        return count;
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

    Builder toBuilder() {
        Builder builder = new Builder().addExact(exact);
        for (Finding finding : findings) {
            builder.add(finding.cause(), finding.subject(), finding.count(), finding.first());
        }
        builder.notes.addAll(notes);
        return builder;
    }

    /** Gathers a report. Findings with one cause and subject are added up, and keep the first place given. */
    public static final class Builder {
        private final Map<String, Finding> findings = new LinkedHashMap<>();
        private final Set<String> notes = new LinkedHashSet<>();
        private long exact;

        public Builder() {}

        public Builder addExact(long count) {
            exact += count;
            return this;
        }

        public Builder add(Cause cause, String subject, long count, String first) {
            String key = cause.id() + ' ' + subject;
            Finding before = findings.getOrDefault(key, new Finding(cause, subject, 0, first));
            if (count > 0) {
                findings.put(key, new Finding(cause, subject, before.count() + count, before.first()));
            }
            return this;
        }

        public Builder note(String note) {
            notes.add(note);
            return this;
        }

        public Report build() {
            return new Report(exact, new ArrayList<>(findings.values()), new ArrayList<>(notes));
        }
    }
}
