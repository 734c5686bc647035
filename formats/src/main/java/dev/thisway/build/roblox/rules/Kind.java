package dev.thisway.build.roblox.rules;

import dev.thisway.build.roblox.tree.ValueType;

/** What sort of thing a property's value is, which settles how a move acts on it. */
enum Kind {
    /** A frame that takes its instance's own {@link Flip}. */
    FRAME(ValueType.FRAME),
    /** A frame that always takes {@link Flip#X}. */
    PIVOT(ValueType.FRAME),
    /** The rotation that a mover seeks. Its position means nothing and is kept. */
    AIM(ValueType.FRAME),
    POINT(ValueType.VECTOR),
    VECTOR(ValueType.VECTOR),
    /** A spin or a torque. */
    PSEUDOVECTOR(ValueType.VECTOR),
    /** A size along each axis. */
    EXTENT(ValueType.VECTOR),
    /** A greatest force along each axis. */
    LIMITS(ValueType.VECTOR),
    FACE(ValueType.TOKEN),
    FACES(ValueType.FACES),
    /** An angle or a spin about the x axis of a constraint's attachments. */
    ABOUT_X(ValueType.FLOAT),
    /** The same about the z axis, which is where motors turn. */
    ABOUT_Z(ValueType.FLOAT),
    /** A distance or a speed along the x axis of a constraint's attachments. */
    ALONG_X(ValueType.FLOAT),
    /** Euler angles that would override the frame. They are reported, not turned. */
    ANGLES(ValueType.VECTOR),
    /** Counted in the summary if it is not zero. */
    LEFT_ALONE(ValueType.VECTOR);

    private final ValueType type;

    Kind(ValueType type) {
        this.type = type;
    }

    ValueType type() {
        return type;
    }

    /** Returns whether a number of this kind changes sign when its axes are flipped. */
    boolean isNegatedBy(Flip flip) {
        return (this == ABOUT_X) == (flip == Flip.Z);
    }
}
