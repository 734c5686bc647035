package dev.thisway.build;

import java.util.Collection;
import java.util.Locale;

/** How close a turned thing is to its geometric image. */
public enum Verdict {
    /** It is the image. */
    EXACT,
    /** Position, footprint and facing are right. The rest is artwork that the game never turns or mirrors. */
    PLACED,
    /** The game has no such state, so structure or function changes. The closest legal state is used. */
    NEAREST,
    /** Its orientation cannot be told. It is moved with its data unchanged. */
    UNKNOWN;

    /** Returns the verdict on a thing that has these causes. */
    public static Verdict of(Collection<Cause> causes) {
        return Cause.gravest(causes).map(Cause::verdict).orElse(EXACT);
    }

    /** Returns whether writing is refused unless the loss is allowed. */
    public boolean isLoss() {
        return this == NEAREST || this == UNKNOWN;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
