package dev.thisway.space;

/** The pitches from {@code min} to {@code max}, both included. {@link Mount#pitchLimits} gets their signs right. */
public record PitchLimits(Angle min, Angle max) {
    public PitchLimits {
        if (min.compareTo(max) > 0) {
            throw Require.failure("min", "be at most max, " + max, min);
        }
    }

    /** Returns whether a pitch is allowed. Whole turns do not count: 350 degrees is -10. */
    public boolean contains(Angle pitch) {
        return isBetween(pitch) || isBetween(nearLimits(pitch));
    }

    /** Returns the allowed pitch that is nearest, the short way round. */
    public Angle clamp(Angle pitch) {
        Angle near = isBetween(pitch) ? pitch : nearLimits(pitch);
        return near.compareTo(min) < 0 ? min : near.compareTo(max) > 0 ? max : near;
    }

    private boolean isBetween(Angle pitch) {
        return pitch.compareTo(min) >= 0 && pitch.compareTo(max) <= 0;
    }

    private Angle nearLimits(Angle pitch) {
        return pitch.closestTo(min.plus(max).times(0.5));
    }
}
