package dev.thisway.text.value;

import dev.thisway.engine.Engine;
import dev.thisway.text.value.ChoiceException.Choice;
import java.util.Set;

/** Watches angles that come with no unit. They are degrees, unless they look like their engine's radians. */
public final class BareAngles {
    /** A full turn in radians, rounded up. */
    private static final double SMALL = 6.3;

    private static final Set<String> ONLY_RADIANS =
            Set.of("xna", "threejs", "gltf", "luanti", "ros", "opencv", "opengl", "ned");

    /** Their editors show degrees and their scripts give radians, which are hardly ever whole. */
    private static final Set<String> BOTH_UNITS = Set.of("blender", "godot", "godot3", "tscn");

    private final Engine engine;
    private boolean hasLarge;
    private double doubtful;

    public BareAngles(Engine engine) {
        this.engine = engine;
    }

    /** Takes an angle, or NaN for none. */
    public void add(double angle) {
        if (Math.abs(angle) > SMALL) {
            hasLarge = true;
        } else if (doubtful == 0 && Math.abs(angle) > 0) {
            boolean whole = angle == Math.rint(angle);
            boolean likeRadians =
                    ONLY_RADIANS.contains(engine.name()) || (!whole && BOTH_UNITS.contains(engine.name()));
            doubtful = likeRadians ? angle : 0;
        }
    }

    /** Returns whether no further angle can raise a doubt. */
    public boolean isSettled() {
        return hasLarge;
    }

    /** Throws if the angles so far may be radians. */
    public void check() {
        if (!hasLarge && doubtful != 0) {
            throw new ChoiceException(
                    Choice.ANGLE_UNIT,
                    "angles as small as " + Decimals.significant(doubtful, 6) + " can be " + engine
                            + "'s radians, or degrees, and nothing says which");
        }
    }
}
