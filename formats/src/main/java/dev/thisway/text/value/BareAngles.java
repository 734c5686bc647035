package dev.thisway.text.value;

import dev.thisway.engine.Engine;
import dev.thisway.text.value.ChoiceException.Choice;
import java.util.Set;

/** Watches angles that come with no unit. They are degrees, unless they can be their engine's radians. */
public final class BareAngles {
    /** A full turn in radians, rounded up. */
    private static final double SMALL = 6.3;

    private static final Set<String> ONLY_RADIANS =
            Set.of("xna", "threejs", "gltf", "luanti", "ros", "opencv", "opengl", "ned");

    /** Their editors show degrees and their scripts give radians, which are hardly ever whole. */
    private static final Set<String> BOTH_UNITS = Set.of("blender", "godot", "godot3", "tscn");

    private final Engine engine;
    private final boolean hasOnlyRadians;
    private final boolean hasBothUnits;
    private boolean isSettled;
    private boolean hasLargeWhole;

    /** The first angles in doubt, or zero. Radians pass a full turn where a spin or a heading is not wrapped. */
    private double small;

    private double largeFraction;

    public BareAngles(Engine engine) {
        this.engine = engine;
        this.hasOnlyRadians = ONLY_RADIANS.contains(engine.name());
        this.hasBothUnits = BOTH_UNITS.contains(engine.name());
        this.isSettled = !hasOnlyRadians && !hasBothUnits;
    }

    /**
     * Takes the angles of one value of a group. NaN stands for none.
     *
     * @param isFirst whether no row comes before it
     */
    public void add(NumberGroup group, double[] numbers, int at, boolean isFirst) {
        double large = 0;
        for (int i = group == NumberGroup.AXIS_ANGLE ? 3 : 0; i < group.names.size(); i++) {
            double angle = numbers[at + i];
            double size = Math.abs(angle);
            boolean isWhole = angle == Math.rint(angle);
            if (size > SMALL) {
                // A spin winds up one angle, or several alike.
                boolean isSecondLarge = large != 0 && size != large;
                boolean isFromEditor = hasBothUnits && (isFirst || size % 90 == 0);
                isSettled |= isSecondLarge || isFromEditor;
                hasLargeWhole |= isWhole;
                largeFraction = isWhole || largeFraction != 0 ? largeFraction : angle;
                large = size;
            } else if (small == 0 && size > 0 && (hasOnlyRadians || !isWhole)) {
                small = angle;
            }
        }
    }

    /** Returns whether no further angle can raise a doubt. */
    public boolean isSettled() {
        return isSettled;
    }

    /** Throws if the angles so far may be radians. */
    public void check() {
        double doubtful = largeFraction != 0 || hasLargeWhole ? largeFraction : small;
        if (!isSettled && doubtful != 0) {
            throw new ChoiceException(
                    Choice.ANGLE_UNIT,
                    "angles such as " + Decimals.significant(doubtful, 6) + " can be " + engine
                            + "'s radians, or degrees, and nothing says which");
        }
    }
}
