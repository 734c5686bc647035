package dev.thisway.engine;

import dev.thisway.space.Angle;
import java.util.Locale;

/** The unit of angles that come as plain numbers. */
public enum AngleUnit {
    DEGREES,
    RADIANS;

    /** Returns the angle that a number in this unit stands for. */
    public Angle toAngle(double number) {
        return this == DEGREES ? Angle.ofDegrees(number) : Angle.ofRadians(number);
    }

    /** Returns an angle's size in this unit. */
    public double of(Angle angle) {
        return this == DEGREES ? angle.degrees() : angle.radians();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
