package dev.thisway.build.blocks;

import dev.thisway.build.Cause;
import dev.thisway.build.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of one block state.
 *
 * @param cause why it is not exact, or null if it is
 */
public record Outcome<S>(S state, @Nullable Cause cause) {
    public static <S> Outcome<S> exact(S state) {
        return new Outcome<>(state, null);
    }

    public Verdict verdict() {
        return cause == null ? Verdict.EXACT : cause.verdict();
    }
}
