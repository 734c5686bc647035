package dev.thisway.engine;

/** Which of the equivalent triples of Euler angles an engine shows. */
public enum EulerRange {
    /** The middle angle is within 90 degrees of zero. The others are above -180 and up to 180. */
    SIGNED,
    /** As {@link #SIGNED}, with a full turn added to each negative angle. */
    POSITIVE,
    /** As {@link #SIGNED}, but a turn about the middle axis alone may reach 180 degrees. */
    SINGLE_TURN_WHOLE,
    /** The triple that turns least in total: (0, 180, 0) and not (180, 0, 180). */
    SIMPLEST
}
