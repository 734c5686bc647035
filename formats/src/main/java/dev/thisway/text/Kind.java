package dev.thisway.text;

import dev.thisway.text.value.NumberGroup;
import java.util.Locale;

/** What a value stands for. Three numbers can be any of these; as a rotation they are Euler angles. */
public enum Kind {
    POSITION,
    ROTATION,
    SCALE,
    /** A vector whose length has no unit. */
    DIRECTION;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Kind of(NumberGroup group) {
        return switch (group) {
            case POSITION, VELOCITY -> POSITION;
            case SCALE -> SCALE;
            case DIRECTION, ANGULAR_VELOCITY -> DIRECTION;
            default -> ROTATION;
        };
    }
}
