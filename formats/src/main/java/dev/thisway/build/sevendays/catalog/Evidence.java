package dev.thisway.build.sevendays.catalog;

import java.util.Locale;

/**
 * Why a block is taken to have its mirror plane.
 *
 * @param count how many pairs, neighbourhoods or other models show it, or 0
 */
public record Evidence(Source source, int count) {
    /** From the weakest to the strongest. */
    public enum Source {
        /** The game's default for every block, and nothing more. */
        DEFAULT,
        /** A hint that often misleads: a block's name, its front or water data alone, or too few sightings. */
        LABEL,
        /** Real prefabs use it often, and no plane fits them. */
        NONE,
        /** Prefabs show this plane for every other model of its series that they show. */
        SERIES,
        /** The game's data say which side of a model that stands alone is its front, or that it has none. */
        FRONT,
        /** A shape has a twin or a label, and the game's water data for it fit this plane and few others. */
        WATER,
        /** Another block draws the same model file, as wide and as centred, and prefabs show its plane. */
        FILE,
        /** The game swaps it in place with blocks that all have this plane. */
        SWAPS,
        /** What stands around it in real prefabs is symmetric in this plane. */
        NEIGHBOURS,
        /** Builders mirrored it in this plane. */
        PAIRS,
        /** The game's data or the user name the plane. */
        STATED
    }

    public static Evidence of(Source source) {
        return new Evidence(source, 0);
    }

    public boolean isGuess() {
        return source == Source.DEFAULT || source == Source.LABEL;
    }

    /** Returns whether the plane can be relied on. */
    public boolean isKnown() {
        return source.compareTo(Source.NONE) > 0;
    }

    /** Returns whether prefabs show the plane for this very model, or it is stated. */
    public boolean isSeen() {
        return source.compareTo(Source.NEIGHBOURS) >= 0;
    }

    public boolean isStrongerThan(Evidence other) {
        return source == other.source ? count > other.count : source.compareTo(other.source) > 0;
    }

    /** Returns text such as "pairs 58". */
    @Override
    public String toString() {
        return source.name().toLowerCase(Locale.ROOT) + " " + count;
    }
}
