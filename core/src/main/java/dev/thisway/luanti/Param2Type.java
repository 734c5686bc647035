package dev.thisway.luanti;

import dev.thisway.cube.Axis;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.cube.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** A node definition's {@code paramtype2}: which bits of param2 hold an orientation. All other bits are kept. */
public enum Param2Type {
    /** Every paramtype2 that holds no orientation. */
    NONE("none", 0, 1),
    FACEDIR("facedir", 31, Facedir.COUNT),
    COLOR_FACEDIR("colorfacedir", 31, Facedir.COUNT),
    FOUR_DIR("4dir", 3, 4),
    COLOR_FOUR_DIR("color4dir", 3, 4),
    WALLMOUNTED("wallmounted", 7, 8),
    COLOR_WALLMOUNTED("colorwallmounted", 7, 8),
    /** Steps of 1.5 degrees, counter-clockwise from above. Engines before 5.5 drew steps of 2 degrees. */
    DEGROTATE("degrotate", 255, 240),
    /** Steps of 15 degrees, counter-clockwise from above. */
    COLOR_DEGROTATE("colordegrotate", 31, 24);

    private static final Set<String> UNORIENTED =
            Set.of("color", "leveled", "meshoptions", "flowingliquid", "glasslikeliquidlevel");

    private final String engineName;
    private final int bits;
    private final int codes;

    /**
     * A param2 that a turned node could take.
     *
     * @param difference what is left between the true image and this value, in the node's own axes
     */
    public record Choice(int param2, Orientation difference) {}

    Param2Type(String engineName, int bits, int codes) {
        this.engineName = engineName;
        this.bits = bits;
        this.codes = codes;
    }

    /** Returns the type that the engine spells so, in any letter case, or nothing if it has no such type. */
    public static Optional<Param2Type> parse(String paramtype2) {
        String name = paramtype2.toLowerCase(Locale.ROOT);
        for (Param2Type type : values()) {
            if (type.engineName.equals(name)) {
                return Optional.of(type);
            }
        }
        return UNORIENTED.contains(name) ? Optional.of(NONE) : Optional.empty();
    }

    /** Returns whether it is facedir, with or without colour. */
    public boolean isFacedir() {
        return this == FACEDIR || this == COLOR_FACEDIR;
    }

    /** Returns whether it is wallmounted, with or without colour. */
    public boolean isWallmounted() {
        return this == WALLMOUNTED || this == COLOR_WALLMOUNTED;
    }

    /** Returns whether it is degrotate, with or without colour. */
    public boolean isDegrotate() {
        return this == DEGROTATE || this == COLOR_DEGROTATE;
    }

    /**
     * Returns the param2 of a node once its build is turned or mirrored, or nothing if a node that can only stand
     * upright would not. The node is taken to be the same on its left and right. A wallmounted node follows its
     * support, and takes the values 6 and 7 only if it had one of them.
     */
    public OptionalInt turn(int param2, Orientation turn) {
        Choice best = choices(param2, turn, Orientation.IDENTITY).stream()
                .filter(choice -> !isTurnedMount(choice.param2()) || isTurnedMount(param2))
                .min(Comparator.comparingInt(choice -> Symmetry.disturbance(choice.difference())))
                .orElseThrow();
        boolean stands = this == NONE || best.difference().keeps(Direction.POS_Y);
        return stands ? OptionalInt.of(best.param2()) : OptionalInt.empty();
    }

    /** Returns whether param2 holds wallmounted 6 or 7. */
    public boolean isTurnedMount(int param2) {
        return isWallmounted() && Wallmounted.fromParam2(param2).isTurned();
    }

    /**
     * Lists every value that a turned node could take, for a caller who knows the node's symmetries and so can judge
     * each difference.
     *
     * @param twin maps this node onto the one that takes its place, both unturned; the identity if the name stays
     */
    public List<Choice> choices(int param2, Orientation turn, Orientation twin) {
        if (param2 < 0 || param2 > 255) {
            throw new IllegalArgumentException("param2 is 0 to 255, got " + param2);
        }
        int code = (param2 & bits) % codes;
        // A free angle is set aside: the node is judged by quarter turns, and the angle is added again below.
        Orientation image = toOrientation(param2).then(turn);
        List<Choice> choices = new ArrayList<>();
        for (int candidate = 0; candidate < (isDegrotate() ? 4 : codes); candidate++) {
            Orientation difference = image.differenceTo(twin.then(orientationOf(candidate)));
            int turned = isDegrotate() ? angle(code, candidate, difference) : candidate;
            choices.add(new Choice(turned == code ? param2 : (param2 & ~bits) | turned, difference));
        }
        return choices;
    }

    /** Returns how a node with this param2 is drawn. A degrotate angle is none of the 24, and gives the identity. */
    public Orientation toOrientation(int param2) {
        return isDegrotate() ? Orientation.IDENTITY : orientationOf((param2 & bits) % codes);
    }

    private Orientation orientationOf(int code) {
        return isWallmounted()
                ? Wallmounted.fromParam2(code).toOrientation()
                : Facedir.of(code).toOrientation();
    }

    private int angle(int steps, int clockwiseQuarters, Orientation difference) {
        boolean reversed = difference.isMirror() != (difference.element(Axis.Y, Axis.Y) < 0);
        return Math.floorMod((reversed ? -steps : steps) - clockwiseQuarters * codes / 4, codes);
    }

    /** Returns the engine's spelling. */
    @Override
    public String toString() {
        return engineName;
    }
}
