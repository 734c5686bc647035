package dev.thisway.build;

import java.util.List;
import java.util.stream.Collectors;

/** The file is sound, but the request does not fit it: a move that its game lacks, or a missing or wrong option. */
public final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String problem;
    private final transient List<Suggestion> remedies;

    /** Takes options of which any one may help. */
    public UsageException(String problem, Suggestion... remedies) {
        super(problem);
        this.problem = problem;
        this.remedies = List.of(remedies);
    }

    /** Returns the message without its remedies. */
    public String problem() {
        return problem;
    }

    public List<Suggestion> remedies() {
        return remedies;
    }

    @Override
    public String getMessage() {
        return remedies.isEmpty()
                ? problem
                : problem + "; give "
                        + remedies.stream().map(Suggestion::toString).collect(Collectors.joining(" or "));
    }
}
