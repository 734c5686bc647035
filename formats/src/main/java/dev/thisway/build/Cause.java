package dev.thisway.build;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A reason why something is not exact.
 *
 * @param id the word that allows it, such as {@code doors}
 * @param explanation what happens: one line of a report
 * @param remedies options of which any one may help
 */
public record Cause(String id, Verdict verdict, String explanation, List<Suggestion> remedies) {
    public Cause {
        remedies = List.copyOf(remedies);
    }

    public Cause(String id, Verdict verdict, String explanation, Suggestion... remedies) {
        this(id, verdict, explanation, List.of(remedies));
    }

    /** Returns the cause with the gravest verdict, or the first of several that are alike. */
    public static Optional<Cause> gravest(Collection<Cause> causes) {
        Cause gravest = null;
        for (Cause cause : causes) {
            if (gravest == null || cause.verdict.compareTo(gravest.verdict) > 0) {
                gravest = cause;
            }
        }
        return Optional.ofNullable(gravest);
    }
}
