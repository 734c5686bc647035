package dev.thisway.build.blocks;

import dev.thisway.build.Cause;
import dev.thisway.build.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of one block state.
 *
 * @param causes every reason why it is not exact, each once
 */
public record Outcome<S>(S state, List<Cause> causes) {
    public Outcome {
        causes = List.copyOf(causes);
    }

    public static <S> Outcome<S> exact(S state) {
        return new Outcome<>(state, List.of());
    }

    /** Returns this with one more cause, unless there is none or it has that one. */
    public Outcome<S> with(@Nullable Cause cause) {
        if (cause == null || causes.contains(cause)) {
            return this;
        }
        List<Cause> more = new ArrayList<>(causes);
        more.add(cause);
        return new Outcome<>(state, more);
    }

    /** Returns the gravest cause, or null if it is exact. */
    public @Nullable Cause cause() {
        return Cause.gravest(causes).orElse(null);
    }

    public Verdict verdict() {
        return Verdict.of(causes);
    }
}
