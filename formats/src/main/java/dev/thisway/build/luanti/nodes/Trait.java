package dev.thisway.build.luanti.nodes;

import java.util.Locale;

/** Something that {@code rules.txt} says about a node. That file explains each. */
public enum Trait {
    UPRIGHT,
    TIPPED,
    UNMATCHED,
    MOUNT,
    TURNS_ON_MOUNT,
    HINGE_FIELD,
    HEADING_FIELD,
    // These are used up in making a table.
    TYPE,
    FAMILY,
    POSE,
    SHAPE,
    OUTLINE,
    FACES,
    ARTWORK;

    static Trait parse(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
