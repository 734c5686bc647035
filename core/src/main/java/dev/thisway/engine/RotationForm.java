package dev.thisway.engine;

import java.util.Locale;

/** A way to write a rotation. */
public enum RotationForm {
    EULER,
    QUATERNION,
    MATRIX,
    AXIS_ANGLE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
