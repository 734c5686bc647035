package dev.thisway.sevendays;

import java.util.List;
import java.util.Locale;

/**
 * The rotations that the game lets a player give a block: its {@code AllowedRotations} property.
 *
 * @param mask has a bit set for the {@link BlockRotation#index()} of each member
 */
public record AllowedRotations(int mask) {
    public static final AllowedRotations NONE = new AllowedRotations(0);
    /** Upright: 0 to 3. */
    public static final AllowedRotations BASIC_90 = range(0, 3);
    /** Upside down: 4 to 7. */
    public static final AllowedRotations HEADFIRST = range(4, 7);
    /** On a side: 8 to 23. */
    public static final AllowedRotations SIDEWAYS = range(8, 23);
    /** Upright and diagonal: 24 to 27. */
    public static final AllowedRotations BASIC_45 = range(24, 27);

    public static final AllowedRotations BASIC_90_AND_45 = BASIC_90.or(BASIC_45);
    /** All that are not upright: 4 to 23. */
    public static final AllowedRotations ADVANCED = HEADFIRST.or(SIDEWAYS);

    public static final AllowedRotations NO_45 = BASIC_90.or(ADVANCED);
    public static final AllowedRotations ALL = NO_45.or(BASIC_45);

    public AllowedRotations {
        if (mask >>> BlockRotation.COUNT != 0) {
            throw new IllegalArgumentException("only bits 0 to 27 stand for rotations, got " + mask);
        }
    }

    private static AllowedRotations range(int first, int last) {
        return new AllowedRotations((2 << last) - (1 << first));
    }

    /**
     * Reads the game's names, such as {@code Basic90,Headfirst}, in any letter case.
     *
     * @throws IllegalArgumentException for a name that the game lacks
     */
    public static AllowedRotations parse(String names) {
        AllowedRotations all = NONE;
        for (String name : names.split(",", -1)) {
            all = all.or(named(name.strip()));
        }
        return all;
    }

    private static AllowedRotations named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "none" -> NONE;
            case "basic90" -> BASIC_90;
            case "headfirst" -> HEADFIRST;
            case "sideways" -> SIDEWAYS;
            case "basic45" -> BASIC_45;
            case "basic90and45" -> BASIC_90_AND_45;
            case "advanced" -> ADVANCED;
            case "no45" -> NO_45;
            case "all" -> ALL;
            default ->
                throw new IllegalArgumentException("expected Basic90, Headfirst, Sideways, Basic45, Basic90And45,"
                        + " Advanced, No45, All or None, got '" + name + "'");
        };
    }

    /** Returns what a block without the property allows. Only model blocks may stand diagonally. */
    public static AllowedRotations byDefault(boolean isModel, boolean onlySimpleRotations) {
        return (onlySimpleRotations ? BASIC_90 : NO_45).or(isModel ? BASIC_45 : NONE);
    }

    public boolean contains(BlockRotation rotation) {
        return (mask >>> rotation.index() & 1) != 0;
    }

    /** Returns the members of either. */
    public AllowedRotations or(AllowedRotations other) {
        return new AllowedRotations(mask | other.mask);
    }

    /** Returns the members in order. */
    public List<BlockRotation> toList() {
        return BlockRotation.all().stream().filter(this::contains).toList();
    }
}
