package dev.thisway.engine;

import dev.thisway.space.Rotation;
import java.math.BigDecimal;

/** A rotation was not written, because it rolls and the engine's angles cannot. */
public final class RollException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public RollException(String message) {
        super(message);
    }

    /** Throws if the engine's angles cannot hold the rotation. */
    public static void check(Rotation rotation, Engine engine) {
        double roll = engine.euler().lostRoll(rotation).degrees();
        if (roll != 0) {
            String degrees = BigDecimal.valueOf(Math.round(roll * 1000), 3)
                    .stripTrailingZeros()
                    .toPlainString();
            throw new RollException(
                    "it rolls by " + degrees + " degrees, and " + engine + "'s angles have only a yaw and a pitch");
        }
    }
}
