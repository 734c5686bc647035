package dev.thisway.text;

import dev.thisway.engine.Engine;
import dev.thisway.space.Angle;
import dev.thisway.space.Rotation;
import dev.thisway.text.value.Decimals;

/** A rotation was not written, because it rolls and the engine's angles cannot. */
public final class RollException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    RollException(String message) {
        super(message);
    }

    static void check(Rotation rotation, Engine engine) {
        Angle roll = engine.euler().lostRoll(rotation);
        if (roll.degrees() != 0) {
            throw new RollException("it rolls by " + Decimals.fixed(roll.degrees(), 3) + " degrees, and " + engine
                    + "'s angles have only a yaw and a pitch");
        }
    }
}
